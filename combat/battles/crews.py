"""Who is at a machine's controls, as a battle needs to know it."""

from characters.abilities.rules.total_warfare import ratings
from characters.health.selectors import health_from
from characters.stats.selectors import profile_of
from combat.battles.models import Participant
from combat.battles.rules.unit import FATAL_HITS, Crew
from combat.designs.rules.blueprint import Blueprint, Kind, Layout
from combat.machines.rules.crew import REGULAR_GUNNERY, REGULAR_PILOTING, quality

UNIT_NAMES = {Kind.MECH: "BattleMech", Kind.VEHICLE: "Ground vehicle", Kind.INFANTRY: "Infantry"}


def crew_of(participant: Participant, blueprint: Blueprint) -> Crew:
    machine = participant.machine
    if (pilot := machine.pilot) is None or pilot.archived:
        return Crew(
            quality(machine.gunnery, REGULAR_GUNNERY),
            quality(machine.piloting, REGULAR_PILOTING),
            hits=machine.crew_hits,
            unconscious=participant.knocked_out,
            dead=machine.crew_hits >= FATAL_HITS,
        )
    profile = profile_of(pilot)
    health = health_from(pilot, profile)
    name = "Air vehicle" if blueprint.layout is Layout.VTOL else UNIT_NAMES[blueprint.kind]
    rating = next((each for each in ratings(profile) if each.unit.name == name), None)
    return Crew(
        quality(rating.gunnery.value if rating and rating.gunnery else None, REGULAR_GUNNERY),
        quality(rating.piloting.value if rating and rating.piloting else None, REGULAR_PILOTING),
        has_sheet=True,
        unconscious=health.down,
        dead=health.condition.dead,
    )
