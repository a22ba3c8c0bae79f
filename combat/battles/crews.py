"""Who is at a machine's controls, as a battle needs to know it."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import prefetch_related_objects

from characters.health.selectors import HEALTH_PARTS
from characters.health.services import health_of
from combat.battles.models import Participant
from combat.battles.rules.unit import Crew
from combat.machines.rules.crew import MOST_CREW_HITS
from combat.machines.selectors import crews_of


def crews_in(participants: Sequence[Participant]) -> dict[UUID, Crew]:
    machines = [each.machine for each in participants]
    prefetch_related_objects([machine.pilot for machine in machines if machine.pilot], *HEALTH_PARTS)
    rated = crews_of(machines)
    found = {}
    for each in participants:
        machine, skills = each.machine, rated[each.machine_id]
        health = health_of(machine.pilot) if machine.pilot else None
        found[each.pk] = Crew(
            skills.gunnery.quality,
            skills.piloting.quality,
            name=skills.name,
            has_sheet=health is not None,
            hits=0 if health else machine.crew_hits,
            unconscious=health.down if health else each.knocked_out,
            bleeding=bool(health and health.bleeding_rate),
            dead=health.condition.dead if health else machine.crew_hits >= MOST_CREW_HITS,
        )
    return found
