"""The figures of weapons and armor, read as people write them."""

import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.gear.rules.book import Damage
from core.web import fields

TOP_RATING = 10
NUMBERS = {"oneOf": [{"type": "array", "items": {"type": "integer"}}, {"type": "string"}]}
DAMAGE_CODE = re.compile(r"[0-9]{1,2}[MBEXS]/[0-9]{1,4}[ABCDS]{0,5}")


@extend_schema_field({"oneOf": [{"type": "string", "example": "2M/4"}, {"type": "object"}]})
class DamageCode(serializers.Field[Damage, object, str, Any]):
    """As printed, or in the parts that replies give."""

    def to_internal_value(self, data: object) -> Damage:
        if isinstance(data, dict) and data.keys() <= {"ap", "type", "bd", "subduing"}:
            data = f"{data.get('ap')}{data.get('type', 'M')}/{data.get('bd')}{'D' if data.get('subduing') else ''}"
        if isinstance(data, str) and DAMAGE_CODE.fullmatch(code := "".join(data.upper().split())):
            return Damage.printed(code)
        raise serializers.ValidationError(
            "Write it like 2M/4 or 1S/3CD: the AP, its type (M, B, E, X or S), the BD, and any of A, B, C, D and S."
        )


@extend_schema_field(NUMBERS)
class Ratings(serializers.Field[tuple[int, ...], object, list[int], Any]):
    """`[1, 0, 0, 1]` or "1/0/0/1"."""

    def __init__(self, against: str, lowest: int = 0, **kwargs: Any) -> None:
        super().__init__(help_text=against, **kwargs)
        self.against, self.lowest = against, lowest

    def to_internal_value(self, data: object) -> tuple[int, ...]:
        parts = re.split(r"[\s/,]+", data.strip()) if isinstance(data, str) else data
        if not isinstance(parts, list) or len(parts) != len(self.against.split("/")):
            raise serializers.ValidationError(f"Give a number for each of {self.against}, with slashes between.")
        return tuple(map(fields.Whole(self.lowest, TOP_RATING).to_internal_value, parts))
