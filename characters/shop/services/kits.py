"""A GM's kits: lists of gear that arm many NPCs at once."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from characters.gear import parcels
from characters.gear import services as gear
from characters.gear.models import Gear, naming
from characters.gear.rules.book import ITEMS
from characters.gear.rules.kit import capacity_of
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS, chosen
from characters.shop.models import Kit, KitLine
from characters.shop.selectors import KIT_LINES, KITS, kits_of, npcs_of
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import named
from core.rulebook import names
from core.spelling import listing
from core.users.models import User

MOST_KIT_LINES = 100
MOST_RELOADS = 100
USUAL_RELOADS = 2
NAMED_IN_LOG = 6


def create(
    *, actor: User, campaign_id: UUID, name: str, character_id: UUID | None = None, items: Sequence[str] = ()
) -> Done[Kit]:
    """As GM, save a kit of all that a `character` carries, of `items` from the catalogue, or empty."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        _check_name(campaign_id, name)
        kit = change.create(Kit(campaign_id=campaign_id, **named(name)))
        if character_id:
            model = chosen(CHARACTERS.filter(campaign=campaign_id, archived=False), character_id, "character")
            carried = list(model.gear.filter(archived=False, stowed=False, quantity__gt=0))
            _check_room(len(carried), "character")
            change.create_all([_line_from(change, kit, each) for each in carried])
        for item_name in items:
            _pick(change, kit, item_name, "items")
        change.describe(f"Saved the kit {kit}")
    return change.done(kit)


def rename(*, actor: User, kit_id: UUID, name: str) -> Done[Kit]:
    """As GM, rename a kit."""
    with editing(actor, KITS, kit_id, Right.RUN) as (change, kit):
        _check_name(kit.campaign_id, name, kit)
        before = kit.name
        change.update(kit, **named(name))
        if change.wrote:
            change.describe(f"Renamed the kit {before} to {kit}")
    return change.done(kit)


def archive(*, actor: User, kit_id: UUID) -> Done[Kit]:
    """As GM, delete a kit. NPCs keep what it gave them."""
    with editing(actor, KITS, kit_id, Right.RUN) as (change, kit):
        change.update(kit, archived=True)
        change.describe(f"Deleted the kit {kit}")
    return change.done(kit)


def add_line(*, actor: User, kit_id: UUID, item_name: str, **values: Any) -> Done[KitLine]:
    """As GM, add an item to a kit. Unless you say otherwise, weapons and armor are equipped, with two reloads."""
    with editing(actor, KITS, kit_id, Right.RUN) as (change, kit):
        line = _pick(change, kit, item_name, "item", **values)
        change.describe(f"Added {line} to the kit {kit}")
    return change.done(line)


def edit_line(*, actor: User, kit_line_id: UUID, **values: Any) -> Done[KitLine]:
    """As GM, change how many of an item a kit holds, its reloads, or whether it is equipped."""
    with editing(actor, KIT_LINES, kit_line_id, Right.RUN) as (change, line):
        _set(change, line, values)
        if change.wrote:
            change.describe(f"Changed {line} in the kit {line.kit}")
    return change.done(line)


def remove_line(*, actor: User, kit_line_id: UUID) -> Done[Kit]:
    """As GM, take an item out of a kit."""
    with editing(actor, KIT_LINES, kit_line_id, Right.RUN) as (change, line):
        change.delete_all([line])
        change.describe(f"Took {line} out of the kit {line.kit}")
    return change.done(line.kit)


def apply(*, actor: User, kit_id: UUID, character_ids: Sequence[UUID], replace: bool = False) -> Done[Kit]:
    """As GM, give each of these NPCs the kit at no cost, with `replace` in place of all that they have."""
    with editing(actor, KITS, kit_id, Right.RUN) as (change, kit):
        npcs = list(npcs_of(kit.campaign_id).filter(pk__in=character_ids))
        if len(npcs) < len(set(character_ids)):
            raise Invalid("One of those is not an NPC of this campaign.", field="characters")
        outfit(change, kit, npcs, replace=replace)
        who = listing([each.name for each in npcs]) if len(npcs) <= NAMED_IN_LOG else f"{len(npcs)} NPCs"
        change.describe(f"Gave the kit {kit} to {who}")
    return change.done(kit)


