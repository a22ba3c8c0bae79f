"""A map's terrain and labels. Only GMs read these entries in the journal, since the planet may be secret."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from campaigns.maps.atlas import Atlas, atlas_of, first_seed, require_map
from campaigns.maps.models import MapCell, MapSeed
from campaigns.maps.rules import globe
from campaigns.maps.rules.legend import Terrain
from campaigns.worlds.models import Planet
from campaigns.worlds.selectors import PLANETS
from core.access.claims import Right
from core.journal.change import Change, editing
from core.outcome import Done
from core.users.models import User


@contextmanager
def mapping(actor: User, planet_id: UUID) -> Iterator[tuple[Change, Planet]]:
    """Begin a change to a map. If it writes anything, the map keeps its present seed from then on."""
    with editing(actor, PLANETS, planet_id, Right.RUN) as (change, planet):
        require_map(planet)
        yield change, planet
        if change.wrote and not MapSeed.objects.filter(planet=planet).exists():
            change.create(MapSeed(planet=planet, seed=first_seed(planet)))


def generate(*, actor: User, planet_id: UUID, seed: str = "") -> Done[Atlas]:
    """Generate other continents, from a `seed` or at random. Paint, labels and pins stay."""
    with mapping(actor, planet_id) as (change, planet):
        seed = seed or secrets.token_hex(3)
        if stored := MapSeed.objects.filter(planet=planet).first():
            change.update(stored, seed=seed)
        else:
            change.create(MapSeed(planet=planet, seed=seed))
        if change.wrote:
            change.describe(f"{planet} gets new terrain, from the seed “{seed}”")
    return change.done(atlas_of(change.viewer, planet))


def paint(*, actor: User, planet_id: UUID, cells: Sequence[str], terrain: Terrain | None = None) -> Done[Atlas]:
    """Paint one stroke. Without a `terrain`, its cells go back to what was generated."""
    with mapping(actor, planet_id) as (change, planet):
        known = atlas_of(change.viewer, planet).advice
        if changed := _mark(change, planet, cells, terrain=terrain.key if terrain else ""):
            where = changed[0] if len(changed) == 1 else f"{len(changed)} cells"
            done = f"{terrain.name} is painted on" if terrain else "Paint is taken off"
            change.describe(f"{done} {where} of {planet}")
        atlas = atlas_of(change.viewer, planet)
        # Said once, and not again with every stroke.
        change.warn(*(each for each in atlas.advice if each.rule not in {old.rule for old in known}))
    return change.done(atlas)


def clear(*, actor: User, planet_id: UUID) -> Done[Atlas]:
    """Take all paint off. Labels and pins stay."""
    return paint(actor=actor, planet_id=planet_id, cells=list(globe.cells()))


def label(*, actor: User, planet_id: UUID, cell: str, label: str) -> Done[Atlas]:
    """Label a cell, for all who see the map. An empty `label` removes it."""
    with mapping(actor, planet_id) as (change, planet):
        if _mark(change, planet, [cell], label=label):
            change.describe(f"{cell} of {planet} " + (f"is labelled “{label}”" if label else "loses its label"))
    return change.done(atlas_of(change.viewer, planet))


def _mark(change: Change, planet: Planet, cells: Iterable[str], **values: str) -> list[str]:
    """Set the terrain or label of cells, keeping rows only for those that have either. Gives those that changed."""
    stored = {row.cell: row for row in MapCell.objects.filter(planet=planet)}
    new, edited, emptied = [], [], []
    for cell in dict.fromkeys(cells):
        row = stored.get(cell)
        before = {"terrain": row.terrain if row else "", "label": row.label if row else ""}
        after = before | values
        if after == before:
            continue
        if row is None:
            new.append(MapCell(planet=planet, cell=cell, **after))
        elif any(after.values()):
            edited.append(row)
        else:
            emptied.append(row)
    change.create_all(new)
    change.update_all((row, values) for row in edited)
    change.delete_all(emptied)
    return [row.cell for row in (*new, *edited, *emptied)]
