"""An encounter as one user sees it. What they may not see is never put into their `Scene`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import Q, QuerySet

from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from characters.suits.selectors import wears_a_suit
from combat.encounters import loading
from combat.encounters.models import Combatant, Encounter, Mark
from combat.encounters.rules import FoeHealth, place_in_order, squad_name
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import PRIVATE_PREFIX, Status
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Invalid
from core.rulebook import names

ENCOUNTERS = Encounter.objects.select_related("campaign", "place").order_by("ended", "-created_at")
COMBATANTS = Combatant.objects.select_related(
    "encounter__place", "character__campaign", "character__vitals", "character__protomech__vehicle"
).annotate(wears_a_suit=wears_a_suit("character"))
MARKS = Mark.objects.select_related("combatant__encounter", "combatant__character")


@dataclass(frozen=True)
class Seat:
    combatant: Combatant
    controlled: bool  # whether the viewer may act for it
    by_gm: bool = False

    @property
    def id(self) -> UUID:
        return self.combatant.pk

    @property
    def name(self) -> str:
        return self.combatant.name

    @property
    def is_foe(self) -> bool:
        return not (self.combatant.character.in_party or self.controlled)

    @property
    def shows_numbers(self) -> bool:
        """Players see each other's wounds, and as much of an NPC's as the GM allows."""
        return not self.is_foe or self.combatant.encounter.foe_health == FoeHealth.NUMBERS

    @property
    def shows_states(self) -> bool:
        return not self.is_foe or self.combatant.encounter.foe_health != FoeHealth.NOTHING

    @property
    def mount(self) -> Combatant | None:
        """Unless it is hidden from the viewer."""
        mount = self.combatant.mount
        return mount if mount and (self.by_gm or not mount.hidden) else None

    @property
    def riders(self) -> list[Combatant]:
        return [each for each in self.combatant.riders if self.by_gm or not each.hidden]

    @cached_property
    def fighter(self) -> Fighter:
        return loading.fighter_of(self.combatant)

    @property
    def health(self) -> Health:
        return self.fighter.health

    def restance(self) -> None:
        """Follow a write to the combatant's own row."""
        vars(self)["fighter"] = replace(self.fighter, stance=self.combatant.stance)

    def refresh(self) -> None:
        """Forget what was loaded, after a write that a later roll of the same action must see."""
        vars(self).pop("fighter", None)
        for row in (self.combatant, self.combatant.character):
            vars(row).pop("_prefetched_objects_cache", None)

    @property
    def statuses(self) -> tuple[Status, ...]:
        """Those that the viewer may know of."""
        known = (each for each in self.fighter.stance.statuses if self.by_gm or not each.secret)
        return tuple(each for each in known if each.worth_telling and (self.controlled or not each.private))

    @property
    def bodily_states(self) -> tuple[str, ...]:
        health = self.health
        if health.down:
            return health.states if self.shows_states else ("Down",)
        wounded = ("Wounded",) if health.condition.damage and not self.shows_numbers else ()
        prone = ("Prone",) if self.combatant.prone else ()
        return (*wounded, *health.states, *prone) if self.shows_states else prone

    @property
    def states(self) -> tuple[str, ...]:
        return (*self.bodily_states, *(status.name for status in self.statuses if not self.health.down))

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
        """The first of the viewer's seats that has yet to act. Within a squad, a player's own comes first."""
        running = self.encounter.turn and not self.encounter.ended
        first = next((seat for seat in self.seats if seat.waits_to_act), None) if running else None
        if first is None or first.controlled:
            return first
        return next((seat for seat in self.seats if seat.controlled and _goes_with(seat, first)), first)

    @cached_property
    def on_deck(self) -> tuple[Seat, ...]:
        """Who acts after those whose turn it is: one combatant, or a squad."""
        later = (seat for seat in self.seats if seat.waits_to_act and not self.acts_with(seat))
        first = next(later, None) if self.next_up else None
        return tuple(seat for seat in self.seats if _goes_with(seat, first)) if first else ()

    @property
    def marked(self) -> Seat | None:
        """Who carries the turn marker. For players it rests on the last to act, or a gap would betray the hidden."""
        if self.next_up or self.by_gm or not self.encounter.turn or self.encounter.ended:
            return self.next_up
        return next((seat for seat in reversed(self.seats) if seat.combatant.acted), None)

    def acts_with(self, seat: Seat) -> bool:
        """Whether it shares the moment of the one whose turn it is."""
        return self.next_up is not None and _goes_with(seat, self.next_up)

    def seat_for(self, combatant: Combatant) -> Seat:
        """Also for one that the viewer cannot see, for what befalls it too."""
        return next((seat for seat in self.seats if seat.id == combatant.pk), Seat(combatant, controlled=False))

    def seat(self, combatant_id: UUID, field: str) -> Seat:
        for seat in self.seats:
            if seat.id == combatant_id:
                return seat
        raise Invalid("There is no such combatant in this encounter.", field=field)


