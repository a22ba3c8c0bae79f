"""The panel that the query of a fighter's page opens."""

from typing import Any

from django.http import QueryDict
from django.urls import reverse

from combat.battlelords.basics.rules.kinds import Hazard, WeaponType
from combat.battlelords.fighters.inputs import BattlelordOddsInput, GenerateMatrixInput
from combat.battlelords.fighters.kits import KITS
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import power, rolls
from combat.battlelords.fighters.rules.fighter import Fighter
from core.web.errors import collecting

TARGET = ("test", "skill", "hazard", "armor", "weapon", "bracket")


def panel_of(row: Battlelord, fighter: Fighter, query: QueryDict) -> dict[str, Any]:
    if "_roll" in query:
        return {"rolling": _roll(fighter, query)}
    if "_generate" in query:
        return {"generating": _generation(fighter, query)}
    return _editor(row, query.get("_edit", "")) if "_edit" in query else {}


def _roll(fighter: Fighter, query: QueryDict) -> dict[str, Any]:
    """Half-typed modifiers leave the odds standing without them."""
    target = {name: query[name] for name in TARGET if query.get(name)}
    panel: dict[str, Any] = {"target": target}
    with collecting() as problems:
        panel["plan"] = rolls.plan(fighter, **BattlelordOddsInput.read(target))
        panel["plan"] = rolls.plan(fighter, **BattlelordOddsInput.read_form(query))
    return panel | {"problems": problems}


def _generation(fighter: Fighter, query: QueryDict) -> dict[str, Any] | None:
    matrix = next((each for each in fighter.matrices if str(each.id) == query["_generate"]), None)
    if not matrix:
        return None
    boost = 0
    with collecting() as problems:
        boost = GenerateMatrixInput.read_form(query).get("boost", 0)
    return {
        "matrix": matrix,
        "cost": power.cost(fighter, matrix, boost),
        "extra": boost * matrix.boost,
        "advice": list(power.objections(fighter, matrix, boost)),
        "problems": problems,
    }


def _editor(row: Battlelord, chosen: str) -> dict[str, Any]:
    for kit in KITS:
        for thing in getattr(row, kit.rack.plural).all():
            if str(thing.pk) == chosen:
                noun = kit.rack.noun
                editor = {
                    "thing": thing,
                    "fields": f"combat/battlelords/armory/_{noun}_fields.html",
                    "save": reverse(f"carried-{noun}-edit", args=[thing.pk]),
                    "remove": reverse(f"carried-{noun}-remove", args=[thing.pk]),
                }
                return {"editor": editor, "weapon_types": list(WeaponType), "hazards": list(Hazard)}
    return {}
