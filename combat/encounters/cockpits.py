from characters.assets.rules.vehicles import handling
from characters.identity.models import Character
from characters.protomechs.selectors import readout_of
from characters.stats.rules import checks, refs
from characters.stats.rules.checks import Attempt
from characters.stats.rules.profile import Profile
from combat.fighters.rules.cockpits import Cockpit
from core.dice.checks import Check


def cockpit_of(character: Character, profile: Profile) -> Cockpit | None:
    if not (readout := readout_of(character, profile)):
        return None

    def check(skill: str) -> Check:
        return checks.check(profile, Attempt(profile.skill(refs.skill(skill)), in_combat=True))

    return Cockpit(
        frame=readout.frame,
        gunnery=check("Gunnery/ProtoMech"),
        piloting=check("Piloting/ProtoMech").plus(handling(readout.protomech.vehicle.machine, profile)),
        martial_arts=check("Martial Arts"),
        melee_weapons=check("Melee Weapons"),
        climbing=check("Climbing"),
        climb=readout.climb,
        leap_m=readout.leap_m,
    )