def squad_of(combatant: Combatant) -> str:
    first = combatant.team[0]
    return squad_name(first.encounter.initiative_by, first.side, first.squad, first.name)


def rolls_as(combatant: Combatant) -> object:
    """The same for all who roll initiative together. An animal goes with its rider, or else its master."""
    first = combatant.team[0]
    first = first.master.team[0] if first.master else first
    squad = squad_of(first)
    return (names.fold(first.side), names.fold(squad)) if squad else first.pk


def seat_of(viewer: Viewer, combatant: Combatant) -> Seat:
    right = viewer.right(combatant)
    return Seat(combatant, right >= Right.PLAY, right is Right.RUN)


def seats_of(viewer: Viewer, combatants: Sequence[Combatant]) -> list[Seat]:
    """With their fighters, of which a worker remembers those that have not changed."""
    loading.find_mounts(combatants)
    seats = [seat_of(viewer, each) for each in combatants]
    _load(seats)
    return seats


def scene_of(viewer: Viewer, encounter: Encounter, *, everyone: bool = True) -> Scene:
    """With `everyone`, all sheets load at once. Without, only those that settle whose turn it is do."""
    present = _in_order(encounter, lambda each: viewer.right(each) is not Right.NONE)
    seats = tuple(seat_of(viewer, each) for each in present)
    if everyone:
        _load(seats)
    else:
        loading.prefetch(list(_may_be_next(present)))
    return Scene(encounter, seats, viewer.runs(encounter.campaign_id))


def everyone_in(scene: Scene) -> list[Seat]:
    """With those whom the viewer cannot see, for what befalls them too. All are loaded."""
    seen = {seat.id for seat in scene.seats}
    present = [] if scene.by_gm else loading.combatants_of(scene.encounter)
    unseen = (each for each in present if each.pk not in seen and not each.character.archived)
    seats = [*scene.seats, *(Seat(each, controlled=False) for each in unseen)]
    loading.prefetch([seat.combatant for seat in seats if "fighter" not in vars(seat)])
    return seats


def table_scene(encounter: Encounter) -> Scene:
    """What every player may see, whoever asks."""
    present = _in_order(encounter, lambda each: each.claim().public and not each.claim().archived)
    seats = tuple(Seat(each, controlled=False) for each in present)
    _load(seats)
    return Scene(encounter, seats, by_gm=False)


def _load(seats: Sequence[Seat]) -> None:
    for seat, fighter in zip(seats, loading.fighters_of([seat.combatant for seat in seats]), strict=True):
        if fighter:
            vars(seat)["fighter"] = fighter


def _in_order(encounter: Encounter, is_seen: Callable[[Combatant], bool]) -> list[Combatant]:
    """A squad stays together. Its place is settled before the hidden are left out, so all see the same order."""
    present, house = loading.combatants_of(encounter), encounter.campaign.house
    first: dict[object, int] = {}
    joined = {each.pk: first.setdefault(rolls_as(each), each.number) for each in present}
    present.sort(key=lambda each: place_in_order(each.initiative, each.tie_break, joined[each.pk], house))
    return [each for each in present if is_seen(each)]


def _goes_with(seat: Seat, other: Seat) -> bool:
    one, two = seat.combatant, other.combatant
    tied = (one.initiative, one.tie_break) == (two.initiative, two.tie_break)
    return tied and rolls_as(one) == rolls_as(two) and seat.waits_to_act


def _may_be_next(in_order: Iterable[Combatant]) -> Iterator[Combatant]:
    """Only a sheet tells whether the wounded are dying, so the turn may pass on as far as the first who is unhurt."""
    for combatant in in_order:
        if not combatant.acted:
            yield combatant
            vitals = combatant.character.vitals
            if not (vitals.damage or vitals.unconscious or vitals.dead):
                return


def regulars(encounter: Encounter) -> QuerySet[Character]:
    """The characters and animals who can be added by name: the campaign's, without those that an earlier fight made."""
    return BEINGS.filter(campaign=encounter.campaign, archived=False, extra=False)


def visible_encounters(viewer: Viewer) -> QuerySet[Encounter]:
    return ENCOUNTERS.filter(viewer.visible(public=Q(hidden=False)), archived=False)


def visible_combatants(viewer: Viewer, rows: QuerySet[Combatant]) -> QuerySet[Combatant]:
    claim = viewer.visible(campaign="encounter__campaign", owner="character__owner", public=Q(hidden=False))
    return rows.filter(claim, encounter__in=visible_encounters(viewer), archived=False, character__archived=False)


def visible_marks(viewer: Viewer) -> QuerySet[Mark]:
    campaign, owner = "combatant__encounter__campaign", "combatant__character__owner"
    known = viewer.visible(campaign=campaign, owner=owner, public=~Q(key__startswith=PRIVATE_PREFIX))
    told = viewer.visible(campaign=campaign, public=Q(secret=False))
    return MARKS.filter(known, told, combatant__in=visible_combatants(viewer, Combatant.objects.all()))
