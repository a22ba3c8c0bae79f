"""Homebrew made in a line, with or without a database."""

import io

from characters.homebrew.rules.brewing import Brewery
from characters.homebrew.rules.kinds import KINDS
from core.rulebook.house import HouseRules

RAILGUN = {"ap": "6", "bd": "5", "ranges": "20/80/200/500", "shots": "4", "cost": "900", "mass_kg": "6"}


def brewed(*rows):
    """Each row is a kind, a name and cells, which may include `banned`."""
    brewery = Brewery(())
    for kind, name, cells in rows:
        figures = {key: cell for key, cell in cells.items() if key != "banned"}
        brewery.put(brewery.draft(KINDS[kind], name, figures, banned=cells.get("banned", False)))
    for brew in brewery.brews.values():
        brewery.read(brew)
    return brewery


def house_of(*rows):
    homebrew = brewed(*rows).homebrew
    return HouseRules({}, lambda: homebrew)


def file(content, name="homebrew.csv"):
    made = io.BytesIO(content.encode() if isinstance(content, str) else content)
    made.name = name
    return made
