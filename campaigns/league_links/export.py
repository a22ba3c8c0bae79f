"""A force or a winning bid as a file for MegaMek."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.http import HttpResponse

from campaigns.league_links.entrants import Entrant
from campaigns.league_links.rules.abilities import advantage
from campaigns.league_links.selectors import Lineup
from campaigns.trinaries.models import AvatarAbility
from campaigns.trinaries.rules.kinds import Arm, Post
from combat.designs.rules.blueprint import Layout, Role
from combat.machines.rules.condition import Loss
from combat.machines.rules.crew import REGULAR_PILOTING
from combat.megamek.rules.board_game import as_wear, placed
from combat.megamek.rules.forces import ForceUnit, Warrior, Wear
from combat.megamek.rules.mul_writer import Entity, written
from core.errors import Conflict
from core.files.downloads import download
from core.spelling import some_of

MOVEMENT = {Arm.VEHICLE: "Tracked", Arm.FIGHTER: "Aerodyne", Arm.BATTLE_ARMOR: "Jump"}
LAYOUTS = {Layout.VTOL: "VTOL", Layout.LAM: "Biped", Layout.SQUAD: "Jump"}


def mul_file(lineup: Lineup) -> HttpResponse:
    if not (fit := _fit(lineup)):
        raise Conflict(f"{lineup.force.trinary} has no unit that can take the field.")
    content = written(_entity(lineup, each, number) for number, each in enumerate(fit, 1))
    return download(content, "application/xml", f"{lineup.force.trinary}{' bid' if lineup.bid else ''}.mul")


def left_to_do(lineup: Lineup) -> Iterator[str]:
    """What the file cannot say, and must be set in MegaMek's lobby."""
    fit = _fit(lineup)
    leads = any(each.lead.post == Post.AVATAR for each in fit)
    listed: dict[str, Sequence[object]] = {
        "Empty the ammunition of": [each for each in fit if each.withheld and not _bins_known(each)],
        "Enter the damage of": [each for each in fit if each.lead.wear and not _wear(each)],
        "Mark the wrecked equipment of": [each for each in fit if _has_wrecked_equipment(each)],
        "Set the ammunition left in": [each for each in fit if _shots_unknown(each)],
        "Make the customizations of": [each for each in fit if each.lead.customized],
        "Load the advanced ammunition or bombs of": [
            each for each in fit if not each.withheld and (each.lead.advanced_tons or each.lead.bomb_tons)
        ],
        "Set the turn of arrival of": [each for each in fit if each.recalled],
        "Play by hand": [each for each in _abilities(lineup) if leads and not advantage(each.key, each.about)],
    }
    yield from (f"{what} {some_of(list(map(str, found)), 15)}." for what, found in listed.items() if found)


def _fit(lineup: Lineup) -> list[Entrant]:
    return [each for each in lineup.entrants if not each.unfit]


def _abilities(lineup: Lineup) -> list[AvatarAbility]:
    return list(lineup.force.avatar.abilities.all()) if lineup.force.avatar else []


def _bins_known(entrant: Entrant) -> bool:
    if not (entrant.design and (condition := entrant.condition)):
        return False
    return len(placed(condition, entrant.design.bin_slots)) == len(condition.fitted(Role.AMMUNITION))


def _shots_unknown(entrant: Entrant) -> bool:
    counted = _bins_known(entrant) and entrant.condition and entrant.condition.all_lost(Loss.SHOTS)
    return entrant.lead.needs_reload and not entrant.withheld and not counted


def _has_wrecked_equipment(entrant: Entrant) -> bool:
    """Of the slots that it fills, a design keeps no record."""
    if not (condition := entrant.condition):
        return False
    return any(condition.parts[key].fitting or entrant.arm is not Arm.MECH for key in condition.all_lost(Loss.CRITICAL))


def _wear(entrant: Entrant) -> tuple[Wear, ...]:
    if entrant.arm is Arm.BATTLE_ARMOR:
        return tuple(Wear(each.number, destroyed=True) for each in entrant.lost)
    return as_wear(entrant.condition, entrant.design.bin_slots) if entrant.design and entrant.condition else ()


def _entity(lineup: Lineup, entrant: Entrant, number: int) -> Entity:
    force, lead, name = lineup.force, entrant.lead, entrant.design_name
    gunnery, piloting = force.skills(lead)
    warrior = Warrior(
        force.crew_name(lead) or f"Warrior {entrant.place}", gunnery, piloting or REGULAR_PILOTING, lead.crew_hits
    )
    known_as = replace(name, chassis=f"{name.chassis} ({name.clan_name})") if name.clan_name else name
    unit = ForceUnit(number, known_as, warrior, _wear(entrant), external_id=str(lead.pk))
    layout = Layout(entrant.design.layout) if entrant.design else None
    movement = LAYOUTS.get(layout, layout.capitalize()) if layout else MOVEMENT.get(entrant.arm, "Biped")
    if force.post_of(lead) is not Post.AVATAR:
        return Entity(unit, movement, edge=lead.edge)
    advantages = tuple(filter(None, (advantage(each.key, each.about) for each in _abilities(lineup))))
    return Entity(
        unit, movement, commander=True, command_bonus=force.initiative, edge=force.captain.edge, advantages=advantages
    )
