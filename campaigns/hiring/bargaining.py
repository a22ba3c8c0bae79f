"""The talks on one offer as they stand: who sits on each side, and the odds of the next attempt."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from uuid import UUID

from campaigns.contracts.models import Contract
from campaigns.hiring import speakers
from campaigns.hiring.models import Move, Opponent
from campaigns.hiring.rules import talks
from campaigns.hiring.rules.house import ANSWERS
from campaigns.hiring.rules.talks import Grade, Prospect, Side, Talks
from campaigns.hiring.speakers import Speaker
from campaigns.units.rules import reputation
from campaigns.units.rules.pay import Quality
from campaigns.units.selectors import Outfit
from core.access.check import Viewer
from core.dice.checks import Check
from core.errors import Invalid
from core.journal.reports import summed_up
from core.rulebook.house import HouseRules

NEGOTIATION = "negotiation"


@dataclass(frozen=True, slots=True)
class Negotiator:
    speaker: Speaker
    hired: Quality | None = None
    fee: int = 0  # still to be paid


@dataclass(frozen=True, slots=True)
class Odds:
    side: Side
    negotiator: Negotiator
    check: Check
    against: Check
    assumed: bool  # that the employer has the usual negotiator
    terms: tuple[Prospect, ...]


@dataclass
class Bargaining:
    """For a row of `FULL_CONTRACTS`."""

    viewer: Viewer
    contract: Contract

    @cached_property
    def moves(self) -> list[Move]:
        return list(self.contract.moves.select_related("negotiator").order_by("number"))

    @cached_property
    def opponent(self) -> Opponent:
        rows = Opponent.objects.select_related("character")
        return rows.filter(contract=self.contract).first() or Opponent(contract=self.contract)

    @property
    def talks(self) -> Talks:
        return Talks(tuple(move.turn for move in self.moves))

    @property
    def house(self) -> HouseRules:
        return self.contract.unit.campaign.house

    @property
    def by_gm(self) -> bool:
        return self.viewer.runs(self.contract.unit.campaign_id)

    @property
    def policy(self) -> str:
        return self.opponent.answers or self.house[ANSWERS]

    @cached_property
    def theirs(self) -> Check:
        """Secret from players. An NPC who has died or gone leaves the table to the grade's negotiator."""
        found = speakers.load(self.contract.unit, self.opponent.character_id)
        if found is None:
            return self._graded(Grade(self.opponent.grade))
        character, sheet = found
        check = sheet.check(sheet.attempt(NEGOTIATION)).plus(talks.fame(sheet.profile.tp("reputation"), self.house))
        return replace(check, label=f"{character}: {check.label}")

    def fee(self, quality: Quality) -> int:
        """What is still to be paid for a hired negotiator."""
        return 0 if any(move.hired == quality for move in self.moves) else talks.fee(quality, self.house)

    def negotiator(
        self, *, negotiator_id: UUID | None = None, hired: Quality | None = None, **approach: Any
    ) -> Negotiator:
        """With neither given, whoever spoke last, or else the leader."""
        unit = self.contract.unit
        renown = reputation.term(Outfit(unit).reputation)
        if hired and negotiator_id:
            raise Invalid("Name a character or hire a negotiator, not both.", field="hired")
        last = next((move for move in reversed(self.moves) if move.term), None)
        if last and last.hired and not (hired or negotiator_id):
            hired = Quality(last.hired)
        if hired:
            label = f"Hired negotiator, {hired}"
            check = speakers.flat_check(NEGOTIATION, talks.hired_skill(hired, self.house), label)
            return Negotiator(speakers.without_sheet(check, **approach).plus(renown), hired, self.fee(hired))
        if negotiator_id and not speakers.candidates(self.viewer, unit).filter(pk=negotiator_id).exists():
            raise Invalid("Choose a living player character, or someone from the unit's roster.", field="negotiator")
        chosen = negotiator_id or (last.negotiator_id if last else None)
        found = speakers.load(unit, chosen) or speakers.load(unit, unit.leader_id)
        if found is None:
            return Negotiator(speakers.without_sheet(speakers.stand_in(unit, NEGOTIATION), **approach).plus(renown))
        speaker = speakers.with_sheet(self.viewer, *found, NEGOTIATION, **approach)
        return Negotiator(speaker.plus(talks.fame(speaker.tp("reputation"), self.house), renown))

    def odds(self, side: Side = Side.UNIT, **choices: Any) -> Odds:
        """A player's are worked out against the usual negotiator, or they would betray the real one."""
        negotiator = self.negotiator(**choices)
        ours = negotiator.speaker.first_check
        if not speakers.reads(self.viewer, negotiator.speaker.character):
            ours = summed_up(ours)
        ours, theirs = self.talks.checks(side, ours, self.theirs if self.by_gm else self._graded(Grade.SOLDIER))
        chances, terms = talks.step_chances(ours, theirs), self.contract.terms
        prospects = tuple(talks.prospect(terms, term, chances) for term in self.talks.open_terms)
        return Odds(side, negotiator, ours, theirs, not self.by_gm, prospects)

    def _graded(self, grade: Grade) -> Check:
        check = speakers.flat_check(NEGOTIATION, grade.skill(self.house), f"{grade.capitalize()}-grade negotiator")
        return replace(check, label=f"Employer's {check.label}")
