"""Every kind of thing that search finds and a text can link to. Among equally good answers, the earlier leads."""

from collections.abc import Callable
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.http import urlencode

from campaigns.adventures import selectors as adventures
from campaigns.contracts.models import Contract
from campaigns.contracts.selectors import seen_contracts
from campaigns.hiring.halls import OWN_HALLS
from campaigns.landholds import selectors as landholds
from campaigns.landholds.models import Landhold
from campaigns.links.kinds import Kind, Listed, Scope, Stored
from campaigns.maps.selectors import visible_pins
from campaigns.missions import selectors as missions
from campaigns.missions.models import Mission, Track
from campaigns.notes import selectors as notes
from campaigns.notes.models import Note
from campaigns.reference.selectors import Reading
from campaigns.trinaries import selectors as trinaries
from campaigns.units import selectors as units
from campaigns.units.models import Unit
from campaigns.worlds import selectors as worlds
from characters.abilities.rules.book import PILOT_ABILITIES
from characters.assets.models import Vehicle
from characters.gear.models import Gear
from characters.gear.rules.book import ITEMS
from characters.identity import selectors as characters
from characters.identity.models import Character
from characters.shop import selectors as shop
from characters.stats.rules.book import SKILLS, TRAITS
from combat.battlelords.fighters import selectors as battlelords
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fights.selectors import visible_fights
from combat.battles.selectors import visible_battles
from combat.cards import deck
from combat.designs import selectors as designs
from combat.encounters.selectors import visible_encounters
from combat.machines import selectors as machines
from combat.machines.models import Machine
from core.access.check import Viewer
from core.rulebook.catalogue import Catalogue, mark_of
from core.rulebook.names import matches
from core.rulebook.shown import ShownTable
from core.spelling import number
from creatures.animals import selectors as animals
from creatures.mounts import selectors as platoons
from creatures.species import selectors as species
from creatures.species.rules import COMPENDIUM


def _page(name: str) -> Callable[[Any], str]:
    """Its route is looked up once, since a page of notes can link to hundreds of things."""
    blank = UUID(int=0)
    pattern = cache(lambda: reverse(name, args=[blank]))
    return lambda row: pattern().replace(str(blank), str(row.pk))


def _owned(viewer: Viewer, parts: QuerySet[Any]) -> QuerySet[Any]:
    return parts.filter(characters.playable_parts(viewer), archived=False).select_related("character")


def _gms_own(rows: QuerySet[Any]) -> Callable[[Viewer], QuerySet[Any]]:
    """For things whose page only a GM may open."""
    return lambda viewer: rows.filter(viewer.visible(), archived=False)


def _vehicle_page(vehicle: Vehicle) -> str:
    if (suit := getattr(vehicle, "suit", None)) and suit.at_hand:
        return reverse("suit", args=[suit.pk])
    return reverse("assets", args=[vehicle.character_id])


def _shelf(key: str, label: str, icon: str, book: Catalogue[Any], shelf: str) -> Listed:
    """One of the Reference's, with the campaign's homebrew."""
    return Listed(
        key,
        label,
        icon,
        entries=lambda scope, query: (
            scope.house.catalogue(book).search(query) if query else scope.house.catalogue(book)
        ),
        url=lambda scope, entry: f"{scope.url('reference')}?{urlencode({'shelf': shelf, 'q': entry.name})}",
        detail=lambda entry: "Homebrew" if mark_of(entry) else "",
    )


def _tables(scope: Scope, query: str) -> list[ShownTable]:
    reading = Reading(scope.viewer, scope.campaign)
    return [hit.table for hit in reading.search(query)] if query else list(reading.tables.values())


