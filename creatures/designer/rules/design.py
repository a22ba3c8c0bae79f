"""A species on the drawing board: its block, and which of the figures in it were set by hand."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from decimal import Decimal
from typing import Any

from characters.gear.rules.book import Damage, DamageType
from creatures.blocks.rules import figures
from creatures.blocks.rules.block import GAITS, Block, Form, Speeds
from creatures.blocks.rules.book import ATTRIBUTES, SIZES, Size
from creatures.species.rules import Locomotion

FIGURES = ("attack", "mass_kg", "bar", "camouflage", *GAITS)
GAITS_OF = {
    Locomotion.LAND: ("walk", "run", "sprint"),
    Locomotion.WATER: ("cruise", "flank"),
    Locomotion.AMPHIBIOUS: ("walk", "run", "sprint", "cruise"),
    Locomotion.ROOTED: (),
}
ORDINARY_ANIMAL = {"RFL": 5, "DEX": 2, "INT": 2, "WIL": 4, "EDG": 1}


@dataclass(frozen=True, slots=True)
class Design:
    block: Block
    locomotion: Locomotion = Locomotion.LAND
    # By their names in `FIGURES`. A speed of 0 takes that gait away.
    by_hand: Mapping[str, Any] = field(default_factory=dict)

    @property
    def gaits(self) -> tuple[str, ...]:
        """Those that the book gives it. A flier only walks on the ground."""
        usual = GAITS_OF[self.locomotion]
        if self.block.has("flight"):
            return (*(gait for gait in usual if gait not in ("run", "sprint")), "fly")
        return usual

    @property
    def by_the_book(self) -> dict[str, Any]:
        block = self.block
        speeds = {gait: Decimal(figures.SPEEDS[gait](block).value if gait in self.gaits else 0) for gait in GAITS}
        if "sprint" in self.gaits and "run" in self.by_hand:
            speeds["sprint"] = 2 * self.by_hand["run"]
        return {
            "attack": figures.top_attack(block),
            "mass_kg": figures.top_mass(block),
            "bar": figures.hide(block).bar,
            "camouflage": figures.CAMOUFLAGE[block.level("camouflage")],
            **speeds,
        }

    def settled(self) -> "Design":
        """With the block's figures brought up to date."""
        final = self.by_the_book | dict(self.by_hand)
        speeds = Speeds(**{gait: final.pop(gait) or None for gait in GAITS})
        return replace(self, block=replace(self.block, speeds=speeds, **final))


def figures_in(block: Block) -> dict[str, Any]:
    speeds = {gait: speed or Decimal(0) for gait, speed in asdict(block.speeds).items()}
    return {name: speeds[name] if name in speeds else getattr(block, name) for name in FIGURES}


def stored(block: Block, locomotion: Locomotion, by_hand: list[str]) -> Design:
    return Design(block, locomotion, {name: value for name, value in figures_in(block).items() if name in by_hand})


def as_printed(block: Block) -> Design:
    """Every figure that it has is held as it stands, and so is the lack of one that the formulas would give."""
    if block.speeds.cruise:
        locomotion = Locomotion.AMPHIBIOUS if block.speeds.walk else Locomotion.WATER
    else:
        locomotion = Locomotion.LAND if block.speeds.walk else Locomotion.ROOTED
    usual = Design(block, locomotion).by_the_book
    held = {name: value for name, value in figures_in(block).items() if _is_set(value) or _is_set(usual[name])}
    return Design(block, locomotion, held)


def _is_set(figure: object) -> bool:
    return any(figure) if isinstance(figure, tuple) else bool(figure)


def blank(size: Size = SIZES["medium"], form: Form = Form.ANIMAL) -> Design:
    """Something ordinary for its size, to be changed. `consequences.revised` gives it its form."""
    body = (size.least_bod + (size.most_bod or size.least_bod)) // 2
    scores = {"BOD": body} if form is Form.PLANT else {"STR": body, "BOD": body, **ORDINARY_ANIMAL}
    attributes = {key: scores.get(key, 0) for key in ATTRIBUTES}
    return Design(Block("New species", size, attributes, Damage(0, DamageType.MELEE, 0), Decimal(0))).settled()
