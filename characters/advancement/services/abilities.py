"""Buying and giving up special pilot abilities."""

from uuid import UUID

from characters.abilities.models import Ability
from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.abilities.selectors import ABILITIES, abilities_of
from characters.building.services import steps
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.stats.models import XpLine
from characters.stats.selectors import profile_of
from core.access.claims import Right
from core.advice import breach
from core.errors import Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import searchable
from core.rulebook.marks import copy_of
from core.rulebook.names import fold
from core.spelling import signed
from core.users.models import User

MOST_ABILITIES = 40


def buy(
    *, actor: User, character_id: UUID, ability_name: str, subject: str = "", xp: int | None = None
) -> Done[Ability]:
    """Buy a special pilot ability. `xp` is for one whose price is not known, or for a GM who sets another."""
    with editing_character(actor, character_id) as (change, character):
        ability = change.house.catalogue(PILOT_ABILITIES).find(ability_name, "ability")
        wanted, pilot = Held(ability, subject), abilities_of(character, profile_of(character)).pilot
        _check_fits(character, wanted, pilot.held)
        listed = price.value if (price := pilot.price(ability)) else None
        paid = listed if xp is None else xp
        if paid is None:
            raise Invalid(f"The price of {ability.name} is not known here. Give it in XP.", field="xp")
        with steps.rebuilding(change, character):
            row = Ability(
                character=character,
                key=ability.key,
                about=subject,
                search_name=searchable(wanted.name),
                paid=paid,
                homebrew=copy_of(ability.homebrew),
            )
            _charge(change, change.create(row), paid)
        if paid != listed and not change.by_gm:
            advise(change, character, breach("Ability price", f"{paid} XP for {wanted.name} takes the GM's word."))
        tell(change, character, f"{character} gains {wanted.name} ({signed(-paid)} XP)")
    return change.done(row)


def give_up(*, actor: User, ability_id: UUID) -> Done[Ability]:
    """Free an ability's place. Its XP comes back only while the character is still being built."""
    return _remove(actor, ability_id, refunded=False)


def refund(*, actor: User, ability_id: UUID) -> Done[Ability]:
    """Give up an ability and get its XP back. In play, a player's refund waits for the GM."""
    return _remove(actor, ability_id, refunded=True)


def _remove(actor: User, ability_id: UUID, *, refunded: bool) -> Done[Ability]:
    with editing(actor, ABILITIES, ability_id, Right.PLAY) as (change, row):
        character = row.character
        xp = row.paid if refunded or not character.in_play else 0
        with steps.rebuilding(change, character):
            _charge(change, row, -xp)
            change.delete_all([row])
        if xp and character.in_play and not change.by_gm:
            advise(change, character, breach("Advancement", f"In play, XP does not come back from {row}."))
        tell(change, character, f"{character} gives up {row}" + (f" ({signed(xp)} XP)" if xp else ""))
    return change.done(row)


def _charge(change: Change, row: Ability, xp: int) -> None:
    if xp:
        source = XpLine.Source.ABILITY
        change.create(XpLine(character=row.character, source=source, slot=row.key, xp=xp, date=change.date))


def _check_fits(character: Character, wanted: Held, held: tuple[Held, ...]) -> None:
    kind = wanted.kind
    if kind.subject and not fold(wanted.subject):
        raise Invalid(f"Name the {kind.subject.lower()} that {kind.name} is for.", field="subject")
    if wanted.subject and not kind.subject:
        raise Invalid(f"{kind.name} has no subject, so “{wanted.subject}” does not fit.", field="subject")
    if any(each.kind.key == kind.key and fold(each.subject) == fold(wanted.subject) for each in held):
        raise Invalid(f"{character} already has {wanted.name}.", field="ability")
    if len(held) >= MOST_ABILITIES:
        raise Invalid(f"A character can have at most {MOST_ABILITIES} special pilot abilities.")
