"""Fighters to and from files. A copy goes the same way, so that neither can forget a part."""

from dataclasses import dataclass
from typing import IO
from uuid import UUID

from django.http import HttpResponse

from combat.battlelords.basics.guard import adding_to_game, playing_campaign
from combat.battlelords.basics.rules.kinds import Hazard, Location
from combat.battlelords.fighters import selectors
from combat.battlelords.fighters.kits import ARMOR, MATRICES, WEAPONS
from combat.battlelords.fighters.models import Battlelord, BattlelordCritical, BattlelordWear
from combat.battlelords.fighters.services.roster import enlist, warn_of_twin
from combat.battlelords.fighters.services.steps import editing_fighter, tell
from combat.battlelords.sheets import files
from combat.battlelords.wounds.models import BattlelordHit, search_text
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Conflict
from core.files.downloads import download
from core.files.uploads import opened
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.records import with_search_name
from core.spelling import counted
from core.users.models import User
from core.web.inputs import Data

JSON = "application/json"
COPY_MARK = " (copy)"


@dataclass(frozen=True, slots=True)
class FighterIntake:
    names: list[str]
    created: list[Battlelord]

    @property
    def summary(self) -> str:
        return f"Imported {counted(len(self.names), 'fighter')}"


def preview(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[FighterIntake]:
    """The fighters in a file. Nothing is saved."""
    names = [entry["name"] for entry in _read(actor, campaign_id, file)]
    with adding_to_game(actor, campaign_id, Right.VIEW) as change:
        for name in names:
            warn_of_twin(change, name)
    return change.done(FighterIntake(names, []))


def import_file(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[FighterIntake]:
    """Add all the fighters in a file, or none of them. Those that a player imports are that player's."""
    entries = _read(actor, campaign_id, file)
    with adding_to_game(actor, campaign_id, Right.VIEW) as change:
        intake = FighterIntake([entry["name"] for entry in entries], [_add(change, entry) for entry in entries])
        change.describe(Report(intake.summary, lines=tuple(intake.names)), reader_id=intake.created[0].owner_id)
    return change.done(intake)


def copy(*, actor: User, fighter_id: UUID) -> Done[Battlelord]:
    """Make another just like it. A GM's copy belongs to no player."""
    with editing_fighter(actor, fighter_id) as (change, fighter):
        entry = files.entry_of(fighter)
        entry["name"] = fighter.name[: limits.NAME_LENGTH - len(COPY_MARK)] + COPY_MARK
        entry["survival"] = {Hazard(hazard): chance for hazard, chance in entry["survival"].items()}
        twin = _add(change, entry)
        tell(change, twin, f"Copied the fighter {fighter}")
    return change.done(twin)


def export_one(viewer: Viewer, fighter_id: UUID) -> HttpResponse:
    row = selectors.sheet_row(viewer, fighter_id)
    return download(files.written([row]), JSON, f"{row.name}.json")


def export_all(viewer: Viewer, campaign_id: UUID) -> HttpResponse:
    campaign = playing_campaign(viewer, campaign_id)
    rows = selectors.FIGHTERS.filter(selectors.played(viewer), campaign=campaign).prefetch_related("hits")
    if not rows:
        raise Conflict("You have no fighters here yet.")
    if len(rows) > files.MOST_FIGHTERS:
        raise Conflict(f"A file holds at most {files.MOST_FIGHTERS} fighters. Export these one by one.")
    return download(files.written(rows), JSON, f"{campaign.name} fighters.json")


def _read(actor: User, campaign_id: UUID, file: IO[bytes]) -> list[Data]:
    Viewer(actor).campaign(campaign_id)
    with opened(file) as upload:
        return list(files.read(upload))


def _add(change: Change, entry: Data) -> Battlelord:
    weapons, armor, matrices, criticals, hits = (
        entry.pop(part, []) for part in ("weapons", "armor", "matrices", "criticals", "hits")
    )
    fighter = enlist(change, **entry | {"hidden": change.by_gm and entry.get("hidden", False)})
    wear = [piece.pop("wear", []) for piece in armor]
    pieces = [ARMOR.new(fighter, with_search_name(piece)) for piece in armor]
    change.create_all(pieces)
    change.create_all(
        [
            BattlelordWear(fighter=fighter, armor_id=piece.pk, **lost)
            for piece, losses in zip(pieces, wear, strict=True)
            for lost in losses
        ]
    )
    change.create_all([WEAPONS.new(fighter, with_search_name(each)) for each in weapons])
    change.create_all([MATRICES.new(fighter, with_search_name(each)) for each in matrices])
    change.create_all([BattlelordCritical(fighter=fighter, **each) for each in criticals])
    change.create_all(
        [
            BattlelordHit(
                fighter=fighter,
                number=number,
                search_text=search_text(hit["cause"], Location(hit["location"]), hit["effect"]),
                **hit,
            )
            for number, hit in enumerate(hits, 1)
        ]
    )
    return fighter
