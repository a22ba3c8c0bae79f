"""What a body is like to stand on."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from campaigns.worlds.rules.book import CONDITIONS, FEATURES, HOUSE_SURFACES, NONE, Conditions, Feature, Star, row_at
from campaigns.worlds.rules.kinds import LIFE_ZONE, Body, Life, in_words
from campaigns.worlds.rules.steps import YES_OR_NO, Step, Worksheet
from core.dice.modifiers import Modifier
from core.places.rules import Composition, Pressure
from core.rounding import nearest

ONE_G_KM = 13_000
FEATURE_FROM = 11
LIVABLE = (Pressure.THIN, Pressure.STANDARD, Pressure.HIGH)
HOUSE = "A house value: the book details only terrestrials."
SKIPPED = "Skipped in a vacuum."

DIAMETER = Step("diameter_km", "Diameter", unit=" km")
GRAVITY = Step("gravity", "Gravity", unit=" G")
PRESSURE = Step("pressure", "Pressure", {each: in_words(each) for each in Pressure})
IN_FULL = Step("in_full", "Roll on in a vacuum", YES_OR_NO)
COMPOSITION = Step("composition", "Composition", {each: in_words(each) for each in Composition})
TEMPERATURE = Step("temperature_c", "At the equator", unit=" °C")
WATER = Step("water_percent", "Surface water", unit="%")
LIFE = Step("life", "Highest life", {each: in_words(each) for each in Life})
HAS_FEATURE = Step("has_feature", "Anything special", YES_OR_NO)
FEATURE = Step("feature", "Special feature", {each.key: each.name for each in FEATURES})
MOONS = Step("moons", "Moons")
HABITABLE = Step("habitable", "Habitable", YES_OR_NO)
STEPS = (
    *(DIAMETER, GRAVITY, PRESSURE, IN_FULL, COMPOSITION, TEMPERATURE, WATER, LIFE),
    *(HAS_FEATURE, FEATURE, MOONS, HABITABLE),
)


@dataclass(frozen=True, slots=True)
class Surface:
    diameter_km: int | None
    gravity: Decimal
    pressure: Pressure
    composition: Composition | None
    temperature_c: int | None
    water_percent: int
    life: Life
    feature: Feature
    moons: int
    habitable: bool

    @property
    def band(self) -> str:
        """That of the table's nearest temperature."""
        if (degrees := self.temperature_c) is None:
            return ""
        return min(CONDITIONS.values(), key=lambda row: abs(row.temperature_c - degrees)).band


def temperature_at(equator_c: int, latitude: int) -> int:
    """Five degrees cooler for every fifteen of latitude."""
    return equator_c - nearest(Fraction(abs(latitude), 3))


def diameter_for(roll: int) -> int:
    return 8000 + 1000 * roll


def moons_for(roll: int) -> int:
    return max(0, roll // 3 - 1)


def gravity_of(diameter_km: int) -> Decimal:
    return Decimal(nearest(Fraction(diameter_km * 100, ONE_G_KM))).scaleb(-2)


def surface_of(sheet: Worksheet, star: Star, slot: int, body: Body) -> Surface:
    rolled = body is Body.TERRESTRIAL
    diameter, gravity, pressure = _rolled_bulk(sheet) if rolled else _house_bulk(sheet, body)
    if rolled and (pressure is not Pressure.VACUUM or sheet.given(IN_FULL, False, "The next steps are optional.")):
        composition, temperature, water, life = _rolled_climate(sheet, star, slot, pressure)
    else:
        composition, temperature, water, life = _no_climate(sheet, pressure, SKIPPED if rolled else HOUSE)
    if rolled and sheet.roll(HAS_FEATURE, 2, lambda roll: roll >= FEATURE_FROM, why=f"On {FEATURE_FROM} or more."):
        feature = sheet.roll(FEATURE, 2, lambda roll: _row(roll).feature.key)
    else:
        feature = sheet.given(FEATURE, NONE)
    if rolled:
        moons = sheet.roll(MOONS, 2, moons_for, why="A third of the roll, less one.")
    else:
        moons = sheet.given(MOONS, 0, "The book has no roll for this body.")
    fit = rolled and slot in LIFE_ZONE and pressure in LIVABLE and composition is not Composition.TOXIC
    habitable = sheet.given(HABITABLE, fit, "Takes the life zone, bearable pressure and air that is not toxic.")
    return Surface(
        diameter, gravity, pressure, composition, temperature, water, life, FEATURES[feature], moons, habitable
    )


def _row(roll: int) -> Conditions:
    return row_at(CONDITIONS, roll)


def _rolled_bulk(sheet: Worksheet) -> tuple[int | None, Decimal, Pressure]:
    diameter = sheet.roll(DIAMETER, 1, diameter_for, why="8,000 km and 1,000 for each pip.")
    gravity = sheet.given(GRAVITY, str(gravity_of(diameter)), f"The diameter over {ONE_G_KM:,} km.")
    return diameter, Decimal(gravity), Pressure(sheet.roll(PRESSURE, 2, lambda roll: _row(roll).pressure))


def _house_bulk(sheet: Worksheet, body: Body) -> tuple[int | None, Decimal, Pressure]:
    usual = HOUSE_SURFACES[body]
    diameter = sheet.given(DIAMETER, usual.diameter_km, HOUSE)
    gravity = sheet.given(GRAVITY, usual.gravity, HOUSE)
    return diameter, Decimal(gravity), Pressure(sheet.given(PRESSURE, usual.pressure, HOUSE))


Climate = tuple[Composition | None, int | None, int, Life]


def _rolled_climate(sheet: Worksheet, star: Star, slot: int, pressure: Pressure) -> Climate:
    sun = Modifier(f"{star.name} star", star.habitability)
    composition = None
    if pressure is not Pressure.VACUUM:
        composition = Composition(sheet.roll(COMPOSITION, 2, lambda roll: _row(roll).composition, sun))
    orbit = Modifier(f"Slot {slot}", slot - 3)
    thick = Modifier("Thick air", -1 if pressure in (Pressure.HIGH, Pressure.VERY_HIGH) else 0)
    temperature = sheet.roll(TEMPERATURE, 2, lambda roll: _row(roll).temperature_c, orbit, thick, why="Low is hot.")
    water = sheet.roll(WATER, 2, lambda roll: _row(roll).water_percent, sun)
    barren = pressure is Pressure.VACUUM or not water

    def highest(roll: int) -> Life:
        life = _row(roll).life
        return Life.NONE if barren and life is not Life.MICROBES else life

    life = sheet.roll(LIFE, 2, highest, sun, why="Only microbes live without air or water." if barren else "")
    return composition, temperature, water, Life(life)


def _no_climate(sheet: Worksheet, pressure: Pressure, why: str) -> Climate:
    airless = pressure is Pressure.VACUUM
    composition = None if airless else Composition(sheet.given(COMPOSITION, Composition.TOXIC, why))
    temperature, water = sheet.given(TEMPERATURE, None, why), sheet.given(WATER, 0, why)
    return composition, temperature, water, Life(sheet.given(LIFE, Life.NONE, why))
