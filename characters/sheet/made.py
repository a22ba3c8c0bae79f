"""A check once it is rolled, with what followed from it."""

from dataclasses import dataclass, replace

from characters.health.rules.edge_saves import Outcome, outcome_of
from characters.stats.rules import skill_bundles
from core.dice.checks import Result
from core.journal.reports import without_terms


@dataclass(frozen=True, slots=True)
class Made:
    result: Result
    bundle: tuple[str, ...] = ()
    save: Result | None = None

    @property
    def rolls(self) -> tuple[Result, ...]:
        return (self.result, self.save) if self.save else (self.result,)

    @property
    def steps(self) -> tuple[skill_bundles.Step, ...]:
        return skill_bundles.steps(self.bundle, self.result)

    @property
    def steps_in_words(self) -> str:
        return "; ".join(f"{step.skill} {step.verdict}" for step in self.steps) + "."

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.save) if self.save else None

    @property
    def for_others(self) -> "Made":
        return replace(self, result=without_terms(self.result), save=self.save and without_terms(self.save))
