"""A suit's figures in words, for the page, the API and paper alike."""

from collections.abc import Iterator

from characters.suits.rules import handling
from characters.suits.rules.suit import MEDIPACKS, Battlesuit, Fitting, Slot
from core.dice.roller import SIDES

CRITICALS = (
    "When a hit costs armor, roll 2D6 and add the points lost: one slot is hit at 10, and two at 12. At 14 a head or a "
    "limb is blown off, or three slots of the body are hit. An empty slot wounds the wearer."
)


def die_of(suit: Battlesuit, slot: Slot) -> str:
    """What picks it. A quad's front body takes two dice."""
    if len(suit.blocks[slot.area].slots) <= SIDES:
        return str(slot.number)
    return f"1–3, {slot.number}" if slot.number <= SIDES else f"4–6, {slot.number - SIDES}"


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (rest, "min")) if count)


def sort_of(suit: Battlesuit) -> str:
    return f"{suit.grade.label}, {'Clan' if suit.clan else 'Inner Sphere'} {'quad' if suit.quad else 'biped'}"


def movement_of(suit: Battlesuit) -> str:
    return ", ".join(f"{name} {metres} m" for name, metres in handling.speeds(suit).items())


def figures_of(fitting: Fitting) -> str:
    if not fitting.damage:
        return f"Keeps {fitting.capacity} slots for a weapon" if fitting.capacity else ""
    shots = [f"{fitting.shots_left} of {fitting.shots} shots"] if fitting.shots else []
    burst = [f"bursts of {fitting.burst}"] if fitting.burst else []
    return ", ".join([str(fitting.damage), f"{'/'.join(map(str, fitting.ranges))} m", *burst, *shots])


def built_in(suit: Battlesuit) -> Iterator[tuple[str, str]]:
    outfit = suit.outfit
    yield "Sensors", ", ".join(outfit.sensors)
    yield "Radio", outfit.radio
    sealing = ["HarJel seals breaches"] * outfit.harjel + ["adapted for space"] * suit.space_adapted
    yield "Air", ", ".join([f"{suit.air_hours} hours" if suit.air_hours else "None: it is open", *sealing])
    if any(suit.stealth):
        yield "Stealth", f"E/I/C {'/'.join(map(str, suit.stealth))}"
    if outfit.medipack:
        yield "Medical", f"{MEDIPACKS} × {outfit.medipack.name}, {suit.doses_left} doses left"
    hands = "armored gloves, which can use carried weapons" if suit.gloves and not suit.quad else "no carried weapons"
    yield "Melee", f"{suit.punch}; {hands}"