FINDABLE: list[Kind] = [
    Stored(
        "character",
        "Characters",
        "user",
        visible=lambda viewer: characters.visible(
            viewer, Character.objects.filter(kind__in=Character.PEOPLE).only("name", "kind")
        ),
        url=_page("character"),
        detail=lambda row: Character.Kind(row.kind).label,
        owner="owner",
    ),
    Stored(
        "note",
        "Notes and play log",
        "notebook-pen",
        visible=lambda viewer: notes.visible(viewer, Note.objects.all()),
        url=_page("note"),
        detail=notes.caption,
        text="text",
    ),
    Stored("encounter", "Encounters", "crosshair", visible_encounters, _page("encounter"), lambda row: row.stage),
    Stored("battle", "Battles", "swords", visible_battles, _page("battle"), lambda row: row.stage),
    Stored(
        "fighter",
        "Battlelords fighters",
        "user",
        visible=lambda viewer: Battlelord.objects.filter(battlelords.played(viewer)),
        url=_page("battlelord"),
    ),
    Stored(
        "firefight", "Battlelords fights", "crosshair", visible_fights, _page("battlelord-fight"), lambda row: row.stage
    ),
    Stored(
        "adventure",
        "Adventures",
        "compass",
        visible=adventures.visible,
        url=_page("adventure"),
        detail=lambda row: row.get_status_display(),
        text="briefing",
    ),
    Stored("unit", "Units", "flag", lambda viewer: units.visible(viewer, Unit.objects.all()), _page("unit")),
    Stored(
        "contract",
        "Contracts",
        "scroll-text",
        visible=lambda viewer: Contract.objects.filter(seen_contracts(viewer)),
        url=_page("contract"),
        detail=lambda row: row.get_status_display(),
        campaign="unit__campaign",
    ),
    Stored(
        "landhold",
        "Landholds",
        "castle",
        visible=lambda viewer: Landhold.objects.filter(landholds.seen(viewer)),
        url=_page("landhold"),
        detail=lambda row: f"{number(row.area)} km²",
    ),
    Stored("trinary", "League forces", "trophy", trinaries.visible, _page("trinary"), lambda row: f"Clan {row.clan}"),
    Stored(
        "mission", "Missions", "swords", lambda viewer: Mission.objects.filter(missions.seen(viewer)), _page("mission")
    ),
    Stored("track", "Tracks", "route", lambda viewer: Track.objects.filter(missions.seen(viewer)), _page("track")),
    Stored(
        "planet",
        "Worlds",
        "globe",
        visible=lambda viewer: worlds.visible_planets(viewer).exclude(body="empty", place=None),
        url=_page("planet"),
        detail=lambda row: f"{row.get_body_display()}, {row.system} system",
        campaign="system__campaign",
    ),
    Stored("system", "Star systems", "orbit", worlds.visible_systems, _page("system"), lambda row: row.star),
    Stored(
        "pin",
        "Places on maps",
        "map-pin",
        visible=visible_pins,
        url=_page("pin"),
        detail=lambda row: f"{row.kind_row.name} on {row.planet}",
        campaign="planet__system__campaign",
        text="note",
    ),
    Stored(
        "animal",
        "Animals",
        "paw-print",
        visible=lambda viewer: animals.playable(viewer, Character.objects.filter(kind=Character.Kind.CREATURE)),
        url=_page("animal"),
        owner="owner",
    ),
    Stored(
        "machine",
        "Machines",
        "warehouse",
        visible=lambda viewer: machines.visible(viewer, Machine.objects.all()),
        url=_page("machine"),
    ),
    Stored("design", "Designs", "drafting-compass", designs.visible, _page("design"), lambda row: row.sort),
    Stored("platoon", "Mounted platoons", "users", platoons.visible, _page("platoon")),
    Stored(
        "card",
        "BattleCards",
        "layers",
        visible=deck.visible,
        url=lambda row: f"{reverse('cards', args=[row.campaign_id])}?{urlencode({'q': row.name})}",
        detail=lambda row: row.family,
    ),
    Stored(
        "vehicle",
        "Vehicles and suits",
        "truck",
        visible=lambda viewer: _owned(viewer, Vehicle.objects.select_related("suit")),
        url=_vehicle_page,
        detail=lambda row: row.character.name,
        campaign="character__campaign",
        owner="character__owner",
    ),
    Stored(
        "species",
        "Species",
        "dna",
        visible=lambda viewer: species.visible(viewer).select_related(None),
        url=lambda row: reverse("species", args=[row.campaign_id, row.pk]),
    ),
    Listed(
        "creature",
        "Bestiary",
        "paw-print",
        entries=lambda scope, query: (each for each in COMPENDIUM if matches(query, each.name)),
        url=lambda scope, known: scope.url("species", known.id),
    ),
    _shelf("skill", "Skills", "graduation-cap", SKILLS, "skills"),
    _shelf("trait", "Traits", "sparkles", TRAITS, "traits"),
    _shelf("ability", "Pilot abilities", "zap", PILOT_ABILITIES, "abilities"),
    _shelf("item", "Catalogue", "store", ITEMS, "gear"),
    Stored(
        "gear",
        "Owned gear",
        "backpack",
        visible=lambda viewer: _owned(viewer, Gear.objects.all()),
        url=_page("gear-item"),
        detail=lambda row: row.character.name,
        campaign="character__campaign",
        owner="character__owner",
    ),
    Stored(
        "stashed",
        "Party stash",
        "package",
        visible=lambda viewer: shop.visible_stash(viewer).select_related(None),
        url=_page("stashed"),
        detail=lambda row: f"× {number(row.quantity)}",
    ),
    Stored("kit", "Kits", "boxes", _gms_own(shop.KITS), _page("kit")),
    Stored(
        "hall", "Hiring halls", "landmark", _gms_own(OWN_HALLS), lambda row: reverse("halls", args=[row.campaign_id])
    ),
    Listed(
        "table",
        "Rules tables",
        "table",
        entries=_tables,
        url=lambda scope, table: scope.url("rules-table", table.key),
        detail=lambda table: table.topic.value,
    ),
]
