"""Recognise, parse, preview, commit. Only the last step takes the lock."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import IO
from uuid import UUID

from django.db import IntegrityError

from characters.arrivals import services as arrivals
from characters.building.selectors import reviewed_afresh
from characters.building.services.calendars import RUNNING_DATES, moved_dates
from characters.exchange.formats import FORMATS, contents_of
from characters.exchange.native.reading import Whole
from characters.exchange.previews import Candidate, Preview, preview_of
from characters.experience.models import XpAward
from characters.identity.bundles import Bundle
from characters.identity.models import Character
from characters.identity.rules import age_on, born_for
from characters.sheet.outputs import SheetOutput
from characters.stats.models import XpLine
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Invalid
from core.files.uploads import FIELD, opened, recognise
from core.journal.change import Change, adding_to
from core.outcome import Done
from core.rulebook.house import HouseRules
from core.spelling import some_of
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Imported:
    preview: Preview
    created: list[Character]


def preview(
    *,
    actor: User,
    file: IO[bytes],
    campaign_id: UUID | None = None,
    kind: str | None = None,
    only: Collection[int] | None = None,
) -> Done[Preview]:
    """Who is in a file, and what could not be used. Nothing is saved."""
    viewer = Viewer(actor)
    campaign = viewer.campaign(campaign_id) if campaign_id else None
    with opened(file) as upload:
        try:
            found = recognise(upload, FORMATS)
        except Invalid:
            if upload.name.lower().endswith((".csv", ".xlsx")):
                raise upload.problem("A spreadsheet is imported under a unit's Roster tab, not here.") from None
            raise
        contents = contents_of(upload, found, campaign.house if campaign else HouseRules())
    seen = preview_of(viewer, campaign, contents, kind, only)
    return Done(seen, warnings=seen.advice)


def import_file(
    *,
    actor: User,
    file: IO[bytes],
    campaign_id: UUID | None = None,
    kind: str | None = None,
    only: Collection[int] | None = None,
) -> Done[Imported]:
    """Import a file of any known kind, told by its content: all of it or nothing. A player's waits for the GM."""
    seen = preview(actor=actor, file=file, campaign_id=campaign_id, kind=kind, only=only).value
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        created = commit(change, seen)
    return change.done(Imported(seen, created))


def commit(change: Change, seen: Preview) -> list[Character]:
    reason = f"Imported from {seen.file_name}"
    change.warn(*seen.advice)
    try:
        created = arrivals.receive(change, [_bundle(change, each, reason) for each in seen.people], reason)
        for each, character in zip(seen.people, created, strict=True):
            if isinstance(each.person, Whole):
                _try_out(character)
    except (IntegrityError, LookupError, ValueError, ArithmeticError):
        raise Invalid(f"{seen.file_name}: Its parts contradict each other, so it is damaged.", field=FIELD) from None
    players = [each.name for each in created if not each.is_npc]
    change.describe(
        f"Imported {some_of([each.name for each in created])} from {seen.file_name}",
        public=f"Imported {some_of(players)}" if players else "",
        reader_id=None if change.by_gm else change.actor.pk,
    )
    return created


def _try_out(character: Character) -> None:
    """Work the whole sheet out: in a file that was edited by hand, valid rows can still contradict each other."""
    SheetOutput().to_representation(reviewed_afresh(character).dossier)


def _bundle(change: Change, candidate: Candidate, reason: str) -> Bundle:
    person = candidate.person
    if not isinstance(person, Whole):
        return arrivals.bundled(change, person.newcomer, Character.Method.IMPORTED, reason, candidate.kind)
    bundle, character = person.bundle, person.bundle.character
    born = character.born
    _keep_age(change, character, candidate.age)
    if born and character.born:
        _move_running_dates(bundle, character.born.year - born.year)
    was_npc, character.kind = character.is_npc, candidate.kind
    character.in_play |= character.is_npc
    # An NPC has no budget, so as a player's character they have earned what they hold.
    unearned = sum(line.xp for line in bundle.of(XpLine)) - sum(award.xp for award in bundle.of(XpAward))
    if was_npc and not character.is_npc and unearned:
        return bundle.adding(
            XpAward(character=character, xp=unearned, reason=reason[: limits.NAME_LENGTH], date=change.date)
        )
    return bundle


def _keep_age(change: Change, character: Character, age: int) -> None:
    """Under another calendar the year of birth gives way, as when a character joins a campaign."""
    if not change.date:
        character.starting_age = age if character.in_play else character.starting_age
    elif not character.born or age_on(character.born, change.date) != age:
        character.born = born_for(age, change.date, character.born)


def _move_running_dates(bundle: Bundle, years: int) -> None:
    for model, columns in RUNNING_DATES.items():
        for row in bundle.of(model):
            for column, day in moved_dates(row, columns, years).items():
                setattr(row, column, day)
