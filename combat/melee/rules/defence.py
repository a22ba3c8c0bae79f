"""How a fighter meets a melee attack. It is chosen beforehand, so that no attack waits for an answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import PRIVATE_PREFIX, Status
from combat.melee.rules import arms, gates
from combat.melee.rules.holds import Grip
from combat.melee.rules.house import SPECIAL_MANEUVERS
from combat.melee.rules.maneuvers import MANEUVERS, MOUNTED_COMBAT, NO_MANEUVER, Effect, Maneuver, main_of
from core.advice import Advice

COUNTER = "counter"


@dataclass(frozen=True, slots=True)
class Defence:
    maneuvers: Sequence[Maneuver] = ()
    counter: bool = False  # whether to strike back on outdoing an attack that succeeded

    @property
    def main(self) -> Maneuver:
        return main_of(self.maneuvers)

    @property
    def strikes_back(self) -> bool:
        """Nobody takes the penalty for a trip or a crippling blow only to block."""
        return self.main.effect is not Effect.BLOCK and (self.counter or self.main is not NO_MANEUVER)

    @property
    def status(self) -> Status | None:
        """It is private. Being mounted shows, and so has a status of its own."""
        unseen = [each for each in self.maneuvers if each is not MOUNTED_COMBAT]
        words = {each.key: each.name for each in unseen} | ({COUNTER: "Counters"} if self.counter else {})
        return Status(", ".join(words.values()), " ".join((PRIVATE_PREFIX, *words))) if words else None

    def arm_of(self, fighter: Fighter) -> Arm | None:
        """Whatever in hand suits the maneuvers, and then gives the best chance."""

        def merit(arm: Arm) -> tuple[int, object, int]:
            suited = sum(not any(gates.unequipped(each, fighter, arm)) for each in self.maneuvers)
            return suited, arm.check.chance, arm.check.modifier - arm.check.tn

        return max(arms.ready_arms(fighter), key=merit, default=None)

    def advice(self, fighter: Fighter) -> Iterator[Advice]:
        if arm := self.arm_of(fighter):
            for each in self.maneuvers:
                yield from gates.breaches(each, gates.unqualified(each, fighter, arm, defending=True))

    def against(self, fighter: Fighter, foe: Fighter, grip: Grip) -> "Defence":
        """Without whatever cannot be done just now."""
        allowed = self.maneuvers if fighter.health.house[SPECIAL_MANEUVERS] else ()
        timely = self._only(each for each in allowed if not any(gates.untimely(each, foe, grip, defending=True)))
        arm = timely.arm_of(fighter)
        return self._only(each for each in timely.maneuvers if arm and not any(gates.unequipped(each, fighter, arm)))

    def _only(self, maneuvers: Iterable[Maneuver]) -> "Defence":
        return replace(self, maneuvers=tuple(maneuvers))


def standing_keys(fighter: Fighter) -> list[str]:
    return [each.key for each in fighter.stance.statuses if each.key.startswith(f"{PRIVATE_PREFIX} ")]


def standing_defence(fighter: Fighter) -> Defence:
    words = {word for key in standing_keys(fighter) for word in key.split()}
    words |= {MOUNTED_COMBAT.key} if arms.is_mounted(fighter) else set()
    return Defence(tuple(each for each in MANEUVERS if each.key in words), COUNTER in words)


def defences_for(fighter: Fighter) -> list[Maneuver]:
    return [each for each in MANEUVERS if not any(Defence((each,)).advice(fighter))]
