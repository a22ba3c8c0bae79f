"""Whoever rolls for a unit: a character with their real sheet, or a stand-in with one figure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.hiring.rules.house import STAND_IN
from campaigns.units.models import Unit
from campaigns.units.services.oversight import flag
from characters.health import services as vitals
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.sheet.rules import Sheet
from characters.sheet.selectors import SHEETS, sheet_of
from characters.sheet.services import Plan, plan
from characters.stats.rules import checks
from characters.stats.rules.book import SKILLS
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, breach
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier, total
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report, without_terms
from core.spelling import signed


@dataclass(frozen=True, slots=True)
class Speaker:
    check: Check
    first_check: Check  # with the Edge that is burned, which helps one roll
    character: Character | None = None
    sheet: Sheet | None = None
    plan: Plan | None = None

    def advice_for(self, viewer: Viewer) -> tuple[Advice, ...]:
        return self.plan.advice if self.plan and reads(viewer, self.character) else ()

    def circumstances_for(self, viewer: Viewer) -> tuple[str, ...]:
        """Those that would change the check."""
        if self.sheet and self.plan and reads(viewer, self.character):
            return checks.circumstances(self.sheet.profile, self.plan.attempt)
        return ()

    @property
    def specialty(self) -> str:
        skill = self.plan and self.plan.attempt.skill
        return skill.holding.specialty if skill else ""

    def tp(self, trait_key: str) -> int:
        return self.sheet.profile.tp(trait_key) if self.sheet else 0

    def plus(self, *terms: Modifier) -> "Speaker":
        return replace(self, check=self.check.plus(*terms), first_check=self.first_check.plus(*terms))

    def act(self, change: Change, *, rolled: bool) -> None:
        """No Edge is burned where the GM gave the result."""
        if self.character and self.plan:
            change.rely_on(self.character)
            if rolled:
                vitals.store(change, self.character, self.plan.health_after)
        change.warn(*self.advice_for(change.viewer))


def flat_check(skill_key: str, modifier: int, label: str) -> Check:
    """For someone with no sheet, whose skill and links are one figure."""
    skill = SKILLS[skill_key]
    return Check(skill.name, skill.basic.tn, (Modifier(label, modifier),))


def stand_in(unit: Unit, skill_key: str) -> Check:
    return flat_check(skill_key, unit.campaign.house[STAND_IN], "Leader with no sheet (house rule)")


def without_sheet(check: Check, *, edge: int = 0, modifiers: Sequence[Modifier] = (), **_: Any) -> Speaker:
    if edge:
        raise Invalid("Only a character has Edge to burn.", field="edge")
    check = check.plus(*modifiers)
    return Speaker(check, check)


def with_sheet(
    viewer: Viewer, character: Character, sheet: Sheet, skill: str, *, edge: int = 0, **approach: Any
) -> Speaker:
    if edge and not reads(viewer, character):
        raise Forbidden("Only a character's own player, or a GM, can burn their Edge.", field="edge")
    usual = plan(viewer, character, sheet, skill=skill, **approach)
    first = plan(viewer, character, sheet, skill=skill, edge=edge, **approach) if edge else usual
    return Speaker(usual.check, first.check, character, sheet, first)


def flag_own_bonus(change: Change, unit: Unit, modifiers: Sequence[Modifier]) -> None:
    """Better offers and terms are money, so the GM hears of a bonus that a player gives their own roll."""
    if (bonus := total(tuple(modifiers))) > 0:
        flag(change, unit, breach("Modifiers", f"Adding {signed(bonus)} to a roll for {unit} takes the GM's word."))


def candidates(viewer: Viewer, unit: Unit, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    """Who may speak for the unit: its leader, the party, and the NPCs of its roster that the viewer plays."""
    serving = Q(pk__in=unit.personnel.filter(archived=False).values("character")) & viewer.visible(owner="owner")
    return present(unit, rows).filter(Q(pk=unit.leader_id) | Q(kind=Character.Kind.PC) | serving)


def present(unit: Unit, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    return rows.filter(campaign=unit.campaign_id, archived=False, vitals__dead=False)


def load(unit: Unit, character_id: UUID | None) -> tuple[Character, Sheet] | None:
    """Nothing for one who has died, been deleted or left the campaign."""
    character = present(unit, SHEETS).filter(pk=character_id).first() if character_id else None
    return (character, sheet_of(character)) if character else None


def shown_to(viewer: Viewer, character: Character | None, result: Result | None) -> Result | None:
    """The terms of a roll can name a secret trait, so they are only for those who may read the sheet."""
    return without_terms(result) if result and not reads(viewer, character) else result


def reads(viewer: Viewer, character: Character | None) -> bool:
    return character is None or viewer.right(character, archived=True) >= Right.PLAY


def tell_rolls(
    change: Change, unit: Unit, character: Character | None, report: Report, *, secret: bool = False
) -> None:
    """Journal rolls for whoever sees the unit, with their terms summed for those who may not read the sheet."""
    summed = replace(report, checks=tuple(map(without_terms, report.checks))) if character else report
    if secret:
        change.describe(report)
        return
    readable = unit.owner_id is None or (character and character.owner_id == unit.owner_id)
    change.describe(report if readable else summed, public=summed if unit.open_books else "", reader_id=unit.owner_id)
