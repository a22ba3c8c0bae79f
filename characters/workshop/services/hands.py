"""Who does a job: the owner, another character, or someone hired."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from characters.care.rules.treatments import outside_check
from characters.gear.rules.kit import Possession
from characters.identity.models import Character
from characters.sheet.rules import Sheet
from characters.sheet.selectors import sheet_of
from characters.stats.rules.checks import Attempt
from characters.stats.rules.refs import Ref
from characters.workshop.selectors import technicians
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, breach
from core.dice.checks import Check, Result
from core.dice.roller import Roller
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import summed_up

WITH_TOOLS = ("Using tools", "With technology")


@dataclass(frozen=True, slots=True)
class Hands:
    name: str
    character: Character | None = None  # None for someone hired
    sheet: Sheet | None = None
    level: int = 0
    links: int = 0
    masked: bool = False  # the item's owner may not read their sheet
    advice: tuple[Advice, ...] = ()

    @property
    def possessions(self) -> Sequence[Possession]:
        return self.sheet.possessions if self.sheet else ()

    def check(self, skills: Sequence[Ref]) -> Check:
        """With the likeliest of these skills."""
        if not (sheet := self.sheet):
            return outside_check(skills[0], self.level, self.links)
        checks = (sheet.check(Attempt(sheet.profile.skill(ref), circumstances=WITH_TOOLS)) for ref in skills)
        best = max(checks, key=lambda check: check.chance)
        return summed_up(best) if self.masked else best


def hands_for(
    viewer: Viewer, owner: Character, technician_id: UUID | None = None, hired: dict[str, int] | None = None
) -> Hands:
    """The owner's own, unless others are named."""
    if hired is not None:
        if technician_id:
            raise Invalid("Name a character or a hired technician, not both.", field="hired")
        word = breach("Workshop", f"A hired technician for {owner} takes the GM's word.")
        advice = () if viewer.runs(owner.campaign_id) else (word,)
        return Hands("a hired technician", level=hired["level"], links=hired.get("links", 0), advice=advice)
    worker = owner
    if technician_id and technician_id != owner.pk:
        if not (found := technicians(viewer, owner).filter(pk=technician_id).first()):
            raise Invalid("There is no such character here.", field="technician")
        worker = found
    sheet = sheet_of(worker)
    down = (breach("Condition", f"{worker} is in no state to work."),) if sheet.health.down else ()
    masked = viewer.right(worker) < Right.PLAY or (owner.owner_id is not None and worker.owner_id != owner.owner_id)
    name = worker.name if worker.claim().public or not masked else "someone"
    return Hands(name, worker, sheet, masked=masked, advice=down)


def outcome(change: Change, check: Check, roller: Roller, margin: int | None) -> tuple[int, tuple[Result, ...]]:
    """The margin that a GM gave, or else that of a roll."""
    if margin is None:
        result = check.roll(roller, "check")
        return result.margin, (result,)
    if not change.by_gm:
        raise Forbidden("Only a GM can decide this without dice.", field="margin")
    return margin, ()
