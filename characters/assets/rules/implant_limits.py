"""What one body cannot have, or not all at once."""

from collections.abc import Iterator

from characters.stats.rules.implant_book import LIMB_FAMILY, Group, Kind
from characters.stats.rules.implants import Implant, Implants, places_taken
from core.advice import Advice, breach

RULE = "Implant limits"
MOST_DERMAL, MOST_EFFUSERS, MOST_EXTRA_LIMBS, MASC_LEGS = 2, 4, 4, 2


def objections(implant: Implant, implants: Implants) -> Iterator[Advice]:
    return (breach(RULE, text) for text in (*_too_many(implant, implants), *_mismatched(implant, implants)))


def _too_many(implant: Implant, implants: Implants) -> Iterator[str]:
    count = implants.count
    entry, features = implant.entry, [each.entry for each in implant.fitting.features]
    if entry and entry.takes == LIMB_FAMILY and places_taken(features) > entry.slots:
        yield f"{implant.name} has room for {entry.slots} add-ons."
    if implant.group is Group.DERMAL and sum(each.group is Group.DERMAL for each in implants) > MOST_DERMAL:
        yield f"A body takes at most {MOST_DERMAL} dermal implants."
    if implant.is_a(Kind.PHEROMONES) and count(Kind.PHEROMONES) > MOST_EFFUSERS:
        yield f"A body takes at most {MOST_EFFUSERS} pheromone effusers."
    if implant.is_a(Kind.EXTRA_LIMB) and count(Kind.EXTRA_LIMB) > MOST_EXTRA_LIMBS:
        yield f"A body takes at most {MOST_EXTRA_LIMBS} extra limbs."
    if implant.is_a(Kind.POWER_SUPPLY) and count(Kind.POWER_SUPPLY) > count(Kind.LIMB):
        yield "Each Secondary Power Supply needs a prosthetic limb of its own."


def _mismatched(implant: Implant, implants: Implants) -> Iterator[str]:
    count = implants.count
    if implant.is_a(Kind.TRIPLE_CORE) and not count(Kind.BUFFERED):
        yield "A Triple-Core Processor needs a Buffered VDNI."
    if implant.is_a(Kind.ELECTROMAGNET) and implant.is_a(Kind.MICROCOMPUTER):
        yield "An electromagnet and a microcomputer cannot share a limb."
    if implant.is_a(Kind.MASC) and not (implant.is_leg and sum(each.is_leg for each in implants) >= MASC_LEGS):
        yield "Leg MASC goes in a leg, and needs two that are prosthetic."
    if count(Kind.MASC) and count(Kind.TRIPLE_STRENGTH) and any(map(implant.is_a, (Kind.MASC, Kind.TRIPLE_STRENGTH))):
        yield "Leg MASC does not work with Triple-Strength Myomer."
    if implant.is_a(Kind.KIT) and implant.works and len(implants.working(Kind.KIT)) > 1:
        yield "Only one adaptation kit can be worn at a time."
