"""Each figure of a design, with what the book would make it and why."""

from dataclasses import dataclass, replace
from decimal import Decimal

from core.dice.modifiers import Modifiers
from core.spelling import number
from creatures.blocks.rules import figures
from creatures.blocks.rules.block import GAITS
from creatures.designer.rules.design import Design, figures_in
from creatures.designer.rules.guidelines import slashed
from creatures.species.rules import Locomotion

LABELS = {"mass_kg": "Mass, kg", "bar": "Armor, M/B/E/X", "camouflage": "Camouflage, E/I/C"}
CAMOUFLAGE_KINDS = (
    "It has no Camouflage trait.",
    "Camouflage 1 is fixed coloring, which works where the terrain matches it.",
    "Camouflage 2 changes with its surroundings.",
    f"Camouflage 3 fools other senses. This one hides its heat: set any by hand, each up to {figures.MOST_CAMOUFLAGE}.",
)


@dataclass(frozen=True, slots=True)
class Working:
    key: str
    label: str
    value: str
    by_the_book: str
    by_hand: bool
    terms: Modifiers
    reason: str

    @property
    def field(self) -> str:
        """Where an edit sets it."""
        return f"speeds.{self.key}" if self.key in GAITS else self.key


def workings(design: Design) -> list[Working]:
    """Without the gaits that do not come into it."""
    usual, final = design.by_the_book, figures_in(design.block)
    may_surge = ("surge",) if design.locomotion is Locomotion.WATER else ()
    return [
        Working(
            key,
            LABELS.get(key, f"{key.title()}, m" if key in GAITS else key.title()),
            _spelled(value),
            _spelled(usual[key]),
            key in design.by_hand,
            *_why(design, key),
        )
        for key, value in final.items()
        if key not in GAITS or key in (*design.gaits, *design.by_hand, *may_surge)
    ]


def _spelled(figure: object) -> str:
    if isinstance(figure, Decimal):
        return number(figure)
    return slashed(figure) if isinstance(figure, tuple) else str(figure)


def _why(design: Design, key: str) -> tuple[Modifiers, str]:
    block = design.block
    match key:
        case "attack":
            parts = (("AP", figures.penetration(block)), ("BD", figures.base_damage(block)))
            terms = tuple(replace(term, label=f"{name}: {term.label}") for name, part in parts for term in part.terms)
            tires = " With no natural weapon it deals fatigue (D)." if figures.top_attack(block).subduing else ""
            return terms, f"This is the most that the book allows.{tires}"
        case "mass_kg":
            body = block.attributes["BOD"] or f"0, counted as {figures.LEAST_BOD_FOR_MASS},"
            return (), f"At most BOD {body} × {number(block.size.mass_factor)} kg for {block.size.name}."
        case "bar":
            return (), f"The most for Armor {block.level('armor')}, such as {figures.hide(block).example}."
        case "camouflage":
            return (), CAMOUFLAGE_KINDS[block.level("camouflage")]
        case "sprint" if "run" in design.by_hand and key in design.gaits:
            return (), f"Twice its run of {number(design.by_hand['run'])}."
    if key in design.gaits:
        return figures.SPEEDS[key](block).terms, "Metres in a turn. Set 0 by hand to take this gait away."
    return (), "The book's formulas give it no such speed."
