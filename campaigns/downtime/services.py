"""Giving, allowing and withdrawing standing orders."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from campaigns.downtime.cast import ORDERS, Cast
from campaigns.downtime.models import Order
from campaigns.downtime.rules.duties import needs_word
from campaigns.downtime.rules.people import ANSWERS, PARTNERS, Activity
from campaigns.downtime.selectors import Outlook, outlooks
from characters.advancement.rules.training import teachable
from characters.care.services.helping import require_open
from characters.identity.models import Character
from characters.identity.selectors import BEINGS, CHARACTERS, visible
from characters.identity.services import editing_being, tell
from core.access.check import Viewer
from core.access.claims import Right
from core.access.models import Campaign
from core.advice import Advice, note
from core.errors import Conflict, Invalid
from core.journal import snapshots
from core.journal.change import Change, editing
from core.outcome import Done
from core.rulebook.marks import copy_of
from core.users.models import User
from creatures.animals import selectors as animals
from creatures.animals.rules.programs import Program


def give(*, actor: User, character_id: UUID, **options: Any) -> Done[Order]:
    """Give a character a standing order, in place of any that they have.

    Lessons take an order from each side. Whoever plays both gives both at once, unless the other is busy.
    """
    with editing_being(actor, character_id) as (change, character):
        campaign, drafts = _campaign_of(character), _drafts(change.viewer, character, **options)
        order, *_ = [_store(change, draft) for draft in drafts]
        change.warn(*_advice(outlooks(change.viewer, Cast(campaign, [character.pk]))[character.pk]))
        if change.wrote:
            change.rely_on(*filter(None, [order.other]))
            tell(change, character, f"Order for {character}: {order}")
    return change.done(order)


def preview(viewer: Viewer, character: Character, **options: Any) -> Outlook:
    cast = Cast(_campaign_of(character), drafts=_drafts(viewer, character, **options))
    return outlooks(viewer, cast)[character.pk]


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Outlook]:
    """What would come of an order, with a lesson's exact chance. Nothing is changed."""
    viewer = Viewer(actor)
    outlook = preview(viewer, viewer.fetch_private(BEINGS, character_id), **options)
    return Done(outlook, warnings=tuple(_advice(outlook)))


def allow(*, actor: User, order_id: UUID) -> Done[Order]:
    """As GM, give your word for an outside teacher, a hospital, or whatever else an order waits for."""
    with editing(actor, ORDERS, order_id, Right.RUN) as (change, order):
        change.update(order, allowed=True)
        if change.wrote:
            tell(change, order.character, f"Allowed for {order.character}: {order}")
    return change.done(order)


def withdraw(*, actor: User, order_id: UUID) -> Done[None]:
    """The character rests until they are given another."""
    with editing(actor, ORDERS, order_id, Right.PLAY) as (change, order):
        change.delete_all([order])
        tell(change, order.character, f"Withdrew the order for {order.character}: {order}")
    return change.done(None)


def _campaign_of(character: Character) -> Campaign:
    if character.campaign is None:
        raise Conflict(f"Orders run by a campaign's calendar, and {character} is in no campaign.")
    return character.campaign


def _drafts(
    viewer: Viewer,
    character: Character,
    *,
    activity: Activity,
    skill: str = "",
    outsider: Mapping[str, Any] | None = None,
    until_level: int | None = None,
    hospital: bool = False,
    program: Program | None = None,
    animal: UUID | None = None,
    **partners: UUID,
) -> list[Order]:
    """The order, and the other side's if the viewer may give that too. Neither is saved."""
    if character.is_creature and activity is not Activity.REST:
        raise Invalid(f"{character} is an animal, and can only be ordered to rest.", field="activity")
    ref = teachable(skill, character.house) if skill else None
    shared: dict[str, Any] = {"key": ref.key, "about": ref.subject, "homebrew": copy_of(ref.homebrew)} if ref else {}
    shared |= {"allowed": viewer.runs(character.campaign_id)}
    role = PARTNERS.get(activity, "")
    other = _partner(viewer, character, role, partners[role]) if role in partners else None
    if animal:
        other, shared["program"] = _animal(viewer, character, animal, program), program.key if program else ""
    order = Order(
        character=character, activity=activity, other=other, until_level=until_level, hospital=hospital, **shared
    )
    for part, value in (outsider or {}).items():
        setattr(order, f"outsider_{part}", value)
    drafts = [order]
    if other and activity in ANSWERS and viewer.right(other) >= Right.PLAY and _is_free_for(other, order):
        drafts.append(Order(character=other, activity=ANSWERS[activity], other=character, **shared))
    return [_carried_on(draft) for draft in drafts]


def _partner(viewer: Viewer, character: Character, role: str, pk: UUID) -> Character:
    rows = BEINGS if role == PARTNERS[Activity.TEND] else CHARACTERS
    other = visible(viewer, rows).filter(campaign=character.campaign, pk=pk).exclude(pk=character.pk).first()
    if other is None:
        raise Invalid(f"The {role} must be another character of the same campaign.", field=role)
    if role == PARTNERS[Activity.TEND]:
        require_open(viewer, other)
    return other


def _animal(viewer: Viewer, handler: Character, pk: UUID, program: Program | None) -> Character:
    creature = animals.playable(viewer, animals.PUPILS).filter(campaign=handler.campaign, pk=pk).first()
    if creature is None:
        raise Invalid("You keep no such animal in this campaign.", field="animal")
    if obstacle := animals.pupil_of(creature).obstacle(program):
        raise Invalid(f"{creature} {obstacle}.", field="program" if program else "animal")
    return creature


def _is_free_for(other: Character, order: Order) -> bool:
    """Idle, or in other lessons with the same partner. An order that already answers this one stays as it is."""
    theirs = ORDERS.filter(character=other).first()
    if theirs is None:
        return True
    partners = theirs.other_id == order.character_id and theirs.skill is not None
    return partners and not (theirs.activity != order.activity and theirs.task.is_about(order.skill))


def _carried_on(draft: Order) -> Order:
    """Days spent on the same skill or animal are kept, and so is the GM's word for the same order."""
    if old := ORDERS.filter(character=draft.character).first():
        draft.pk = old.pk
        same_work = draft.activity == Activity.HANDLE and (old.other_id, old.program) == (draft.other_id, draft.program)
        if old.activity == draft.activity and (same_work or old.task.is_about(draft.skill)):
            draft.days_studied = old.days_studied
        draft.allowed |= old.allowed and replace(draft.task, allowed=True) == old.task
    return draft


def _store(change: Change, draft: Order) -> Order:
    draft.given = change.date
    if (old := ORDERS.filter(pk=draft.pk).first()) is None:
        return change.create(draft)
    change.update(old, **{name: getattr(draft, name) for name in snapshots.columns(Order)})
    return draft


def _advice(outlook: Outlook) -> Iterator[Advice]:
    who, task, stall = outlook.character, outlook.person.task, outlook.duty.stall
    if stall:
        yield note("Downtime", f"{who} will only rest for now: {stall.reason}.")
    elif task and task.activity is Activity.TEND and (word := needs_word(outlook.person, task)):
        yield note("Downtime", f"This is {word}, on the GM's word.")
    if outlook.person.health.condition.damage and outlook.slowed_by > 1:
        yield note(
            "Healing", f"{who} is wounded, and at work needs {outlook.slowed_by} days to heal as in one of rest."
        )
