from fractions import Fraction

from combat.battles.rules.turn import Cover
from combat.designs.rules.blueprint import Kind
from combat.gunnery.rules import close, clusters, criticals, fire, locations, target_number, telling
from combat.gunnery.rules.close import Blow
from combat.gunnery.rules.house import CLUSTERS, JAMS, SHAKEN_AND_HURT
from combat.gunnery.rules.throw import DAMAGE_CODES, EVERY_THROW, FACES, PENETRATION, Band, Throw
from combat.machines.rules.crew import Quality
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import percent, signed

TABLES = Tables(Topic.MECHS, __file__)

BLOW_NOTES = {
    Blow.PUNCH: ("As for a shot, with arms for legs", "An arm with a sound shoulder"),
    Blow.KICK: ("Right leg if most dice are even, else left", "Sound hips"),
    Blow.DEATH_FROM_ABOVE: ("Head if all dice are odd or all even, else torso", "A jump"),
    Blow.CHARGE: ("As for a shot", f"Top speed. The charger takes the target's tons ÷ {close.CHARGERS_SHARE}"),
    Blow.STOMP: ("The infantry table", "An infantry target"),
}


@TABLES.built("three-dice-number", "'Mech target numbers", "Term", "Value", note="The three dice must reach the sum.")
def _target_numbers(house: HouseRules) -> Rows:
    yield from ((f"{size.capitalize()} target", number) for size, number in target_number.SIZES.items())
    yield from ((f"{band.capitalize()} range", signed(term)) for band, term in fire.BANDS.items())
    yield from ((f"Own move: {gait.label.lower()}", signed(term)) for gait, term in target_number.GAITS.items())
    for least, term in target_number.DISTANCES.items():
        yield f"Target moved at least {least}" if least else "Target stationary", signed(term)
    yield "Target jumped", signed(target_number.JUMPED)
    yield from ((f"{quality.capitalize()} shooter or pilot", signed(quality.modifier)) for quality in Quality)


@TABLES.built("three-dice-terrain", "Cover in 'Mech battles", "Cover", "To hit", "Damage let through")
def _terrain(house: HouseRules) -> Rows:
    for cover in Cover:
        yield cover.label, signed(target_number.TERRAIN.get(cover, 0)), str(target_number.SHARES.get(cover, "All"))


@TABLES.built("three-dice-white", "White die: damage", "Die", "Damage", "Critical rolls", note="Round down.")
def _white(house: HouseRules) -> Rows:
    return [(face, code.name.capitalize(), code.critical_rolls) for face, code in DAMAGE_CODES.items()]


@TABLES.built(
    "three-dice-blue",
    "Blue die: penetration",
    "Die",
    *(band.capitalize() for band in Band),
    note="It must reach the location's thickness.",
)
def _blue(house: HouseRules) -> Rows:
    return [(face, *(PENETRATION[band].get(face, "Bounces") for band in Band)) for face in FACES]


@TABLES.built(
    "three-dice-red",
    "Red die: location",
    "Die",
    "'Mech",
    "Vehicle",
    "Infantry",
    note="Two even dice mean the right limb, two odd the left, and three alike the torso.",
)
def _red(house: HouseRules) -> Rows:
    for face in FACES:
        throw = Throw(white=1, blue=2, red=face)
        cells = []
        for kind in Kind:
            fate, location = locations.FATES[kind].get(face), locations.rolled(throw, kind, locations.anywhere)
            cells.append((telling.FATES[fate] if fate else location.rpartition("_")[2]).capitalize())
        yield face, *cells


@TABLES.built("three-dice-criticals", "Critical die", "Die", "Result")
def _criticals(house: HouseRules) -> Rows:
    yield from ((face, result.name.capitalize()) for face, result in criticals.FIRST_DIE.items())
    for face, result in criticals.SECOND_DIE.items():
        yield f"{criticals.ROLL_AGAIN}, then {face}", result.name.capitalize()


@TABLES.built("three-dice-close", "'Mech close attacks", "Attack", "To hit", "Damage", "Location", "Needs")
def _close(house: HouseRules) -> Rows:
    for blow, manner in close.MANNERS.items():
        yield blow.label, signed(manner.to_hit), f"Tons ÷ {manner.tons_a_point}, rounded up", *BLOW_NOTES[blow]


@TABLES.built("three-dice-odds", "Odds on three dice", "Target number", "Chance")
def _odds(house: HouseRules) -> Rows:
    for number in sorted({throw.total for throw in EVERY_THROW}):
        yield number, percent(Fraction(sum(throw.total >= number for throw in EVERY_THROW), len(EVERY_THROW)))


@TABLES.built("cluster-hits", "Cluster hits", "Size", *map(str, clusters.ROLLS), files=["clusters"], note="By 2D6.")
def _clusters(house: HouseRules) -> Rows:
    return [(size, *row.values()) for size, row in clusters.TABLE.items()]


@TABLES.built(
    "three-dice-extras",
    "'Mech attacks: from the board game",
    "Rule",
    "Value",
    note="The three-dice rules leave these out, so they are house values.",
)
def _extras(house: HouseRules) -> Rows:
    yield "Each hex inside the minimum range, that one included", signed(1)
    yield "LB-X pellets", signed(fire.PELLETS)
    yield "Target prone and adjacent", signed(target_number.PRONE_ADJACENT)
    yield "Target prone and further off", signed(target_number.PRONE_AFAR)
    yield "Target shut down, or its crew unconscious", signed(target_number.IMMOBILE)
    yield "Punch or kick, each upper or lower actuator hit", f"{signed(close.MIDDLE_ACTUATOR)}, half damage"
    yield "Punch or kick, hand or foot hit", signed(close.END_ACTUATOR)
    yield "Clearing a rotary's jam, on 2D6", fire.UNJAMMING
    yield from ruled_rows(house, CLUSTERS, JAMS, SHAKEN_AND_HURT)
