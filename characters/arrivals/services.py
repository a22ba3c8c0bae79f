"""The step that turns newcomers into real characters, in bulk, inside another service's change."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from characters.affiliations.rules import PARTS
from characters.arrivals.rules import Newcomer
from characters.building.services.characters import OLDEST, YOUNGEST
from characters.experience.models import XpAward
from characters.gear.models import Gear
from characters.gear.rules.kit import capacity_of
from characters.health.models import Vitals
from characters.identity.models import Breach, Character
from characters.identity.rules import age_on, born_for
from characters.stats.models import Stat, XpLine
from characters.stats.services import MOST_STATS, new_stat
from core import limits
from core.advice import note
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.ledger.models import Account, Line
from core.records import Record, named
from core.spelling import money

SOURCES = {Character.Method.CONVERTED: XpLine.Source.CONVERSION, Character.Method.IMPORTED: XpLine.Source.IMPORT}
# Each comes after those that it points to.
MODELS = (Account, Line, Character, Vitals, XpAward, Stat, XpLine, Gear, Breach)


def admit(
    change: Change, newcomers: Sequence[Newcomer], *, method: Character.Method, reason: str, kind: str
) -> list[Character]:
    """They arrive in play, having earned what they hold. A player's wait for the GM, and are usable meanwhile."""
    if kind == Character.Kind.NPC and not change.campaign:
        raise Invalid("An NPC belongs to a campaign.", field="campaign")
    if kind == Character.Kind.NPC and not change.by_gm:
        raise Forbidden("Only a GM can add NPCs.")
    characters = [_character(change, newcomer, method, kind) for newcomer in newcomers]
    rows: dict[type[Record], list[Record]] = {model: [] for model in MODELS}
    for character, newcomer in zip(characters, newcomers, strict=True):
        for row in _rows(change, character, newcomer, reason[: limits.NAME_LENGTH]):
            rows[type(row)].append(row)
    for batch in rows.values():
        change.create_all(batch)
    if not change.by_gm:
        change.warn(note("New arrival", "The GM will be asked to approve. Meanwhile you can play."))
    return characters


def _character(change: Change, newcomer: Newcomer, method: Character.Method, kind: str) -> Character:
    if len(newcomer.holdings) > MOST_STATS:
        raise Invalid(f"{newcomer.name} has more than {MOST_STATS} attributes, skills and traits.")
    age, born = newcomer.age, newcomer.born
    if change.date and born and YOUNGEST <= age_on(born, change.date) <= OLDEST:
        age = age_on(born, change.date)
    elif change.date:
        born = born_for(age, change.date, born)
    return Character(
        campaign=change.campaign,
        owner=None if kind == Character.Kind.NPC else change.actor,
        kind=kind,
        method=method,
        in_play=True,
        status=Character.Status.APPROVED if change.by_gm else Character.Status.WAITING,
        phenotype=newcomer.phenotype.key,
        starting_age=age,
        born=born,
        purse=Account(),
        **named(newcomer.name),
        **{part: getattr(getattr(newcomer.origin, part), "key", "") for part in PARTS},
        **{text: getattr(newcomer, text) for text in ("gender", "concept", "appearance", "biography", "notes")},
    )


def _rows(change: Change, character: Character, newcomer: Newcomer, reason: str) -> Iterator[Record]:
    yield from (character.purse, character, Vitals(character=character, **asdict(newcomer.condition)))
    if amount := newcomer.money:
        yield Line(account=character.purse, number=1, date=change.date, reason=reason, amount=amount, balance=amount)
    yield XpAward(character=character, xp=newcomer.earned, reason=reason, date=change.date)
    source = SOURCES[Character.Method(character.method)]
    for holding in newcomer.holdings:
        stat = new_stat(character, holding.ref)
        stat.specialty, stat.note, stat.secret = holding.specialty, holding.note, stat.secret or holding.secret
        yield from (stat, XpLine(character=character, stat=stat, source=source, xp=holding.xp, date=change.date))
    for each in newcomer.gear:
        item = each.item
        for place in range(1 if item.stacks else each.quantity):
            yield Gear(
                character=character,
                item_key=item.key,
                quantity=each.quantity if item.stacks else 1,
                equipped=each.equipped and not place,
                loaded=capacity_of(item, change.house),
                **named(item.name),
            )
    if not change.by_gm:
        means = f"{newcomer.earned:,} XP and {money(newcomer.money)} C-bills"
        yield Breach(character=character, rule="New arrival", text=f"{reason}, with {means}.")
