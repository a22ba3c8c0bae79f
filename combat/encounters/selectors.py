"""An encounter as one user sees it. What they may not see is never put into their `Scene`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import Q, QuerySet, prefetch_related_objects

from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.sheet.selectors import sheet_of, sheet_parts
from combat.encounters.models import Combatant, Encounter
from combat.encounters.rules import place_in_order
from combat.fighters.rules.fighter import Fighter, from_sheet
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Invalid

ENCOUNTERS = Encounter.objects.select_related("campaign").order_by("ended", "-created_at")
COMBATANTS = Combatant.objects.select_related("encounter", "character__campaign", "character__vitals")


@dataclass(frozen=True)
class Seat:
    combatant: Combatant
    controlled: bool  # whether the viewer may act for it

    @property
    def id(self) -> UUID:
        return self.combatant.pk

    @property
    def name(self) -> str:
        return self.combatant.name

    @property
    def shows_numbers(self) -> bool:
        """Players see each other's wounds, but only the states of an NPC."""
        return self.controlled or not self.combatant.character.is_npc

    @cached_property
    def fighter(self) -> Fighter:
        return from_sheet(self.name, sheet_of(self.combatant.character), self.combatant.stance, self.id)

    def restance(self) -> None:
        """Follow a write to the combatant's own row."""
        vars(self)["fighter"] = replace(self.fighter, stance=self.combatant.stance)

    def refresh(self) -> None:
        """Forget what was loaded, after a write that a later roll of the same action must see."""
        vars(self).pop("fighter", None)
        for row in (self.combatant, self.combatant.character):
            vars(row).pop("_prefetched_objects_cache", None)

    @property
    def states(self) -> tuple[str, ...]:
        health = self.fighter.health
        if health.down:
            return health.states
        wounded = ("Wounded",) if health.condition.damage and not self.shows_numbers else ()
        prone = ("Prone",) if self.combatant.prone else ()
        return (*wounded, *health.states, *prone, *(status.name for status in self.fighter.stance.statuses))

    @property
    def waits_to_act(self) -> bool:
        return not self.combatant.acted and self.combatant.initiative is not None and not self.fighter.health.down


@dataclass(frozen=True)
class Scene:
    encounter: Encounter
    seats: tuple[Seat, ...]  # in the order of acting
    by_gm: bool

    @cached_property
    def next_up(self) -> Seat | None:
        """The first of the viewer's seats that has yet to act."""
        running = self.encounter.turn and not self.encounter.ended
        return next((seat for seat in self.seats if seat.waits_to_act), None) if running else None

    @property
    def marked(self) -> Seat | None:
        """Who carries the turn marker. For players it rests on the last to act, or a gap would betray the hidden."""
        if self.next_up or self.by_gm or not self.encounter.turn or self.encounter.ended:
            return self.next_up
        return next((seat for seat in reversed(self.seats) if seat.combatant.acted), None)

    def acts_with(self, seat: Seat) -> bool:
        """Whether it shares the moment of the one whose turn it is."""
        return seat is self.next_up

    def seat(self, combatant_id: UUID, field: str) -> Seat:
        for seat in self.seats:
            if seat.id == combatant_id:
                return seat
        raise Invalid("There is no such combatant in this encounter.", field=field)


def seat_of(viewer: Viewer, combatant: Combatant) -> Seat:
    return Seat(combatant, viewer.right(combatant) >= Right.PLAY)


def scene_of(viewer: Viewer, encounter: Encounter, *, everyone: bool = True) -> Scene:
    """With `everyone`, all sheets load at once. Without, only those that settle whose turn it is do."""
    house = encounter.campaign.house
    present = [each for each in COMBATANTS.filter(encounter=encounter, archived=False) if viewer.right(each)]
    present.sort(key=lambda each: place_in_order(each.initiative, each.tie_break, each.number, house))
    prefetch_related_objects(present if everyone else list(_may_be_next(present)), "marks", *sheet_parts("character__"))
    return Scene(encounter, tuple(seat_of(viewer, each) for each in present), viewer.runs(encounter.campaign_id))


def _may_be_next(in_order: Iterable[Combatant]) -> Iterator[Combatant]:
    """Only a sheet tells whether the wounded are dying, so the turn may pass on as far as the first who is unhurt."""
    for combatant in in_order:
        if not combatant.acted:
            yield combatant
            vitals = combatant.character.vitals
            if not (vitals.damage or vitals.unconscious or vitals.dead):
                return


def regulars(encounter: Encounter) -> QuerySet[Character]:
    """The characters who can be added by name: the campaign's, without those that an earlier fight made."""
    return CHARACTERS.filter(campaign=encounter.campaign, archived=False, extra=False)


def visible_encounters(viewer: Viewer) -> QuerySet[Encounter]:
    return ENCOUNTERS.filter(viewer.visible(public=Q(hidden=False)), archived=False)


def visible_combatants(viewer: Viewer, rows: QuerySet[Combatant]) -> QuerySet[Combatant]:
    claim = viewer.visible(campaign="encounter__campaign", owner="character__owner", public=Q(hidden=False))
    return rows.filter(claim, encounter__in=visible_encounters(viewer), archived=False, character__archived=False)
