"""What must hold, and what else must change, when a deleted record comes back into a campaign that has moved on."""

from collections.abc import Callable
from typing import Any

from campaigns.hiring.services.halls import MOST_HALLS
from campaigns.landholds.models import Retainer
from campaigns.landholds.services.household import MOST_RETAINERS
from campaigns.maps.services.pins import MOST_PINS
from campaigns.missions.models import Mission
from campaigns.missions.services.tracks import MOST_OBJECTIVES
from campaigns.units.models import Personnel
from campaigns.units.selectors import FULL_UNITS, Outfit
from campaigns.units.services.oversight import review
from characters.assets.services.vehicles import MOST_VEHICLES
from characters.gear.models import Gear
from characters.gear.services import MOST_LINES
from characters.identity.models import Character
from characters.legality.services import MOST_LAWS, MOST_PERMITS
from combat.battlelords.fighters.kits import MOST_CARRIED
from combat.battlelords.fighters.models import BattlelordArmor
from combat.battles.models import Battle
from combat.battles.rules.turn import Phase
from combat.encounters.models import Encounter
from combat.machines.models import Machine
from core.advice import note
from core.errors import Conflict
from core.journal.change import Change
from core.spelling import listing

Return = Callable[[Change, Any], None]

RULE = "Restoring"


def as_it_was(change: Change, record: Any) -> None:
    change.update(record, archived=False)


def under_a_free_name(change: Change, record: Any) -> None:
    if _beside(record, "campaign").filter(search_name=record.search_name).exists():
        raise Conflict(f"There is now another called {record}. Rename or delete that one first.")
    as_it_was(change, record)


def gear(change: Change, item: Gear) -> None:
    _require_room(item, "character", MOST_LINES)
    # During creation, dropping it gave its price back, and must not do so twice.
    change.update(item, archived=False, equipped=False, paid=item.paid if item.character.in_play else 0)
    change.warn(note(RULE, f"Any money that {item.name} brought stays, and whoever was given it keeps theirs."))


def _within(holder: str, most: int, then: Return = as_it_was) -> Return:
    def back(change: Change, record: Any) -> None:
        _require_room(record, holder, most)
        then(change, record)

    return back


vehicle = _within("character", MOST_VEHICLES)
permit = _within("character", MOST_PERMITS)
law = _within("campaign", MOST_LAWS)
stashed = _within("campaign", MOST_LINES)
pin = _within("planet", MOST_PINS)
objective = _within("track", MOST_OBJECTIVES)
hall = _within("campaign", MOST_HALLS, under_a_free_name)
carried = _within("fighter", MOST_CARRIED)


def carried_armor(change: Change, armor: BattlelordArmor) -> None:
    carried(change, armor)
    change.update(armor, worn=False)


def encounter(change: Change, row: Encounter) -> None:
    """With the nameless NPCs that the same entry put away."""
    extras = Character.objects.filter(campaign=row.campaign_id, extra=True, archived=True, version=row.version)
    change.update_all((each, {"archived": False}) for each in extras)
    as_it_was(change, row)


def battle(change: Change, row: Battle) -> None:
    if row.phase != Phase.ENDED:
        machines = list(Machine.objects.filter(participations__battle=row))
        if gone := [each.name for each in machines if each.archived]:
            raise Conflict(f"{row} has not ended, and needs what was deleted since. Restore {listing(gone)} first.")
        change.rely_on(*machines)
    as_it_was(change, row)


def mission(change: Change, row: Mission) -> None:
    if row.track.archived:
        raise Conflict(f"Restore its track, {row.track}, first.")
    change.rely_on(row.track)
    as_it_was(change, row)
    change.warn(note(RULE, "Its tables were cleared when it was called off, so pair the forces again."))


def personnel(change: Change, row: Personnel) -> None:
    if row.character and _beside(row, "unit").filter(character=row.character).exists():
        raise Conflict(f"{row.character} is on the roster of {row.unit} again.")
    before = Outfit(FULL_UNITS.get(pk=row.unit_id))
    as_it_was(change, row)
    review(change, before)
    change.warn(note(RULE, "Their pay runs again from today."))


def retainer(change: Change, row: Retainer) -> None:
    _require_room(row, "landhold", MOST_RETAINERS)
    household = _beside(row, "landhold")
    if row.character and household.filter(post=row.post, character=row.character).exists():
        raise Conflict(f"{row.character} has that post again.")
    change.update(row, archived=False, administers=row.administers and not household.filter(administers=True).exists())


def _beside(record: Any, holder: str) -> Any:
    return type(record).objects.filter(archived=False, **{holder: getattr(record, holder)})


def _require_room(record: Any, holder: str, most: int) -> None:
    if _beside(record, holder).count() >= most:
        raise Conflict(f"{getattr(record, holder)} has room for only {most} of these. Delete another first.")
