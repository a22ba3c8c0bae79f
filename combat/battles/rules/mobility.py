"""What damage and criticals do to a machine's speed and footing. The figures are the standard board game's."""

from math import ceil

from combat.designs.rules.blueprint import Kind, Layout, Role
from combat.designs.rules.parts import LEG_SYSTEMS, System, legs_of
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition
from core.dice.modifiers import Modifier, Modifiers, nonzero

LIMPING = 1


def legs_lost(condition: Condition) -> int:
    return sum(map(condition.is_gone, legs_of(condition.blueprint)))


def legs_left(condition: Condition) -> int:
    """Counted as a biped's, since a quad walks on three legs much as on four, and on two as a biped does on one."""
    spare = condition.blueprint.layout is Layout.QUAD
    return max(0, min(2, 2 + spare - legs_lost(condition)))


def gyro_wrecked(condition: Condition) -> bool:
    return any(part.system is System.GYRO and not condition.works(part) for part in condition.parts.values())


def can_stand(condition: Condition) -> bool:
    return bool(legs_left(condition)) and not gyro_wrecked(condition)


def speed_lost(condition: Condition) -> Modifiers:
    """Terms to add to its walking speed."""
    walk = condition.blueprint.walk
    if condition.blueprint.kind is Kind.VEHICLE:
        drive = condition.parts[f"{Location.TRACKS}.{System.DRIVE}"]
        if not condition.works(drive):
            return nonzero(Modifier("Drive wrecked", -walk))
        return nonzero(Modifier("Drive damaged", -condition.hits_on(System.DRIVE)))
    if not can_stand(condition):
        return nonzero(Modifier("Gyro wrecked" if gyro_wrecked(condition) else "No leg to stand on", -walk))
    if legs_left(condition) == 1:
        return nonzero(Modifier("Leg lost", min(0, LIMPING - walk)))
    legs = [leg for leg in legs_of(condition.blueprint) if not condition.is_gone(leg)]
    stiff = [leg for leg in legs if condition.hits_on(System.HIP, at=leg)]
    left = 0 if stiff and stiff == legs else ceil(walk / 2 ** len(stiff))
    actuators = sum(condition.hits_on(*LEG_SYSTEMS, at=leg) for leg in legs if leg not in stiff)
    return nonzero(
        Modifier("Hip hit", left - walk),
        Modifier("Leg actuators hit", -actuators),
        Modifier("Leg lost", -legs_lost(condition)),
    )


def jets_lost(condition: Condition) -> int:
    return sum(not condition.works(jet) for jet in condition.fitted(Role.JUMP_JET))


def footing_lost(condition: Condition) -> Modifiers:
    """Every actuator of a lost leg counts as damaged."""
    actuators = sum(not condition.works(part) for part in condition.parts.values() if part.system in LEG_SYSTEMS)
    return nonzero(Modifier("Damaged leg actuators", actuators), Modifier("Gyro hits", condition.hits_on(System.GYRO)))
