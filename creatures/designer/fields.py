"""The parts of a stat block, read as people write them."""

import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.gear.fields import NUMBERS, TOP_RATING
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES as HUMAN_ATTRIBUTES
from core.errors import Invalid
from core.rulebook import names
from core.web import fields
from creatures.blocks.rules.book import ATTRIBUTES, SKILLS, TRAITS

# The book sets no limit to a score. These keep what is worked out from one within its column.
MOST_BULK, MOST_SCORE = 10_000, 1_000
MOST_CREATURES = 1_000_000
TOP_SKILL = 10


@extend_schema_field(NUMBERS)
class PackSize(serializers.Field[tuple[int, ...], object, list[int], Any]):
    """`[4, 12]`, "4-12" or "4 to 12"."""

    def to_internal_value(self, data: object) -> tuple[int, ...]:
        parts = re.split(r"[-–/]|to", data) if isinstance(data, str) else data
        if not isinstance(parts, list) or len(parts) > 2:
            raise serializers.ValidationError("Give the fewest and the most, such as 4-12.")
        sizes = [fields.Whole(1, MOST_CREATURES).to_internal_value(part) for part in parts]
        if sizes != sorted(sizes):
            raise serializers.ValidationError("The fewest comes first, and then the most.")
        return (sizes[0], sizes[-1]) if sizes else ()


class ByEntry(fields.ByName):
    """A mapping from names in the book, given back under their keys."""

    def entry(self, name: str, value: Any) -> tuple[str, Any]:
        raise NotImplementedError

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for name, given in super().to_internal_value(data).items():
            try:
                key, value = self.entry(name, given)
                if key in entries:
                    raise Invalid(f"“{name}” is given twice.")
            except Invalid as error:
                raise serializers.ValidationError({name: [error.message]}) from None
            entries[key] = value
        return entries


class Scores(ByEntry):
    child = fields.Whole(0, MOST_BULK)

    def entry(self, name: str, value: int) -> tuple[str, int]:
        key = HUMAN_ATTRIBUTES.find(name).key
        if key not in ATTRIBUTES:
            raise Invalid(f"Creatures have no {key}.")
        if key not in ("STR", "BOD") and value > MOST_SCORE:
            raise Invalid(f"It must be from 0 to {MOST_SCORE:,}.")
        return key, value


class TraitLevels(ByEntry):
    """0 or null takes a trait away. A flaw's level may have its minus sign."""

    child = fields.Whole(-TOP_RATING, TOP_RATING, allow_null=True)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, list) and all(isinstance(name, str) for name in data):
            data = dict.fromkeys(data, 1)
        elif isinstance(data, dict):
            data = {name: int(level) if isinstance(level, bool) else level for name, level in data.items()}
        return super().to_internal_value(data)

    def entry(self, name: str, value: int | None) -> tuple[str, int]:
        kind, level = TRAITS.find(name), value or 0
        if kind.human or kind.key == "poor-smell":
            # A person pays several points for some that a creature simply has or lacks.
            level = min(abs(level), 1) if kind.top_level == 1 else abs(level)
        if not 0 <= level <= kind.top_level:
            levels = f"levels from 1 to {kind.top_level}" if kind.top_level > 1 else "no levels, so give it as 1"
            raise Invalid(f"{kind.name} has {levels}.")
        return kind.key, level


class TraitDetails(ByEntry):
    child = fields.Line(allow_blank=True)

    def entry(self, name: str, value: str) -> tuple[str, str]:
        return TRAITS.find(name).key, value


class SkillLevels(ByEntry):
    """Null is untrained, and so is a negative level, which the core book prints for a skill that a creature lacks."""

    child = fields.Whole(-TOP_SKILL, TOP_SKILL, allow_null=True)

    def entry(self, name: str, value: int | None) -> tuple[str, int | None]:
        return skill_key(name), None if value is None or value < 0 else value


def skill_key(name: str) -> str:
    if own := SKILLS.get(name):
        return own.key
    try:
        human = refs.skill(name)
    except Invalid:
        raise names.unknown("skill", name, (*(each.name for each in SKILLS), *refs.skill_names())) from None
    if own := SKILLS.get(human.base_name):
        raise Invalid(f"A creature's {own.name} has no subskills.")
    if human.is_open:
        raise Invalid(f"{human.base_name} needs a subskill after a slash.")
    return human.name
