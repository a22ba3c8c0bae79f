"""Conditions taken from a three-dice battle or from MegaMek's after-battle file, with the player's corrections."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import IO, Any
from uuid import UUID

from campaigns.league_links import reports
from campaigns.league_links.models import MatchBattle
from campaigns.league_links.reports import BattleReport
from campaigns.league_links.selectors import battle_of, last_won
from campaigns.refits.selectors import state_of
from campaigns.refits.services import conditions
from campaigns.trinaries.force import Force
from campaigns.trinaries.selectors import FORCES, force_of
from campaigns.trinaries.services.steps import editing_force
from combat.battles.models import Participant
from combat.battles.rules.turn import Phase
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition
from combat.machines.scars import save_conditions
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.files.uploads import opened
from core.outcome import Done
from core.users.models import User


def preview(*, actor: User, trinary_id: UUID, file: IO[bytes] | None = None) -> Done[BattleReport]:
    """The Conditions that a .mul suggests, or without one the force's latest three-dice battle. Nothing is saved."""
    viewer = Viewer(actor)
    report, _ = _report(viewer, force_of(viewer.fetch(FORCES, trinary_id, Right.PLAY)), file)
    return Done(report, warnings=tuple(report.advice))


def record(
    *, actor: User, trinary_id: UUID, file: IO[bytes] | None = None, **corrections: Mapping[str, Any]
) -> Done[BattleReport]:
    """Store what the preview suggests, but for the corrections, which go by element id."""
    with editing_force(actor, trinary_id) as (change, force):
        report, link = _report(change.viewer, force, file)
        found = {str(each.element.pk): asdict(each.state) for each in report.readings}
        for column, values in corrections.items():
            for key, value in values.items():
                if key not in found:
                    cause = f"No unit with the id “{key}” fought in {report.source}."
                    raise Invalid(cause, field="condition" if column == "wear" else column)
                found[key][column] = value
        save_conditions(change, _off_the_field(report.machines))
        if link and link.battle.ended:
            change.update(link, recorded=True)
        text = f"{force.trinary} takes stock after {report.source}"
        states = {each.element: found[str(each.element.pk)] for each in report.readings}
        if not conditions.record(change, force.trinary, states, text) and change.wrote:
            change.announce(text)
        report.readings = [replace(each, state=state_of(each.element)) for each in report.readings]
    return change.done(report)


def last_battle(viewer: Viewer, trinary_id: UUID) -> MatchBattle | None:
    """That of the latest bidding that it won, unless the GM is keeping it hidden."""
    match = last_won(trinary_id)
    link = battle_of(match.pk) if match else None
    return link if link and viewer.right(link.battle) >= Right.VIEW else None


def _off_the_field(machines: dict[Machine, Condition]) -> dict[Machine, Condition]:
    """While a battle lasts, only it changes its machines."""
    fighting = Participant.objects.filter(machine__in=machines, battle__archived=False).exclude(
        battle__phase=Phase.ENDED
    )
    busy = set(fighting.values_list("machine", flat=True))
    return {machine: condition for machine, condition in machines.items() if machine.pk not in busy}


def _report(viewer: Viewer, force: Force, file: IO[bytes] | None) -> tuple[BattleReport, MatchBattle | None]:
    if file is not None:
        with opened(file) as upload:
            return reports.of_file(force, upload), None
    if not (link := last_battle(viewer, force.trinary.pk)):
        raise Conflict(f"{force.trinary} has no three-dice battle to read. Give MegaMek's file instead.")
    return reports.of_battle(force, link), link
