"""Shaping the Avatar, and starting the next one."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Avatar, AvatarAbility, Trinary
from campaigns.trinaries.rules import abilities, priorities
from campaigns.trinaries.rules.abilities import Tag
from campaigns.trinaries.selectors import reread
from campaigns.trinaries.services.founding import UNNAMED_AVATAR
from campaigns.trinaries.services.steps import editing_force, rate_crews, require_no_bids, review
from characters.abilities.rules.book import PILOT_ABILITIES
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import differing, named
from core.users.models import User


def shape(
    *, actor: User, trinary_id: UUID, name: str | None = None, edge: int | None = None, **letters: str
) -> Done[Trinary]:
    """Name the Avatar, choose priorities or split Tactics. Choosing a letter that is taken swaps the two."""
    with _shaping(actor, trinary_id, lasting=bool(letters) or edge is not None) as (change, force, avatar):
        chosen = priorities.assign(avatar.captain.letters, letters)
        captain = priorities.Captain(chosen, avatar.edge if edge is None else edge)
        if edge is not None and edge > captain.tactics:
            raise Invalid(f"Edge comes out of Tactics, which is {captain.tactics}.", field="edge")
        if values := differing(avatar, {**chosen, "edge": captain.edge, **(named(name) if name else {})}):
            change.update(avatar, **values)
            change.announce(f"{force.trinary} shapes its Avatar, {avatar}")
    return change.done(force.trinary)


def buy_ability(
    *, actor: User, trinary_id: UUID, ability: str, about: str = "", tag: Tag | None = None, xp: int | None = None
) -> Done[Trinary]:
    """Give the Avatar a special pilot ability. `xp` is for one whose price the catalogue lacks."""
    with _shaping(actor, trinary_id) as (change, force, avatar):
        kind = change.house.catalogue(PILOT_ABILITIES).find(ability, "ability")
        if bool(kind.subject) != bool(about):
            cause = f"Name the {kind.subject.lower()}." if kind.subject else f"{kind.name} takes no subject."
            raise Invalid(cause, field="about")
        if any((each.key, each.about.casefold()) == (kind.key, about.casefold()) for each in force.abilities):
            raise Conflict(f"{avatar} already has {kind.name}.")
        fixed = abilities.fixed_tag(kind)
        if fixed and tag not in (None, fixed):
            raise Invalid(f"{kind.name} is always tagged {kind.category}.", field="tag")
        listed = abilities.price(kind, [each.key for each in force.abilities], change.house)
        if listed is None and xp is None:
            raise Invalid(f"{kind.name} is priced in the core book: type its XP from there.", field="xp")
        if listed is not None and xp not in (None, listed):
            raise Invalid(f"{kind.name} costs {listed} XP.", field="xp")
        row = AvatarAbility(trinary=force.trinary, avatar=avatar, key=kind.key, name=kind.name, about=about)
        row.tag = (fixed or tag or abilities.roomier_tag(list(force.abilities.values()))).value
        row.typed_xp = xp if listed is None else None
        change.create(row)
        change.announce(f"{avatar} of {force.trinary} takes {row}")
    return change.done(force.trinary)


def drop_ability(*, actor: User, trinary_id: UUID, ability_id: UUID) -> Done[Trinary]:
    """Take an ability away, which frees its XP."""
    with _shaping(actor, trinary_id) as (change, force, avatar):
        row = next((each for each in force.abilities if each.pk == ability_id), None)
        if row is None:
            raise Invalid(f"{avatar} has no such ability.", field="ability")
        change.delete_all([row])
        change.announce(f"{avatar} of {force.trinary} gives up {row}")
    return change.done(force.trinary)


def start_replacement(change: Change, trinary: Trinary, name: str = "") -> Avatar:
    """The caller charges for it. It begins with the last one's priorities, to be spent again before the next game."""
    force = reread(trinary)
    if force.avatar:
        raise Conflict(f"An Avatar is replaced only after being killed, and {force.avatar} lives.")
    letters = force.captain.letters
    avatar = Avatar(trinary=trinary, arrived_at_game=trinary.games, **named(name or UNNAMED_AVATAR), **letters)
    change.create(avatar)
    rate_crews(change, trinary)
    return avatar


@contextmanager
def _shaping(actor: User, trinary_id: UUID, *, lasting: bool = True) -> Iterator[tuple[Change, Force, Avatar]]:
    with editing_force(actor, trinary_id) as (change, force):
        if force.avatar is None:
            raise Conflict(f"{force.trinary} has no Avatar until the dead one is replaced.")
        if lasting:
            if not (force.shaping_avatar or change.by_gm):
                raise Forbidden(f"{force.avatar} has taken command, so only a GM can change these choices.")
            require_no_bids(change, force)
        with review(change, force):
            yield change, force, force.avatar
