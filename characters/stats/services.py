"""The steps that move XP onto and off a character's stats, inside another service's change."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from characters.identity.models import Character
from characters.stats.models import Feature, Fitting, Stat, XpLine
from characters.stats.rules import implants
from characters.stats.rules.agreed import IMPLANT
from characters.stats.rules.costs import MOST_STATS
from characters.stats.rules.means import MEANS
from characters.stats.rules.profile import Profile
from characters.stats.rules.refs import Ref, StatKind
from core.errors import Invalid
from core.journal.change import Change
from core.ledger import services as ledger
from core.ledger.models import Category
from core.records import searchable
from core.rulebook.marks import copy_of
from core.spelling import signed


@dataclass(frozen=True, slots=True)
class Grant:
    """XP for a stat, which is made if it is missing. An open choice is always a stat of its own."""

    ref: Ref
    xp: int
    stat_id: UUID | None = None
    slot: str = ""


def grant(change: Change, character: Character, grants: Sequence[Grant], source: str) -> list[Stat]:
    """Returns the stat of each grant."""
    stats = list(character.stats.all())
    known = len(stats)
    targets = [_stat_for(character, each, stats) for each in grants]
    if len(stats) > MOST_STATS:
        raise Invalid(f"A character can have at most {MOST_STATS} attributes, skills and traits.")
    change.create_all(stats[known:])
    # Steps back and forth during creation are no history worth keeping, so they share one line.
    shared = {}
    if source == XpLine.Source.CREATION:
        shared = {line.stat_id: line for line in character.xp_lines.filter(source=source)}
    lines = []
    for each, stat in zip(grants, targets, strict=True):
        if line := shared.get(stat.pk):
            change.update(line, xp=line.xp + each.xp)
        elif each.xp:
            lines.append(
                XpLine(character=character, stat=stat, source=source, slot=each.slot, xp=each.xp, date=change.date)
            )
    change.create_all(lines)
    return targets


def buy(change: Change, character: Character, grants: Sequence[Grant]) -> list[Stat]:
    return grant(change, character, grants, XpLine.Source.PLAY if character.in_play else XpLine.Source.CREATION)


def withdraw(change: Change, character: Character, lines: Sequence[XpLine]) -> None:
    """Delete XP lines, and any stat that they leave with none."""
    if not lines:
        return
    change.delete_all(lines)
    kept = set(character.xp_lines.values_list("stat_id", flat=True))
    delete(change, [stat for stat in character.stats.all() if stat.pk not in kept])


def delete(change: Change, stats: Sequence[Stat]) -> None:
    """Stats that have no XP lines left. An implant's fitting goes with it."""
    if implants := [stat for stat in stats if stat.key == IMPLANT]:
        change.delete_all(list(Feature.objects.filter(fitting__stat__in=implants)))
        change.delete_all(list(Fitting.objects.filter(stat__in=implants)))
    change.delete_all(stats)


def fitting_of(change: Change, character: Character, stat_id: UUID | None) -> Fitting:
    """The row for an implant's state, which one that came as a bare trait gets on first need."""
    stat = character.stats.get(pk=str(stat_id))
    return character.fittings.filter(stat=stat).first() or change.create(Fitting(character=character, stat=stat))


def settle_wealth(change: Change, character: Character, before: Profile | None, after: Profile) -> bool:
    """Keep a new character's money in step with their Wealth. Returns whether the purse changed."""
    wealth = after.tp("wealth")
    difference = MEANS[wealth].starting_money - MEANS[before.tp("wealth") if before else 0].starting_money
    if difference:
        ledger.post(
            change, character.purse_id, difference, f"Starting money, at Wealth {signed(wealth)}", Category.OPENING
        )
    return bool(difference)


def _stat_for(character: Character, wanted: Grant, stats: list[Stat]) -> Stat:
    ref = wanted.ref
    for stat in stats:
        if stat.pk == wanted.stat_id or (not (wanted.stat_id or ref.is_open) and stat.ref.same(ref)):
            return stat
    stats.append(stat := new_stat(character, ref))
    return stat


def new_stat(character: Character, ref: Ref) -> Stat:
    secret = ref.kind is StatKind.TRAIT and ref.as_trait.secret
    names = {"key": ref.key, "about": ref.subject, "search_name": searchable(ref.name)}
    return Stat(character=character, kind=ref.kind, secret=secret, homebrew=copy_of(ref.homebrew), **names)


def spend(change: Change, character: Character, implant: implants.Implant, feature_id: UUID | None, count: int) -> None:
    """Shots or power points of one of an implant's features, or else its own doses."""
    fitting = fitting_of(change, character, implant.id)
    row = fitting.features.get(pk=feature_id) if feature_id else fitting
    change.update(row, spent=row.spent + count)
