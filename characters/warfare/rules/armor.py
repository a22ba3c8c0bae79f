"""Personal armor as a platoon of conventional infantry has it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from characters.gear.rules.book import ARMORED_TYPES, Armor, Item
from characters.gear.rules.kit import encumbrance_of
from characters.health.rules.anatomy import BodyPart
from characters.health.rules.armor import best_plate
from characters.sheet.rules import Sheet
from characters.warfare.rules.house import LESSER_STEALTH
from core.rounding import nearest
from core.rulebook.house import HouseRules

BAR_PER_DIVISOR, LEAST_DIVISOR = 10, Decimal("0.5")
KNOWN_RATING = 6
IR_BY_RANGE, CAMO_BY_MP = (1, 1, 2, 3), (3, 2, 1, 0, 0)
NO_BAR, NO_STEALTH = (0, 0, 0, 0), (0, 0, 0)


@dataclass(frozen=True, slots=True)
class InfantryArmor:
    pieces: tuple[str, ...]  # those over the torso
    bar: tuple[int, ...]
    encumbering: bool
    sealed: bool
    ecm: int
    ir: int
    camo: int
    house: HouseRules

    @property
    def divisor(self) -> Decimal:
        return Decimal(nearest(Fraction(sum(self.bar), BAR_PER_DIVISOR))) or LEAST_DIVISOR

    @property
    def code(self) -> str:
        return f"{self.divisor}{'E' * self.encumbering}"

    @property
    def ir_to_hit(self) -> tuple[int, ...]:
        return self._to_hit(IR_BY_RANGE, self.ir)

    @property
    def camo_to_hit(self) -> tuple[int, ...]:
        return self._to_hit(CAMO_BY_MP, self.camo)

    def _to_hit(self, known: Sequence[int], rating: int) -> tuple[int, ...]:
        scaled = self.house[LESSER_STEALTH] == "scaled"
        share = Fraction(rating, KNOWN_RATING) if scaled else Fraction(rating >= KNOWN_RATING)
        return tuple(int(each * share) for each in known)


def convert(item: Item, armor: Armor, house: HouseRules, bar: Sequence[int] | None = None) -> InfantryArmor:
    """`bar` is what wear has left of an owned piece's."""
    if not _covers_torso(armor.coverage):
        return _made([], NO_BAR, [item], house)
    return _made([item.name], bar or armor.bar, [item], house)


def worn(sheet: Sheet) -> InfantryArmor:
    """As in a fight, layers do not add up: the best counts against each kind of damage. So do dermal implants."""
    plates = [plate for plate in sheet.body.armor if _covers_torso(plate.coverage)]
    bar = [best_plate(plates, BodyPart.CHEST, against)[1] for against in ARMORED_TYPES]
    items = [held.item for held in sheet.worn_armor]
    made = _made([plate.name for plate in plates], bar, items, sheet.profile.house)
    return replace(made, camo=skin[-1]) if (skin := sheet.dermal_camouflage) else made


def _covers_torso(coverage: Sequence[str]) -> bool:
    return bool({"torso", "full"} & set(coverage))


def _made(pieces: Sequence[str], bar: Sequence[int], items: Sequence[Item], house: HouseRules) -> InfantryArmor:
    stealths = [item.armor.stealth for item in items if item.armor and _covers_torso(item.armor.coverage)]
    ecm, ir, camo = map(max, zip(NO_STEALTH, *stealths, strict=True))
    return InfantryArmor(
        pieces=tuple(pieces),
        bar=tuple(bar),
        encumbering=any(map(encumbrance_of, items)),
        sealed=any("sealed" in item.tags for item in items),
        ecm=ecm,
        ir=ir,
        camo=camo,
        house=house,
    )
