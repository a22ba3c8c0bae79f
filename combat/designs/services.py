"""Entering and changing designs, which is the GM's to do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from combat.designs import stored
from combat.designs.models import Design
from combat.designs.rules import frames, refits
from combat.designs.rules.blueprint import Blueprint, Fitting, Kind, Layout, Role, Section
from combat.designs.rules.equipment import fitting_named, item_names
from combat.designs.rules.stock import StockDesign
from combat.designs.rules.validation import advice_on, review
from combat.designs.rules.weapons import MachineWeapon
from combat.designs.selectors import DESIGNS
from core import limits
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.rulebook import names
from core.users.models import User

# What a design keeps beside its blueprint.
PARTICULARS = ("clan_name", "year", "rules_level", "battle_value", "price", "secret")
BLANKS = {
    Kind.MECH: Blueprint("", "", Layout.BIPED, tons=50, walk=4, armor={}, heat_sinks=10),
    Kind.VEHICLE: Blueprint("", "", Layout.TRACKED, tons=50, walk=4, armor={}),
    Kind.INFANTRY: Blueprint("", "", Layout.SQUAD, tons=1, walk=1, armor={}),
}


def create(*, actor: User, campaign_id: UUID, stock: StockDesign | None = None, **values: Any) -> Done[Design]:
    """As GM, enter a design, or take one of ours. With no `armor`, a new one has the most that it can carry."""
    if stock:
        start, values = stock.blueprint, {"year": stock.year} | values
    else:
        start = BLANKS[values.get("layout", Layout.BIPED).kind]
        values = {"most_armor": "armor" not in values} | values
    blueprint, particulars = _revised(start, **values)
    with adding_to(actor, campaign_id, Right.RUN) as change:
        design = _add(change, blueprint, particulars)
        _tell(change, design, f"Added the design {design}")
    return change.done(design)


def copy(*, actor: User, design_id: UUID, model: str | None = None) -> Done[Design]:
    """As GM, copy a design, to make a variant of it."""
    with editing(actor, DESIGNS, design_id, Right.RUN) as (change, source):
        model = f"{source.model} (copy)".strip()[-limits.NAME_LENGTH :] if model is None else model
        particulars = {name: getattr(source, name) for name in PARTICULARS}
        design = _add(change, replace(source.blueprint, model=model), particulars)
        _tell(change, design, f"Copied the design {source} as {design}")
    return change.done(design)


def edit(*, actor: User, design_id: UUID, **values: Any) -> Done[Design]:
    """As GM, change a design, and with it every machine built to it."""
    with editing(actor, DESIGNS, design_id, Right.RUN) as (change, design):
        blueprint, particulars = _revised(design.blueprint, **values)
        _save(change, design, blueprint, f"Edited the design {blueprint.name}", **particulars)
    return change.done(design)


def fit(*, actor: User, design_id: UUID, **item: Any) -> Done[Design]:
    """As GM, add a weapon, ammunition or other equipment."""
    with editing(actor, DESIGNS, design_id, Right.RUN) as (change, design):
        _save(change, design, refits.fitted(design.blueprint, **item), f"Fitted {item['name']} to the design {design}")
    return change.done(design)


def refit(*, actor: User, design_id: UUID, part: str, count: int | None = None, **changes: Any) -> Done[Design]:
    """As GM, move an item, change how many there are, or take it out."""
    with editing(actor, DESIGNS, design_id, Right.RUN) as (change, design):
        batch = refits.batch_at(design.blueprint, part)
        if "shots" in changes and batch.fitting.role is not Role.AMMUNITION:
            raise Invalid(f"{batch.fitting.name} is not ammunition.", field="shots")
        blueprint = refits.refitted(design.blueprint, batch, batch.count if count is None else count, **changes)
        done = "Removed" if count == 0 else "Changed"
        _save(change, design, blueprint, f"{done} {batch.fitting.name} in the design {design}")
    return change.done(design)


def identify(
    *,
    actor: User,
    design_id: UUID,
    name: str,
    item: str = "",
    figures: MachineWeapon | None = None,
    harmless: bool = False,
    everywhere: bool = False,
) -> Done[Design]:
    """As GM, say what an unknown item is, here or in every design that has it."""
    with editing(actor, DESIGNS, design_id, Right.RUN) as (change, design):
        blueprint = design.blueprint
        if all(each.name != name for each in blueprint.fittings):
            raise names.unknown("item", name, {each.name for each in blueprint.fittings}, "name")
        like = Fitting(name, Role.EQUIPMENT, frames.main_section(blueprint.layout))
        if figures:
            like = replace(like, role=Role.WEAPON, weapon=replace(figures, name=name))
        elif not harmless:
            like = _listed(blueprint, item)
        others = _also_carrying(design, name) if everywhere else []
        change.update_all((each, stored.columns(refits.identified(each.blueprint, name, like))) for each in others)
        text = f"Identified {name} in the design {design}"
        _save(change, design, refits.identified(blueprint, name, like), text)
        if others:
            change.describe(f"{text} and {len(others):,} more")
            change.warn(note("Unknown equipment", f"{name} is now known in {len(others) + 1:,} designs."))
    return change.done(design)


def archive(*, actor: User, design_id: UUID) -> Done[Design]:
    """As GM, delete a design. It can be restored, and the machines built to it go on working."""
    with editing(actor, DESIGNS, design_id, Right.RUN) as (change, design):
        change.update(design, archived=True)
        _tell(change, design, f"Deleted the design {design}")
    return change.done(design)


def restore(*, actor: User, design_id: UUID) -> Done[Design]:
    """As GM, bring back a deleted design."""
    with editing(actor, DESIGNS, design_id, Right.RUN, archived=True) as (change, design):
        change.viewer.require(design.campaign, Right.RUN)
        if not design.archived:
            raise Conflict(f"{design} is not deleted.")
        change.update(design, archived=False)
        _tell(change, design, f"Restored the design {design}")
    return change.done(design)


def _revised(
    blueprint: Blueprint,
    *,
    armor: Mapping[Section, int] | None = None,
    most_armor: bool = False,
    fittings: Sequence[Mapping[str, Any]] | None = None,
    **figures: Any,
) -> tuple[Blueprint, dict[str, Any]]:
    particulars = {name: figures.pop(name) for name in PARTICULARS if name in figures}
    if "size" in figures:
        figures["size"] = figures["size"] or None
    if fittings is not None:
        figures["fittings"] = ()
    typed = refits.typed_weapons(blueprint)
    blueprint = refits.reshaped(blueprint, figures, armor or {}, most_armor=most_armor)
    return refits.all_fitted(blueprint, fittings or (), typed), particulars


def _add(change: Change, blueprint: Blueprint, particulars: Mapping[str, Any]) -> Design:
    change.warn(*review(blueprint))
    design = Design(campaign=change.campaign, **stored.columns(blueprint), **particulars)
    if DESIGNS.filter(campaign=change.campaign, search_name=design.search_name, archived=False).exists():
        change.warn(note("Name", f"Another design is called {design}. Rename one, so that each can be picked."))
    return change.create(design)


def _save(change: Change, design: Design, blueprint: Blueprint, text: str, **particulars: Any) -> None:
    """Only new advice is passed on: the rest stands on the design's page."""
    before = advice_on(design.blueprint)
    change.warn(*(advice for advice in review(blueprint) if advice not in before))
    change.update(design, **stored.columns(blueprint), **particulars)
    if change.wrote:
        _tell(change, design, text)


def _tell(change: Change, design: Design, text: str) -> None:
    change.describe(text, public="" if design.secret else text)


def _listed(blueprint: Blueprint, item: str) -> Fitting:
    typed = refits.typed_weapons(blueprint)
    found = fitting_named(item, frames.main_section(blueprint.layout), typed=typed)
    if found.role is Role.UNKNOWN:
        raise names.unknown("item", item, item_names(typed), "item")
    return found


def _also_carrying(design: Design, name: str) -> list[Design]:
    flagged = Design.objects.filter(campaign=design.campaign_id, flagged=True, archived=False).exclude(pk=design.pk)
    return [each for each in flagged.iterator() if name in each.blueprint.unknown]
