"""Designs of our own invention, so that a battle needs no files."""

from dataclasses import dataclass

from combat.designs.rules.blueprint import Blueprint, Fitting, Layout, Section
from combat.designs.rules.equipment import fitting_named
from combat.designs.rules.frames import sections_of, sort_of
from combat.designs.rules.weapons import DATA
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class StockDesign:
    key: str
    blueprint: Blueprint
    year: int
    about: str

    @property
    def name(self) -> str:
        return self.blueprint.name

    @property
    def sort(self) -> str:
        return sort_of(self.blueprint.layout, self.blueprint.tons, clan=self.blueprint.clan)


def _fitted(row: Row) -> tuple[str, list[Fitting]]:
    fitting = fitting_named(row["item"], Section(row["section"]), rear=row.flag("rear"))
    return row["design"], [fitting] * row.integer("count")


_FITTED = read_table(DATA / "stock_fittings.csv", _fitted)


def _design(row: Row) -> StockDesign:
    layout, clan = Layout(row["layout"]), row.flag("clan")
    blueprint = Blueprint(
        row["chassis"],
        row["model"],
        layout,
        tons=row.integer("tons"),
        walk=row.integer("walk"),
        jump=row.integer("jump"),
        heat_sinks=row.integer("heat_sinks"),
        squad_armor=row.integer("squad_armor"),
        armor=dict(zip(sections_of(layout), map(int, row["armor"].split()), strict=True)),
        fittings=tuple(fitting for key, fittings in _FITTED if key == row["key"] for fitting in fittings),
        clan=clan,
        double_sinks=clan,
        omni=clan,
    )
    return StockDesign(row["key"], blueprint, row.integer("year"), row["about"])


STOCK = Catalogue("stock design", read_table(DATA / "stock.csv", _design))
