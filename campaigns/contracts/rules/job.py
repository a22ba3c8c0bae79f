"""The facts of a job, and the multiplier, length and modifiers that follow from them."""

from dataclasses import dataclass

from campaigns.contracts.rules.book import CIRCUMSTANCES, REPUTATIONS, Employer, Influence, Mission, Term
from campaigns.units.rules.force import Size
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero


@dataclass(frozen=True, slots=True)
class Job:
    mission: Mission
    employer: Employer
    reputation: int
    size: Size = Size.COMPANY
    covert: bool = False
    against_clans: bool = False
    employer_roll: int = 1

    @property
    def influences(self) -> tuple[Influence, ...]:
        holds = {"clans": self.against_clans, "covert": self.covert, "large": self.size.large, "small": self.size.small}
        return (
            self.mission.influence,
            self.employer.influence(self.employer_roll),
            REPUTATIONS[self.reputation],
            *(CIRCUMSTANCES[key] for key, held in holds.items() if held),
        )

    @property
    def multiplier(self) -> Explained:
        return Explained(tuple(Modifier(each.name, each.payment) for each in self.influences))

    @property
    def months(self) -> Explained:
        return Explained(nonzero(*(Modifier(each.name, each.months) for each in self.influences)))

    def modifiers(self, term: Term) -> Modifiers:
        return nonzero(*(Modifier(each.name, each.terms[term]) for each in self.influences))
