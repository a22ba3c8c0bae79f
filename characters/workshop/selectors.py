from dataclasses import dataclass, replace
from datetime import date
from uuid import UUID

from django.db.models import Q, QuerySet

from characters.gear.models import Gear
from characters.gear.rules.lapses import MAINTENANCE
from characters.gear.rules.quality import QUALITIES
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS, KNOWN_TO_PARTY
from characters.sheet.rules import Sheet
from characters.sheet.selectors import SHEETS, sheet_of
from characters.workshop.models import Routine
from characters.workshop.rules.jobs import Piece
from characters.workshop.rules.upkeep import Charge, item_charge, prosthetic_charge, surroundings_on
from core.access.check import Viewer
from core.places.models import Place

KEEPERS = SHEETS.select_related("routine", "place", "campaign__place")


@dataclass(frozen=True, slots=True)
class Entry:
    charge: Charge
    every: int  # days
    due: date | None  # None for one that the calendar does not count


@dataclass(frozen=True, slots=True)
class Upkeep:
    """All that one character has to keep up."""

    character: Character
    sheet: Sheet
    routine: Routine  # unsaved, if they have none
    charges: tuple[Charge, ...]

    @property
    def is_on(self) -> bool:
        return self.character.house[MAINTENANCE]

    @property
    def is_counted(self) -> bool:
        """By the calendar. The GM's own NPCs are left out until one of their choices is made."""
        character = self.character
        followed = not character.is_npc or bool(character.owner_id) or not self.routine._state.adding
        return self.is_on and followed and (character.in_play or character.is_npc)

    @property
    def surroundings(self) -> str:
        return self.surroundings_at(self.character.world)

    def surroundings_at(self, world: Place | None) -> str:
        return self.routine.surroundings or surroundings_on(world.conditions if world else None, self.character.house)

    @property
    def entries(self) -> list[Entry]:
        return [self.entry(each) for each in self.charges]

    def entry(self, charge: Charge) -> Entry:
        campaign, place = self.character.campaign, self.surroundings
        runs_down = self.is_counted and charge.in_use and not charge.is_spent
        due = charge.due(campaign.date, place) if campaign and runs_down else None
        return Entry(charge, charge.regimen.days[place], due)


def piece_of(gear: Gear) -> Piece:
    return Piece(gear.stock, QUALITIES[gear.quality], gear.work_done)


def upkeep_of(character: Character) -> Upkeep:
    sheet = sheet_of(character)
    owned = (_gear_charge(gear) for gear in character.gear.all() if gear.quantity and not gear.archived)
    fitted = [each for each in map(prosthetic_charge, sheet.profile.implants) if each]
    began = dict(character.fittings.values_list("stat", "cycle_from")) if fitted else {}
    charges = (*filter(None, owned), *(replace(each, cycle_from=began.get(each.id)) for each in fitted))
    routine = getattr(character, "routine", None) or Routine(character_id=character.pk)
    return Upkeep(character, sheet, routine, charges)


def _gear_charge(gear: Gear) -> Charge | None:
    if not (charge := item_charge(gear.pk, piece_of(gear).item, gear.character.house)):
        return None
    return replace(
        charge,
        lapses=gear.lapses if gear.character.house[MAINTENANCE] else 0,
        cycle_from=gear.cycle_from,
        in_use=not gear.stowed,
        fault=gear.fault,
        wear=gear.wear if charge.bar else (),
    )


def read_upkeep(viewer: Viewer, character_id: UUID) -> Upkeep:
    return upkeep_of(viewer.fetch_private(KEEPERS, character_id))


def technicians(viewer: Viewer, owner: Character) -> QuerySet[Character]:
    """Those whom the viewer may act for, and anyone in the party."""
    at_hand = viewer.visible(owner="owner") | (KNOWN_TO_PARTY if owner.campaign_id else Q(pk=owner.pk))
    return CHARACTERS.filter(Q(pk=owner.pk) | at_hand & Q(extra=False), campaign=owner.campaign, archived=False)
