"""The classes of society, as they bear on what to wear."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from characters.stats.rules import refs
from characters.stats.rules.refs import Ref
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class SocialClass:
    key: str
    name: str
    level: int
    price_times: Decimal
    check_modifier: int
    skill: Ref  # that knows what to wear
    levels_per_point: int  # of penalty, at its occasions

    @property
    def tag(self) -> str:
        """What marks an item as an outfit of this class."""
        return f"dress: {self.key}"

    @property
    def outfit_key(self) -> str:
        return f"outfit-{self.key}"


def _social_class(row: Row) -> SocialClass:
    return SocialClass(
        key=row["key"],
        name=row["name"],
        level=row.integer("level"),
        price_times=Decimal(row["price_times"]),
        check_modifier=row.integer("check_modifier"),
        skill=refs.skill(row["skill"]),
        levels_per_point=row.integer("levels_per_point"),
    )


SOCIAL_CLASSES = Catalogue(
    "social class", read_table(Path(__file__).parent.parent / "data" / "social_classes.csv", _social_class)
)
