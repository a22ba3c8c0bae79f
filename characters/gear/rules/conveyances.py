"""The figures of a vehicle in the catalogue."""

from dataclasses import dataclass

from core.rulebook.tables import Row


@dataclass(frozen=True, slots=True)
class Conveyance:
    armor: tuple[int, ...]  # points at the front, side and rear, then on any turret or rotor
    bar: int
    cruise_kph: int
    flank_kph: int
    range_km: int = 0  # 0 for no limit
    fuel: str = ""
    fuel_kg: int = 0
    crew: int = 1
    passengers: int = 0
    cargo_kg: int = 0
    armament: str = ""  # in words, with mounts and shots
    # What its legality is worked out from.
    unit: str = ""
    parts: tuple[str, ...] = ()
    fire_control: str = ""
    weapons: tuple[str, ...] = ()  # the keys of items


def conveyance(row: Row) -> Conveyance:
    return Conveyance(
        armor=tuple(map(int, row.split("armor", "/"))),
        bar=row.integer("bar"),
        cruise_kph=row.integer("cruise_kph"),
        flank_kph=row.integer("flank_kph"),
        range_km=row.integer("range_km", 0),
        fuel=row["fuel"],
        fuel_kg=row.integer("fuel_kg", 0),
        crew=row.integer("crew"),
        passengers=row.integer("passengers"),
        cargo_kg=row.integer("cargo_kg"),
        armament=row["armament"],
        unit=row["unit"],
        parts=row.split("parts"),
        fire_control=row["fire_control"],
        weapons=row.split("weapons"),
    )
