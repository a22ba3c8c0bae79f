"""Fighters as a file. An entry passes the same checks as typed figures, and needs no armory to open."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from rest_framework import serializers

from combat.battlelords.armory.inputs import MOST_POINTS, MatrixFiguresInput
from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.inputs import (
    MOST_DAMAGE,
    ArrivingBattlelordInput,
    CarriedArmorInput,
    CarriedWeaponInput,
)
from combat.battlelords.fighters.kits import MOST_CARRIED
from combat.battlelords.fighters.models import Battlelord
from core.files.json_files import read_own_format
from core.files.uploads import Upload
from core.web import fields
from core.web.inputs import Data, Input

FORMAT = "musterbook-battlelords"
VERSION = 1
MOST_FIGHTERS = 200
SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


class Filed(Input):
    """Nothing stands behind a file to give what it leaves out."""

    needed: tuple[str, ...] = ()

    def get_fields(self) -> dict[str, Any]:
        found = super().get_fields()
        for name in self.needed:
            found[name].required = True
        return found


def _many(child: Input, most: int | None = None) -> Any:
    return serializers.ListSerializer(child=child, required=False, max_length=most)


def _points() -> fields.Whole:
    return fields.Whole(0, MOST_DAMAGE)


class FiledWear(Input):
    location = fields.Option(Location)
    integrity = fields.Whole(0, MOST_POINTS)
    absorption = fields.Whole(0, MOST_POINTS)


class FiledArmor(Filed, CarriedArmorInput):
    needed = ("name", "threshold")
    wear = _many(FiledWear())

    def validate_wear(self, wear: list[Data]) -> list[Data]:
        if len({each["location"] for each in wear}) < len(wear):
            raise serializers.ValidationError("A location is listed twice.")
        return wear


class FiledWeapon(Filed, CarriedWeaponInput):
    needed = ("name", "type", "system_shock", "damage")

    def validate(self, attrs: Data) -> Data:
        if (attrs.get("rounds") or 0) > (attrs.get("quantity") or 0):
            raise serializers.ValidationError({"rounds": "That is more than its quantity."})
        return attrs


class FiledMatrix(Filed, MatrixFiguresInput):
    needed = ("name", "generation_time", "range_m")


class FiledCritical(Input):
    location = fields.Option(Location)
    effect = fields.Line(allow_blank=True)
    penalty = fields.Whole(-999, 999)
    treated = serializers.BooleanField()


class FiledHit(Input):
    cause = fields.Line(allow_blank=True)
    location = fields.Option(Location)
    damage = _points()
    deflected = _points()
    absorbed = _points()
    integrity_lost = _points()
    body_damage = _points()
    temporary_damage = _points()
    critical = serializers.BooleanField()
    effect = fields.Line(allow_blank=True)
    knocked_out = serializers.BooleanField()
    killed = serializers.BooleanField()


class FiledFighter(Filed, ArrivingBattlelordInput):
    needed = ("name", "body_points")
    odd_blows = fields.Whole(0, 9, required=False)
    power_spent_on = fields.Day(required=False, allow_null=True)
    injected_on = fields.Day(required=False, allow_null=True)
    weapons = _many(FiledWeapon(), MOST_CARRIED)
    armor = _many(FiledArmor(), MOST_CARRIED)
    matrices = _many(FiledMatrix(), MOST_CARRIED)
    criticals = _many(FiledCritical())
    hits = _many(FiledHit())


def entry_of(row: Battlelord) -> Data:
    """For a row of `FIGHTERS`. Its hits come oldest first."""
    return _cells(
        FiledFighter,
        row,
        skills={skill.name: skill.level for skill in row.skills.all()},
        survival=dict(sorted((each.hazard, each.chance) for each in row.survivals.all())),
        weapons=[_cells(FiledWeapon, each) for each in row.weapons.all()],
        armor=[_cells(FiledArmor, piece, wear=_wear(row, piece.pk)) for piece in row.armor.all()],
        matrices=[_cells(FiledMatrix, each) for each in row.matrices.all()],
        criticals=[_cells(FiledCritical, each) for each in row.criticals.all()],
        hits=[_cells(FiledHit, each) for each in reversed(row.hits.all())],
    )


def written(rows: Iterable[Battlelord]) -> bytes:
    data = {"format": FORMAT, "version": VERSION, "fighters": [entry_of(row) for row in rows]}
    return json.dumps(data, ensure_ascii=False, indent=2, default=str).encode()


def recognises(upload: Upload) -> bool:
    """Without parsing it, so that a damaged file still comes here to have its fault named."""
    return not upload.is_zip and bool(SIGNATURE.search(upload.text if upload.head.startswith("{") else upload.head))


def read(upload: Upload) -> Iterator[Data]:
    entries = read_own_format(upload, FORMAT, VERSION, "fighters", MOST_FIGHTERS)
    for place, entry in enumerate(entries, 1):
        try:
            yield FiledFighter.read(entry if isinstance(entry, dict) else [])
        except serializers.ValidationError as error:
            raise upload.problem(f"Fighter {place}{_first_fault(error.detail)}") from None


def _first_fault(detail: Any) -> str:
    """Such as ", weapons 2, damage: Write dice as…"."""
    if isinstance(detail, str):
        return f": {detail}"
    steps = detail.items() if isinstance(detail, dict) else enumerate(detail)
    key, inner = next(step for step in steps if step[1])
    if isinstance(inner, str) or key == "non_field_errors":
        return _first_fault(inner)
    return (f" {key + 1}" if isinstance(key, int) else f", {key}") + _first_fault(inner)


def _wear(row: Battlelord, armor_id: object) -> list[Data]:
    worn = sorted((each for each in row.wear.all() if each.armor_id == armor_id), key=lambda each: each.location)
    return [_cells(FiledWear, each) for each in worn]


def _cells(shape: type[Input], row: object, **parts: Any) -> Data:
    return {name: getattr(row, name) for name in shape._declared_fields if name not in parts} | parts
