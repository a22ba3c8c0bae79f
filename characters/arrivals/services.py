"""The steps that bring finished characters in, in bulk, inside another service's change."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import date

from characters.abilities.models import Ability
from characters.affiliations.rules import PARTS
from characters.arrivals.rules import Newcomer
from characters.building.services.characters import OLDEST, YOUNGEST
from characters.experience.models import XpAward
from characters.gear.models import Gear, naming
from characters.gear.rules.book import ITEMS
from characters.gear.rules.kit import capacity_of
from characters.health.models import Vitals
from characters.identity import bundles
from characters.identity.bundles import Bundle
from characters.identity.models import Breach, Character
from characters.identity.rules import age_on, born_for
from characters.stats.models import XpLine
from characters.stats.rules.costs import MOST_STATS
from characters.stats.services import new_stat
from core import limits
from core.advice import note
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.ledger.models import Account, Category, Line
from core.records import Record, named, searchable
from core.rulebook.homebrew import kept
from core.rulebook.marks import copy_of
from core.spelling import money

SOURCES = {Character.Method.CONVERTED: XpLine.Source.CONVERSION, Character.Method.IMPORTED: XpLine.Source.IMPORT}


def admit(
    change: Change, newcomers: Sequence[Newcomer], *, method: Character.Method, reason: str, kind: str
) -> list[Character]:
    """They arrive in play, having earned what they hold. A player's wait for the GM, and are usable meanwhile."""
    return receive(change, [bundled(change, each, method, reason, kind) for each in newcomers], reason)


def receive(change: Change, arrivals: Sequence[Bundle], reason: str) -> list[Character]:
    """Save unsaved bundles as the actor's own characters, or as NPCs."""
    if any(each.character.is_npc for each in arrivals):
        if not change.campaign:
            raise Invalid("An NPC belongs to a campaign.", field="campaign")
        if not change.by_gm:
            raise Forbidden("Only a GM can add NPCs.")
    bundles.save(change, (_placed(change, each, reason) for each in arrivals))
    if not change.by_gm:
        change.warn(note("New arrival", "The GM will be asked to approve. Meanwhile you can play."))
    return [each.character for each in arrivals]


def age_and_birth(newcomer: Newcomer, today: date | None) -> tuple[int, date | None]:
    if today and newcomer.born and YOUNGEST <= age_on(newcomer.born, today) <= OLDEST:
        return age_on(newcomer.born, today), newcomer.born
    return newcomer.age, born_for(newcomer.age, today, newcomer.born) if today else newcomer.born


def bundled(change: Change, newcomer: Newcomer, method: Character.Method, reason: str, kind: str) -> Bundle:
    if len(newcomer.holdings) > MOST_STATS:
        raise Invalid(f"{newcomer.name} has more than {MOST_STATS} attributes, skills and traits.")
    age, born = age_and_birth(newcomer, change.date)
    character = Character(
        kind=kind,
        method=method,
        in_play=True,
        phenotype=newcomer.phenotype.key,
        starting_age=age,
        born=born,
        purse=Account(),
        **named(newcomer.name),
        **{part: getattr(getattr(newcomer.origin, part), "key", "") for part in PARTS},
        **{text: getattr(newcomer, text) for text in ("gender", "concept", "appearance", "biography", "notes")},
    )
    return Bundle(character, tuple(_rows(change, character, newcomer, reason[: limits.NAME_LENGTH])))


def _placed(change: Change, arrival: Bundle, reason: str) -> Bundle:
    character = arrival.character
    character.campaign, character.owner = change.campaign, None if character.is_npc else change.actor
    character.status = Character.Status.DRAFT
    if character.in_play:
        character.status = Character.Status.APPROVED if change.by_gm else Character.Status.WAITING
    if change.by_gm:
        return arrival
    earned, balance = sum(each.xp for each in arrival.of(XpAward)), sum(each.amount for each in arrival.of(Line))
    means = f"{earned:,} {'' if character.in_play else 'extra '}XP and {money(balance)} C-bills"
    return arrival.adding(Breach(character=character, rule="New arrival", text=f"{reason}, with {means}."))


def _rows(change: Change, character: Character, newcomer: Newcomer, reason: str) -> Iterator[Record]:
    yield from (character.purse, Vitals(character=character, **asdict(newcomer.condition)))
    if amount := newcomer.money:
        opening = {"reason": reason, "search_reason": searchable(reason), "amount": amount, "balance": amount}
        yield Line(account=character.purse, number=1, date=change.date, category=Category.OPENING, **opening)
    yield XpAward(character=character, xp=newcomer.earned, reason=reason, date=change.date)
    source = SOURCES[Character.Method(character.method)]
    for holding in newcomer.holdings:
        stat = new_stat(character, holding.ref)
        stat.specialty, stat.note, stat.effects = holding.specialty, holding.note, holding.effects
        stat.secret |= holding.secret
        yield from (stat, XpLine(character=character, stat=stat, source=source, xp=holding.xp, date=change.date))
    for held in newcomer.abilities:
        yield Ability(
            character=character,
            key=held.kind.key,
            about=held.subject,
            homebrew=copy_of(held.kind.homebrew),
            search_name=searchable(held.name),
        )
    for each in newcomer.gear:
        item = kept(change.house.catalogue(ITEMS), each.item.key, copy_of(each.item.homebrew))
        shots = capacity_of(item, change.house)
        for place in range(1 if item.stacks else each.quantity):
            yield Gear(
                character=character,
                quantity=each.quantity if item.stacks else 1,
                equipped=each.equipped and not place,
                loaded=shots,
                spare=0 if place else shots * each.reloads,
                **naming(item),
            )