def find(campaign_id: UUID, name: str) -> Kit:
    """By its name or its id."""
    kits = list(kits_of(campaign_id))
    if kit := next((each for each in kits if name == str(each.pk) or names.fold(name) == names.fold(each.name)), None):
        return kit
    raise names.unknown("kit", name, (each.name for each in kits), "kit")


def outfit(change: Change, kit: Kit, npcs: Sequence[Character], *, replace: bool) -> None:
    lines = list(KIT_LINES.filter(kit=kit))
    if not lines:
        raise Conflict(f"The kit {kit} is empty.")
    if replace:
        owned = Gear.objects.filter(character__in=npcs, archived=False)
        change.update_all((each, {"archived": True, "equipped": False}) for each in owned)
    for line in lines:
        for npc in npcs:
            _issue(change, line, npc)


def _issue(change: Change, line: KitLine, npc: Character) -> None:
    """A copy of a character's item comes loaded, charged and with a new cycle of service."""
    item = line.item
    if line.pattern is None:
        gear.add(change, npc, item, quantity=line.quantity, equipped=line.equipped, reloads=line.reloads)
        return
    shots = capacity_of(item, change.house)
    ready = {"loaded": shots, "spare": shots * line.reloads, "charge": None, "uses_spent": 0, "cycle_from": None}
    for number, quantity in enumerate([line.quantity] if item.stacks else [1] * line.quantity):
        parcels.deliver(change, line.pattern, npc, quantity=quantity, equipped=line.equipped and not number, **ready)


def _line_from(change: Change, kit: Kit, carried: Gear) -> KitLine:
    shots = capacity_of(carried.item, change.house)
    return KitLine(
        kit=kit,
        pattern=parcels.set_aside(change, carried, carried.quantity),
        quantity=carried.quantity,
        equipped=carried.equipped,
        reloads=min(carried.spare // shots, MOST_RELOADS) if shots else 0,
        **naming(carried.stock),
    )


def _pick(change: Change, kit: Kit, item_name: str, field: str, *, quantity: int = 1, **values: Any) -> KitLine:
    item, lines = change.house.catalogue(ITEMS).find(item_name, field), KIT_LINES.filter(kit=kit)
    if line := lines.filter(item_key=item.key, pattern=None).first():
        quantity += line.quantity
    else:
        _check_room(lines.count() + 1, field)
        line = KitLine(kit=kit, equipped=bool(item.weapon or item.armor), **naming(item))
        line.reloads = USUAL_RELOADS if item.weapon and line.reloadable else 0
        change.create(line)
    _set(change, line, {"quantity": quantity, **values})
    return line


def _set(change: Change, line: KitLine, values: dict[str, Any]) -> None:
    most = gear.MOST_OF_ONE if line.item.stacks else gear.MOST_LINES
    if values.get("quantity", 1) > most:
        raise Invalid(f"A kit holds at most {most:,} × {line}.", field="quantity")
    if values.get("reloads") and not line.reloadable:
        raise Invalid(f"{line} takes no reloads.", field="reloads")
    change.update(line, **values)


def _check_room(count: int, field: str) -> None:
    if count > MOST_KIT_LINES:
        raise Invalid(f"A kit holds at most {MOST_KIT_LINES} lines.", field=field)


def _check_name(campaign_id: UUID, name: str, itself: Kit | None = None) -> None:
    if any(names.fold(each.name) == names.fold(name) and each != itself for each in kits_of(campaign_id)):
        raise Invalid(f"There is already a kit called {name}.", field="name")
