"""Every kind of thing that a GM finds among a campaign's deleted things, and what brings it back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from campaigns.adventures.models import Adventure
from campaigns.adventures.services import planning
from campaigns.calendar.models import Reminder
from campaigns.contracts.models import Contract
from campaigns.deleted import returns
from campaigns.deleted.returns import Return
from campaigns.hangar.models import Berth
from campaigns.hangar.services import owning
from campaigns.hiring.models import Hall
from campaigns.landholds.models import Landhold, Retainer
from campaigns.landholds.services import grants
from campaigns.maps.models import Pin
from campaigns.missions.models import Mission, Objective, Track
from campaigns.notes import services as notes
from campaigns.notes.models import Note
from campaigns.trinaries.models import Trinary
from campaigns.trinaries.services import founding
from campaigns.units.models import Personnel, Unit
from campaigns.units.services import units
from campaigns.worlds.models import System
from campaigns.worlds.services import systems
from characters.assets.models import Vehicle
from characters.gear.models import Gear
from characters.homebrew.services import entries as homebrew
from characters.identity import services as identity
from characters.identity.models import Character
from characters.legality.models import LocalLaw, Permit
from characters.shop.models import Kit, KitLine, Stashed
from combat.battlelords.armory import services as armory
from combat.battlelords.armory.racks import RACKS
from combat.battlelords.fighters.models import Battlelord, BattlelordArmor, BattlelordMatrix, BattlelordWeapon
from combat.battlelords.fighters.services import roster
from combat.battlelords.fights.models import BattlelordFight
from combat.battles.models import Battle
from combat.cards.models import Card
from combat.cards.services import deck
from combat.designs import services as designs
from combat.designs.models import Design
from combat.encounters.models import Encounter
from combat.machines.models import Machine
from core.access.homebrew import HomebrewEntry
from core.outcome import Done
from core.records import Record
from core.users.models import User
from creatures.animals import keeping
from creatures.designer.services import designing
from creatures.mounts.models import Platoon
from creatures.species.models import Species


@dataclass(frozen=True, slots=True)
class Service:
    """A feature's own way of restoring, for a kind that its own page restores too."""

    call: Callable[..., Done[Any]]
    argument: str

    def __call__(self, actor: User, pk: UUID) -> Done[Any]:
        return self.call(actor=actor, **{self.argument: pk})


@dataclass(frozen=True, slots=True)
class Kind:
    key: str  # the API's name for it
    label: str
    model: type[Record]
    way_back: Service | Return = returns.as_it_was
    within: tuple[str, ...] = ()  # what it is part of, innermost first. While any of that is deleted, it is not listed
    only: Q = field(default_factory=Q)  # leaves out rows that were archived for another reason than deleting
    name: str = "name"

    @property
    def paths(self) -> list[str]:
        return ["__".join(self.within[: depth + 1]) for depth in range(len(self.within))]


def _none(model: type[Record], **lookups: Any) -> Q:
    return Q(~Exists(model._default_manager.filter(**lookups)))


_THIS = OuterRef("pk")
# The nameless NPCs of a deleted encounter come back with it.
_PEOPLE = Q(kind__in=Character.PEOPLE) & (Q(extra=False) | _none(Encounter, archived=True, version=OuterRef("version")))
# A stash and a kit keep their items as archived copies.
_GEAR = Q(quantity__gt=0) & _none(Stashed, gear=_THIS) & _none(KitLine, pattern=_THIS)
# A machine brings back its line on the pilot's sheet.
_VEHICLES = _none(Berth, vehicle=_THIS, machine__archived=True)

_ALL = [
    Kind("character", "Character", Character, Service(identity.restore, "character_id"), only=_PEOPLE),
    Kind("animal", "Animal", Character, Service(keeping.take_back, "animal_id"), only=Q(kind=Character.Kind.CREATURE)),
    Kind("gear", "Gear", Gear, returns.gear, ("character",), _GEAR),
    Kind("vehicle", "Vehicle or suit", Vehicle, returns.vehicle, ("character",), _VEHICLES),
    Kind("permit", "Permit", Permit, returns.permit, ("character",)),
    Kind("law", "Local law", LocalLaw, returns.law),
    Kind("stashed", "Stash item", Stashed, returns.stashed, only=Q(quantity__gt=0)),
    Kind("kit", "Kit", Kit, returns.under_a_free_name),
    Kind("homebrew", "Homebrew", HomebrewEntry, Service(homebrew.restore, "homebrew_id")),
    Kind("species", "Species", Species, Service(designing.restore, "species_id")),
    Kind("platoon", "Mounted platoon", Platoon),
    Kind("encounter", "Encounter", Encounter, returns.encounter),
    Kind("battle", "Battle", Battle, returns.battle),
    Kind("design", "Design", Design, Service(designs.restore, "design_id")),
    # A league's machines are sold by its Warchest, or put away with their force.
    Kind("machine", "Machine", Machine, Service(owning.restore, "machine_id"), only=Q(keeper=None)),
    Kind("card", "BattleCard", Card, Service(deck.restore_card, "card_id")),
    Kind("note", "Note", Note, Service(notes.restore, "note_id")),
    Kind("adventure", "Adventure", Adventure, Service(planning.restore, "adventure_id")),
    Kind("reminder", "Reminder", Reminder, name="text"),
    Kind("system", "Star system", System, Service(systems.restore, "system_id")),
    Kind("pin", "Place on a map", Pin, returns.pin, ("planet", "system")),
    Kind("unit", "Unit", Unit, Service(units.restore, "unit_id")),
    Kind("personnel", "Roster row", Personnel, returns.personnel, ("unit",)),
    Kind("contract", "Contract", Contract, within=("unit",)),
    Kind("hall", "Hiring hall", Hall, returns.hall),
    Kind("landhold", "Landhold", Landhold, Service(grants.restore, "landhold_id")),
    Kind("retainer", "Retainer", Retainer, returns.retainer, ("landhold",)),
    Kind("trinary", "League force", Trinary, Service(founding.restore, "trinary_id")),
    Kind("track", "Track", Track),
    Kind("objective", "Objective", Objective, returns.objective, ("track",)),
    Kind("mission", "Mission", Mission, returns.mission),
    Kind("fighter", "Battlelords fighter", Battlelord, Service(roster.restore, "fighter_id")),
    Kind("firefight", "Battlelords fight", BattlelordFight),
    Kind("carried-weapon", "Battlelords weapon", BattlelordWeapon, returns.carried, ("fighter",)),
    Kind("carried-armor", "Battlelords armor", BattlelordArmor, returns.carried_armor, ("fighter",)),
    Kind("carried-matrix", "Battlelords matrix", BattlelordMatrix, returns.carried, ("fighter",)),
    *(
        Kind(
            f"armory-{rack.noun}",
            f"Armory {rack.noun}",
            rack.model,
            Service(partial(armory.restore, rack), "listing_id"),
        )
        for rack in RACKS
    ),
]
KINDS = {kind.key: kind for kind in _ALL}
