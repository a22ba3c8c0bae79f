"""An implant in words, for the pages, the API and the PDF."""

from collections.abc import Iterator

from characters.gear.rules.built_in import built_in, power_of, power_per_shot
from characters.stats.rules.implant_book import Group, ImplantType, Kind
from characters.stats.rules.implant_effects import stigma_of
from characters.stats.rules.implant_motion import flight_of
from characters.stats.rules.implants import AIR, Implant, Mark
from characters.stats.rules.profile import Profile
from core.spelling import signed


def described(entry: ImplantType) -> str:
    bar = f"BAR {'/'.join(map(str, entry.bar))}." if entry.bar else ""
    return " ".join(filter(None, (*(f"{line.text}." for line in entry.lines), bar, entry.note)))


def facts(implant: Implant) -> Iterator[str]:
    """What it does, whatever its state."""
    if implant.entry and (own := described(implant.entry)):
        yield own
    for each in implant.fitting.features:
        yield f"{each.entry.name}: {about}" if (about := described(each.entry)) else f"{each.entry.name}."
    disguise, prejudice = stigma_of(implant)
    if prejudice:
        hiding = f"Disguise {signed(disguise)}. " if disguise else ""
        yield f"{hiding}CHA checks {signed(prejudice)} with those who distrust implants."
    elif implant.group is Group.BLACK_OPS and Mark.VISIBLE not in implant.marks:
        yield "Perception checks to spot it are at −2."
    if any(map(implant.is_a, (Kind.EXTRA_LIMB, Kind.TAIL, Kind.WINGS))):
        yield "It must come off, as a Complex action, for a cockpit or battle armor."


def states(implant: Implant, profile: Profile) -> Iterator[str]:
    """How it is now, in a few words each."""
    yield from _condition(implant)
    yield from _speeds(implant, profile)
    yield from _stores(implant, profile)


def _condition(implant: Implant) -> Iterator[str]:
    entry, fitting = implant.entry, implant.fitting
    if fitting.detached:
        yield "Detached"
    if fitting.lapses:
        yield f"Works as Type {implant.grade}" if implant.grade else "Out of order"
    if entry and fitting.damage:
        broken = "Camouflage torn" if implant.group is Group.DERMAL else "Destroyed"
        yield broken if implant.is_broken else f"Damage {fitting.damage} of {entry.breaks_at}"
    if fitting.scented:
        yield "Scent at work"
    if fitting.settling:
        yield "First year"
    if fitting.decay:
        yield f"{fitting.decay} permanent fatigue"


def _speeds(implant: Implant, profile: Profile) -> Iterator[str]:
    if (flight := flight_of(profile.implants, profile.house, profile.aloft_in)) and flight.wings == implant:
        yield f"Glides {flight.glide.value} m" if flight.glide.value else "Air too thin to glide"
        yield from [f"Flies {flight.powered.value} m"] if flight.powered.value else ()


def _stores(implant: Implant, profile: Profile) -> Iterator[str]:
    entry, fitting = implant.entry, implant.fitting
    if entry and entry.doses:
        yield f"{implant.doses_left} of {entry.doses} {'turns of thrust' if implant.is_a(Kind.THRUSTERS) else 'doses'}"
    if implant.is_a(Kind.TOXIC):
        yield {"": "No toxin", AIR: "Air cartridge"}.get(fitting.toxin, f"Toxin {fitting.toxin}")
    if implant.is_a(Kind.POWER_SUPPLY) or any(map(power_per_shot, implant.features)):
        yield "{} of {} power points".format(*power_of(profile))
    for each in built_in(profile):
        if each.implant == implant and each.feature and not power_per_shot(each.feature):
            if each.held.capacity:
                yield f"{each.feature.entry.name}: {each.held.loaded} of {each.held.capacity}"
            elif each.feature.spent:
                yield f"{each.feature.entry.name} empty"
