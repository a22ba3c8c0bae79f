"""Who may have an implant, and what others make of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from characters.stats.rules import agreed
from characters.stats.rules.book import TraitType
from characters.stats.rules.implant_book import IMPLANTS, TYPES, Group, ImplantType
from characters.stats.rules.implant_effects import FIRST_BIONIC_GRADE
from characters.stats.rules.implants import Implant, Mark, places_taken
from characters.stats.rules.profile import Profile, Trait
from core.advice import Advice, breach, note
from core.errors import Invalid
from core.spelling import listing

CLONED, ENHANCED_IMAGING = "6", "ei-neural-implant"
ENHANCED_TP = (0, 5, 6)  # by the number of add-ons
AGENCY_SCORE = 7
STAR_COLONEL_TP = 8
CIVILIAN_CASTES = ("technician-caste", "merchant-caste", "laborer-caste")

# Enhanced Imaging is cheap only because the Clans provide it.
LEAST_TP = {
    each: min(implant.clan_tp for implant in IMPLANTS if implant.type == each and implant.key != ENHANCED_IMAGING)
    for each in TYPES
}


@dataclass(frozen=True, slots=True)
class Wearer:
    profile: Profile
    clan: bool = False
    caste: str = ""


def price_tp(entry: ImplantType, wearer: Wearer, features: Sequence[ImplantType] = ()) -> int:
    """Add-ons raise a limb to the points of an Enhanced or an Improved one."""
    add_ons = [each for each in features if each.group is Group.ADD_ON]
    enhanced = ENHANCED_TP[min(places_taken(add_ons), len(ENHANCED_TP) - 1)]
    return max(entry.clan_tp if wearer.clan else entry.tp, enhanced, *(each.tp for each in add_ons))


def flaw_for(entry: ImplantType | None, profile: Profile) -> TraitType | None:
    """The flaw that an implant evidently makes up for."""
    held = [flaw for flaw in (entry.offsets if entry else ()) if profile.has(flaw.key)]
    if len(held) > 1:
        raise Invalid(f"Say whether it offsets {listing([flaw.name for flaw in held], 'or')}.", field="offsets")
    return held[0] if held else None


def offset_line(implant_type: str, flaw: TraitType) -> str:
    is_simple = implant_type and int(implant_type[0]) < FIRST_BIONIC_GRADE
    return f"{'Partly offsets' if is_simple else 'Offsets'} {flaw.name}."


def aid_line(entry: ImplantType) -> str:
    return f"Partly offset by {entry.name}."


def advice(implant: Implant, wearer: Wearer) -> Iterator[Advice]:
    """The rules that an implant breaks, then what to bear in mind about it."""
    name, entry = implant.trait.holding.ref.subject or implant.trait.name, implant.entry
    features = [each.entry for each in implant.fitting.features]
    if entry and implant.trait.tp < (due := price_tp(entry, wearer, features)):
        yield breach("Implants", f"{name} takes {due} TP, not {implant.trait.tp}.")
    if not entry and implant.trait.tp < (least := LEAST_TP.get(implant.type, 0)):
        yield breach("Implants", f"{name} is Type {implant.type}, which takes at least {least} TP.")
    if entry and entry.key == ENHANCED_IMAGING and not wearer.clan:
        yield breach("Implants", f"{name} is for Clan characters only.")
    if Mark.AGENCY in implant.marks and (lacks := _lacks_for_agency(wearer.profile)):
        yield breach("Agency implants", f"An agency fits {name} only to someone with {listing(lacks)}.")
    yield from _access(implant, wearer)
    yield from _hazards(implant)


def _lacks_for_agency(profile: Profile) -> list[str]:
    scores = [f"{key} {AGENCY_SCORE}" for key in ("WIL", "BOD") if profile.score(key) < AGENCY_SCORE]
    return scores if profile.has("in-for-life") else ["In For Life", *scores]


def _access(implant: Implant, wearer: Wearer) -> Iterator[Advice]:
    if Mark.AGENCY in implant.marks:
        cover = " Being covert, it may call for an Alternate ID or a Dark Secret." * (Mark.CONCEALED in implant.marks)
        yield note("Agency implants", f"It belongs to the agency, so it needs no Wealth or Equipped.{cover}")
    elif wearer.clan:
        if limit := _clan_limit(implant, wearer):
            yield note("Clan implants", limit)
    elif implant.is_genetic:
        yield note("Access", "No clinic offers this: it comes from a secret laboratory or a lost colony.")
    elif implant.type.endswith("S"):
        yield note("Access", "Nobody forbids it, but it is dear and suits only one environment.")
    elif implant.is_advanced:
        yield note("Access", "Few but covert agencies can fit this, and they ask for a lifetime's service.")


def _clan_limit(implant: Implant, wearer: Wearer) -> str:
    profile = wearer.profile
    trueborn = profile.has("citizenship-trueborn")
    if wearer.caste in CIVILIAN_CASTES:
        return "This caste is seldom given a replacement of any kind."
    if implant.is_advanced:
        is_imaging = implant.entry and implant.entry.key == ENHANCED_IMAGING
        return "" if is_imaging else "The Clans fit no augmentation but Enhanced Imaging."
    if wearer.caste == "scientist-caste":
        if implant.type == CLONED and not trueborn:
            return "Only a trueborn scientist is given cloned parts."
        return "A scientist is given this only if highly valued."
    if trueborn or profile.has("title-bloodname") or profile.tp("rank") >= STAR_COLONEL_TP:
        return ""
    if implant.type == CLONED:
        return "Cloning is for warriors who are trueborn, Bloodnamed or above Nova Captain."
    return "A freeborn warrior of this rank is given it only after proving their worth."


def _hazards(implant: Implant) -> Iterator[Advice]:
    if Mark.SELF_DESTRUCT in implant.marks:
        yield note("Self-destruct", "On a mortal wound or a signal it goes off as Class A explosive, ignoring armor.")
    if implant.is_genetic:
        drawbacks = "a bad Reputation, Unattractive, In For Life or a Bloodmark"
        yield note("Stigma", f"If it shows, it can bring {drawbacks}, and no Alternate ID will hold.")
    elif implant.type and FIRST_BIONIC_GRADE <= int(implant.type[0]) < int(CLONED):
        traits = "a Dark Secret, a Reputation or both" if Mark.CONCEALED in implant.marks else "a Reputation"
        size = "−4 or −5" if implant.is_advanced else "−2 or −3"
        yield note(
            "Stigma", f"Where bionics are feared, as in the Free Worlds League, it counts as {traits} of {size}."
        )


def aided_flaws(profile: Profile) -> list[Trait]:
    return [trait for trait, effect in profile.agreed_effects if isinstance(effect, agreed.Offset) and effect.aid]
