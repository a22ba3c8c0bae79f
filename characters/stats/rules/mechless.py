"""'Mech-less play, which keeps the player characters out of the cockpit. NPCs may still have any skill."""

from characters.stats.rules.refs import FIELDS, Field, Ref, StatKind
from core.advice import Advice, breach, note
from core.rulebook.house import Basis, HouseRules, Switch

RULE = "'Mech-less play"
MECHLESS = Switch(
    "mechless",
    RULE,
    "A player character's 'Mech skill is a breach, and a field teaches a substitute that the GM approves. "
    "Vehicle Gunnery and the fields of 'Mech and aerospace crews are discouraged.",
    False,
    Basis.OPTION,
)
COCKPIT_SKILLS, MECHS = ("gunnery", "piloting"), ("'Mech", "ProtoMech")
DISCOURAGED_FIELDS = frozenset(
    FIELDS[key].key
    for key in (
        *("technician-aerospace", "technician-mech", "infantry-anti-mech", "mechwarrior"),
        *("pilot-aerospace-combat", "pilot-warship"),
        *("clan-aerospace-warrior", "clan-mechwarrior", "clan-protomech-warrior"),
    )
)


def bans(ref: Ref, house: HouseRules) -> bool:
    return house[MECHLESS] and ref.kind is StatKind.SKILL and ref.key in COCKPIT_SKILLS and ref.subject in MECHS


def objection(ref: Ref, house: HouseRules) -> Advice | None:
    if bans(ref, house):
        return breach(RULE, f"{ref.name} is a 'Mech skill, which this campaign bans.")
    if house[MECHLESS] and ref.key == "gunnery" and ref.subject not in ("", "Battlesuit"):
        return note(RULE, f"{ref.name} is discouraged: there may be no such guns to fire.")
    return None


def field_objection(field: Field, house: HouseRules) -> Advice | None:
    if house[MECHLESS] and field.key in DISCOURAGED_FIELDS:
        return note(RULE, f"The {field.name} field is discouraged in this campaign.")
    return None
