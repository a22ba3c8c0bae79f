from uuid import UUID

from characters.abilities.rules.total_warfare import CrewHit
from characters.gear.selectors import possessions_of
from characters.health import services as vitals
from characters.health.rules import wounds
from characters.health.rules.wounds import Harm
from characters.identity.services import editing_character, tell
from characters.stats.selectors import profile_of
from core.dice.roller import TypedDice
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import signed
from core.users.models import User


def take_crew_hit(*, actor: User, character_id: UUID, hit: CrewHit, dice: TypedDice = None) -> Done[Harm]:
    """Hurt a character as the board game hurt their unit's crew, with the checks that any hit calls for."""
    with editing_character(actor, character_id) as (change, character):
        through = hit.through(possessions_of(character, profile_of(character)))
        health = vitals.health_of(character)
        harm = wounds.suffer(health, through.value, change.roller(dice), subduing=hit.damage.subduing)
        vitals.store(change, character, harm.after)
        terms = ", ".join(f"{term.label} {signed(term.value)}" for term in (*through.terms, *harm.terms))
        tell(change, character, Report(f"{character}, {hit.name.lower()}: {outcome(harm)}", harm.checks, (terms,)))
    return change.done(harm)


def outcome(harm: Harm) -> str:
    return ", ".join((f"{harm.damage} damage", f"{harm.fatigue} fatigue", *map(str.lower, harm.after.states)))
