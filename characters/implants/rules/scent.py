"""The dose of a pheromone effuser."""

from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant, Implants
from core.errors import Conflict

DOSES_A_DAY = 5  # ten in two days
RELEASED = "CHA checks within 3 m gain 2 for 1 to 5 hours, as the GM rules, or half of both where it is resisted."


def effuser_to_use(implants: Implants) -> Implant:
    """More effusers add only doses."""
    effusers = implants.working(Kind.PHEROMONES)
    if (full := next((each for each in effusers if each.doses_left), None)) is None:
        raise Conflict("No pheromones are left. They refill in two days." if effusers else "That takes an effuser.")
    return full
