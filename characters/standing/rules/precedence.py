"""Who outranks whom, all things considered, and what that does to a social check."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.standing.rules import command, court
from characters.standing.rules.factions import OUTWORLDS, PLACES, STEINER, Place
from characters.standing.rules.house import OUTRANKING, WIDE_GAP
from characters.standing.rules.measures import Basis, Contest
from characters.standing.rules.person import Person
from characters.stats.rules.checks import Attempt, tier_of
from characters.stats.rules.profile import Profile
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rulebook.house import HouseRules

OVERAWES_OUTWORLDERS = 3


@dataclass(frozen=True, slots=True)
class Precedence:
    first: Person
    second: Person
    place: Place
    contests: tuple[Contest, ...]
    decisive: Contest | None  # None between equals

    @property
    def lead(self) -> int:
        return self.decisive.lead if self.decisive else 0

    @property
    def verdict(self) -> str:
        if self.decisive is None:
            return "Neither outranks the other."
        higher, lower = (self.first, self.second) if self.lead > 0 else (self.second, self.first)
        overruled = any(each.basis is Basis.RANK and each.lead * self.lead < 0 for each in self.contests)
        though = f", though {lower.name} is formally the senior in rank" if overruled else ""
        return f"{higher.name} stands above {lower.name} by {self.decisive.basis}{though}."

    @property
    def across_the_divide(self) -> bool:
        """Whether only one of the two is of the Clans."""
        return bool(self.first.clanship) != bool(self.second.clanship)


def precedence(first: Person, second: Person, place: Place) -> Precedence:
    """Rank decides inside one service and between untitled soldiers. Otherwise society's measure comes first."""
    rank, respect, title, across = (
        judge(first, second, place) for judge in (command.by_rank, command.by_respect, court.by_title, court.across)
    )
    if rank and not title:
        order = [respect, rank]
    elif rank and first.allegiance is second.allegiance:
        order = [respect, rank, title]
    else:
        order = [across or title, respect, rank]
    decisive = next((contest for contest in order if contest and contest.lead), None)
    return Precedence(first, second, place, tuple(filter(None, (rank, respect, title, across))), decisive)


def uses_charisma(profile: Profile, attempt: Attempt) -> bool:
    return "CHA" in (tier_of(profile, attempt.skill).links if attempt.skill else attempt.attributes)


def is_social(attempt: Attempt) -> bool:
    """The Companion counts Administration too, though it has no link to CHA."""
    if attempt.skill is None:
        return "CHA" in attempt.attributes
    kind = attempt.skill.kind
    return kind.social or "CHA" in kind.basic.links or kind.key == "administration"


def social_terms(actor: Person, target: Person, place: Place, house: HouseRules, *, charisma: bool = True) -> Modifiers:
    order = precedence(actor, target, place)
    if order.across_the_divide:  # the two disagree on what counts, and it is the listener who must be impressed
        order = precedence(actor, target, PLACES[target.allegiance.key])
    terms = [_outranking(order, house), _lyran_snobbery(actor, target, order.place)]
    return nonzero(*terms, *(_charisma_terms(actor, target) if charisma else ()))


def _outranking(order: Precedence, house: HouseRules) -> Modifier:
    if order.decisive is None:
        return Modifier("Equals", 0)
    wide, ahead = abs(order.lead) >= house[WIDE_GAP], order.lead > 0
    how = f"{'Far ' * wide}{'above' if ahead else 'below'}".capitalize()
    value = house[OUTRANKING] * (1 + wide) * (1 if ahead else -1)
    return Modifier(f"{how} {order.second.name} by {order.decisive.basis} (house rule)", value)


def _lyran_snobbery(actor: Person, target: Person, place: Place) -> Modifier:
    noble = target.title is not None and target.title.nobility is STEINER and not target.title_is_dormant
    snob = noble or (target.allegiance is STEINER and target.is_officer)
    untitled = court.weight(actor, target, place).value < 1
    return Modifier("Below T1, before a Lyran noble or officer", -(snob and untitled))


def _charisma_terms(actor: Person, target: Person) -> Iterator[Modifier]:
    if actor.title and actor.clanship and actor.clanship.trueborn and target.is_clan_warrior:
        yield Modifier("Bloodname, among Clan warriors", actor.title.bloodname_bonus)
    commoner = actor.home is OUTWORLDS and not (actor.is_officer or actor.title)
    noble = target.title and not (target.clanship or target.title_is_dormant)
    if commoner and noble and target.title and target.title.rank >= OVERAWES_OUTWORLDERS:
        yield Modifier("An Outworlds commoner, before a noble", -1)
