from collections.abc import Iterator
from dataclasses import dataclass

from characters.identity.models import Character
from characters.protomechs.models import ProtoMech, ProtoWeapon
from characters.protomechs.rules import frames
from characters.protomechs.rules.frames import Frame
from characters.stats.rules import refs
from characters.stats.rules.profile import Profile
from core.dice.modifiers import Explained

PROTOMECHS = ProtoMech.objects.select_related("character__campaign", "vehicle").filter(
    vehicle__archived=False, vehicle__type=frames.MACHINE_TYPE
)
WEAPONS = ProtoWeapon.objects.select_related("character__campaign", "protomech__vehicle")
CLIMBING, ACROBATICS = refs.skill("Climbing"), refs.skill("Acrobatics/Gymnastics")


def protomech_of(character: Character) -> ProtoMech | None:
    """Not one that was given up or lost, or whose vehicle is now recorded as something else."""
    protomech: ProtoMech | None = getattr(character, "protomech", None)
    at_hand = protomech and not protomech.vehicle.archived and protomech.vehicle.type == frames.MACHINE_TYPE
    return protomech if at_hand else None


def weapons_of(protomech: ProtoMech) -> list[ProtoWeapon]:
    weapons = list(protomech.weapons.all())
    for each in weapons:
        each.character = protomech.character
    return weapons


@dataclass(frozen=True)
class Readout:
    """A ProtoMech with what its pilot makes of it."""

    protomech: ProtoMech
    weapons: list[ProtoWeapon]
    profile: Profile

    @property
    def frame(self) -> Frame:
        return self.protomech.frame(*(each.gun for each in self.weapons))

    @property
    def sprint_m(self) -> int:
        return self.frame.sprint_m()

    @property
    def boosted_sprint_m(self) -> int | None:
        return self.frame.sprint_m(boosted=True) if self.protomech.myomer_booster else None

    @property
    def climb(self) -> Explained:
        return self.frame.climb_m(self.profile.skill(CLIMBING).level, self.profile.house)

    @property
    def leap_m(self) -> int:
        levels = (skill.level or 0 for skill in self.profile.skills if skill.kind.key == ACROBATICS.key)
        return frames.leap_m(max(levels, default=0), self.profile.house)

    @property
    def printed(self) -> Iterator[tuple[str, str]]:
        frame, row = self.frame, self.protomech
        fitted = {"melee weapon": row.melee_weapon, "EDP armor": row.edp_armor, "myomer booster": row.myomer_booster}
        facts = [f"{row.tons}-ton {row.chassis}", f"armor {row.armor_left} of {row.armor} at BAR {row.bar}"]
        yield frame.name, ", ".join([*facts, *(name for name, has in fitted.items() if has)])
        speeds = {
            "walk": frame.walk_m,
            "run": frame.run_m,
            "sprint": self.sprint_m,
            "jump": frame.jump_m,
            "glide": frame.glide_m,
            "climb": self.climb.value,
            "leap": self.leap_m,
        }
        yield "Movement", ", ".join(f"{name} {metres} m" for name, metres in speeds.items() if metres)
        for gun in frame.guns:
            shots = "" if gun.shots_left is None else f", {gun.shots_left} shots"
            yield gun.name, f"{gun.damage}, {'/'.join(map(str, gun.ranges))} m{shots}"


def readout_of(character: Character, profile: Profile) -> Readout | None:
    protomech = protomech_of(character)
    return Readout(protomech, weapons_of(protomech), profile) if protomech else None
