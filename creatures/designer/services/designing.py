"""Making and changing a campaign's species. Its animals have blocks of their own, so nothing here reaches them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import note
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, adding_to, editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import named, searchable
from core.rulebook import names
from core.spelling import listing
from core.users.models import User
from creatures.blocks.rules.block import Form
from creatures.blocks.rules.book import SIZES, Size, SkillKind
from creatures.blocks.services import store
from creatures.designer.rules import guidelines, rolling
from creatures.designer.rules.consequences import revised
from creatures.designer.rules.design import Design, blank
from creatures.designer.rules.edits import Edits
from creatures.designer.selectors import design_of, pattern
from creatures.species.models import Species
from creatures.species.rules import BY_ID
from creatures.species.selectors import SPECIES

SPELLED = {
    "mass_kg": "mass",
    "bar": "armor",
    "length_cm": "length",
    "height_cm": "height",
    "gm_notes": "notes",
    "special": "exceptional attack",
    "locomotion": "movement",
    "adaptation": "natural weapon",
}


@dataclass(frozen=True, slots=True)
class RolledSpecies:
    species: Species
    rolls: list[rolling.Rolled]


def preview(
    *, actor: User, campaign_id: UUID | None = None, species_id: UUID | None = None, **edits: Any
) -> Done[Design]:
    """What a new species would be, or a present one after these edits. Nothing is saved."""
    viewer = Viewer(actor)
    if campaign_id:
        viewer.campaign(campaign_id)
    design, said = revised(pattern(viewer, species_id)[0] if species_id else _blank_for(edits), edits)
    return Done(design, warnings=(*said, *guidelines.objections(design.block)))


def create(
    *, actor: User, campaign_id: UUID, revealed: bool = False, gm_notes: str = "", **edits: Any
) -> Done[Species]:
    """As GM, design a species. It is a secret until it is revealed."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        design, said = revised(_blank_for(edits), edits)
        change.warn(*said)
        species = _add_one(change, design, revealed=revealed, gm_notes=gm_notes)
        change.describe(f"Designed the species {species}", public=_news_of(species) if revealed else "")
    return change.done(species)


def roll(
    *,
    actor: User,
    campaign_id: UUID,
    size: Size,
    form: Form = Form.ANIMAL,
    name: str = "",
    skills: Sequence[SkillKind] = (),
    dice: TypedDice = None,
) -> Done[RolledSpecies]:
    """As GM, roll a species' attributes for its size, and the levels of any skills that are named."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        roller = change.roller(dice)
        scores, levels = rolling.attributes(roller, size, form), rolling.skills(roller, size, skills)
        made = [each.roll.name for each in (*scores, *levels)]
        for typed in set(dice or ()).difference(made):
            raise names.unknown("roll", typed, made, field=f"dice.{typed}")
        edits = {
            "name": name or f"{size.name} {form}",
            "form": form,
            "attributes": {each.roll.name: each.result for each in scores},
            "skills": {skill.key: each.result for skill, each in zip(dict.fromkeys(skills), levels, strict=True)},
        }
        species = _add_one(change, revised(blank(size, form), edits)[0])
        change.describe(Report(f"Rolled the species {species}", lines=tuple(map(str, (*scores, *levels)))))
    return change.done(RolledSpecies(species, [*scores, *levels]))


def copy(*, actor: User, species_id: UUID, campaign_id: UUID | None = None, name: str = "") -> Done[Species]:
    """As GM, copy one of the book's or of a campaign's. Printed figures are held by hand until they are released."""
    design, original = pattern(Viewer(actor), species_id)
    if not (campaign_id := campaign_id or (original.campaign_id if original else None)):
        raise Invalid("Say which campaign gets the copy.", field="campaign")
    with adding_to(actor, campaign_id, Right.RUN) as change:
        source, suffix = design.block.name, " (copy)"
        block = replace(design.block, name=name or source[: limits.NAME_LENGTH - len(suffix)] + suffix)
        species = _add_one(change, replace(design, block=block), gm_notes=original.gm_notes if original else "")
        change.describe(f"Designed the species {species}, from {source}")
    return change.done(species)


def edit(*, actor: User, species_id: UUID, **edits: Any) -> Done[Species]:
    """As GM, change a species. Animals of it, in a fight or not, stay as they are."""
    with _changing(actor, species_id) as (change, species):
        before = design_of(species)
        design, said = revised(before, edits)
        if design.block != before.block:
            change.update(species, block=store(change, design.block))
        change.update(species, **_columns(design), gm_notes=edits.get("gm_notes", species.gm_notes))
        change.warn(*said, *guidelines.objections(design.block))
        if change.wrote:
            parts = [SPELLED.get(name, name.replace("_", " ")) for name in edits]
            change.describe(f"Changed the {listing(parts)} of the species {species}")
    return change.done(species)


def reveal(*, actor: User, species_id: UUID, revealed: bool = True) -> Done[Species]:
    """As GM, show a species to the players, or make it a secret again. Its notes stay the GM's."""
    with _changing(actor, species_id) as (change, species):
        change.update(species, revealed=revealed)
        if change.wrote and revealed:
            change.announce(_news_of(species))
        elif change.wrote:
            change.describe(f"Made the species {species} a secret again")
    return change.done(species)


def archive(*, actor: User, species_id: UUID) -> Done[Species]:
    """As GM, take a species out of the bestiary. Its animals live on, and it can be restored."""
    with _changing(actor, species_id) as (change, species):
        change.update(species, archived=True)
        change.describe(f"Archived the species {species}")
    return change.done(species)


def restore(*, actor: User, species_id: UUID) -> Done[Species]:
    """As GM, bring an archived species back."""
    with _changing(actor, species_id, archived=True) as (change, species):
        change.viewer.require(species.campaign, Right.RUN)
        if not species.archived:
            raise Conflict(f"{species} is not archived.")
        change.update(species, archived=False)
        change.describe(f"Restored the species {species}")
    return change.done(species)


def add(change: Change, design: Design, **details: Any) -> Species:
    row = Species(campaign=change.campaign, block=store(change, design.block), **_columns(design), **details)
    return change.create(row)


def warn_of_twins(change: Change, newcomers: Sequence[str]) -> None:
    taken = set(Species.objects.filter(campaign=change.campaign, archived=False).values_list("search_name", flat=True))
    for name in newcomers:
        if searchable(name) in taken:
            change.warn(note("Same name", f"There is already a species called {name}. The two are independent."))
        taken.add(searchable(name))


def _add_one(change: Change, design: Design, **details: Any) -> Species:
    warn_of_twins(change, [design.block.name])
    change.warn(*guidelines.objections(design.block))
    return add(change, design, **details)


def _columns(design: Design) -> dict[str, Any]:
    return {**named(design.block.name), "locomotion": design.locomotion.value, "by_hand": sorted(design.by_hand)}


def _blank_for(edits: Edits) -> Design:
    form = edits.get("form", Form.ANIMAL)
    return blank(edits.get("size", SIZES["tiny" if form is Form.SWARM else "medium"]), form)


def _news_of(species: Species) -> str:
    return f"{species} is now in the bestiary"


def _changing(
    actor: User, species_id: UUID, *, archived: bool = False
) -> AbstractContextManager[tuple[Change, Species]]:
    if species_id in BY_ID:
        raise Forbidden("The book's creatures stay as printed. Copy one to change it.")
    return editing(actor, SPECIES, species_id, Right.RUN, archived=archived)
