"""All that befalls one unit as a phase ends: damage, criticals, heat, falls and its crew's wounds."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from combat.battles.rules import mobility, wreckage
from combat.battles.rules.footing import STAGGERING, upright_check
from combat.battles.rules.harm import Hurt, Pick
from combat.battles.rules.heat import MOST_HEAT, heat_level
from combat.battles.rules.house import DAMAGE_TRANSFERS, FALL_TONS, PILOTS_BLEED, PILOTS_WAKE
from combat.battles.rules.referee import BLEEDING, WAKING, Referee
from combat.battles.rules.unit import Unit
from combat.designs.rules.parts import ARMS, LEGS, Part, System
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import MOST_CREW_HITS
from core.dice.checks import PlainCheck
from core.dice.modifiers import Modifier
from core.dice.roller import NATURAL_TWELVE

FALLS_ON = (Location.REAR, *ARMS, *LEGS, Location.TORSO)  # by one die
STAYS_AWAKE_ON = (3, 5, 7, 10, 11)  # by hits taken
HITS = {"ammunition-explosion": 2, "heat-25": 2, "crew-killed": MOST_CREW_HITS}  # on a crew with no sheet, if not 1
OUTRIGHT = {Location.BODY: "is blown up by", Location.SQUAD: "is wiped out by"}
SCORCHING = {"heat-25": 25, "heat-15": 15}  # without life support


class Fate:
    def __init__(self, unit: Unit, referee: Referee) -> None:
        self.before = self.unit = unit
        self.referee = referee
        self.lines: list[str] = []
        self.shaken = False
        self._damage = 0
        self._rattled = False  # by a critical or by close combat

    @property
    def condition(self) -> Condition:
        return self.unit.condition

    def settle(self, hurts: Sequence[Hurt], *, ends_turn: bool) -> "Fate":
        # Criticals come first: they were picked from what worked when the phase began.
        for hurt in hurts:
            for pick in hurt.picks:
                self._critical(pick, hurt.location)
        for hurt in hurts:
            self._take(hurt)
        if ends_turn and self.unit.is_mech and not self.unit.out:
            self._heat_up()
        if ends_turn and self.unit.crew.bleeding and self.referee.house[PILOTS_BLEED] and not self.unit.out:
            self._wound(BLEEDING)
        self._keep_footing()
        self.conclude()
        if ends_turn:
            self._come_round()
        return self

    def test_footing(self, *penalties: Modifier) -> None:
        if self.unit.helpless or not self._passes("upright", upright_check(self.unit, *penalties, damage=self._damage)):
            self.fall()

    def fall(self) -> None:
        """Thickness is no help against the ground. The pilot is hurt unless a second roll braces them."""
        location = FALLS_ON[self.referee.die(self.unit, "fall") - 1]
        points = ceil(self.unit.blueprint.tons / self.referee.house[FALL_TONS])
        self._set(prone=True)
        self._say("falls")
        self._take(Hurt("the fall", location, points))
        if self.unit.destroyed:
            return
        if self.unit.helpless or not self._passes("brace", upright_check(self.unit, label="Brace for the fall")):
            self._wound("fall")

    def conclude(self) -> None:
        """What follows once, from all that went before."""
        if self.unit.destroyed and not self.before.destroyed:
            self._say("is destroyed")
            cockpit = (part for part in self.condition.parts.values() if part.system is System.COCKPIT)
            self._wound("fall" if any(map(self.condition.works, cockpit)) else "crew-killed")
        crew = self.unit.crew
        if crew.hits > self.before.crew.hits and not (crew.unconscious or self.unit.out):
            check = PlainCheck("Stay conscious", STAYS_AWAKE_ON[crew.hits - 1])
            if not self._passes("crew", check):
                self._set(crew=replace(crew, unconscious=True))
                self._say("has an unconscious crew")

    def _take(self, hurt: Hurt) -> None:
        if hurt.points:
            self._lose(hurt.location, hurt.points, hurt.cause, transfers=self.referee.house[DAMAGE_TRANSFERS])
            self._rattled |= hurt.close
            if hurt.location is Location.HEAD and not self.condition.is_gone(Location.HEAD):
                self._wound("pilot-hit")
        if hurt.destroys:
            self._set(
                condition=self.condition.after(Loss.DAMAGE, hurt.location, self.condition.points_left(hurt.location))
            )
            fate = OUTRIGHT.get(hurt.location, f"loses its {self.condition.label(hurt.location).lower()} outright to")
            self._say(f"{fate} {hurt.cause}")
            self._rattled = True
        if hurt.shakes and not (self.shaken or self.unit.destroyed):
            self.shaken = True
            self._say("is shaken")

    def _lose(self, location: Location, points: int, cause: str, *, transfers: bool) -> None:
        condition, over = wreckage.damaged(self.condition, location, points, transfers=transfers)
        left = "destroyed" if condition.is_gone(location) else f"{condition.points_left(location)} left"
        passed = f", {over} to the {wreckage.core_of(condition).label.lower()}" if over else ""
        self._set(condition=condition)
        self._say(f"takes {points} from {cause} ({condition.label(location).lower()}: {left}{passed})")
        self._damage += points

    def _critical(self, pick: Pick, location: Location) -> None:
        self._rattled = True
        part = self.condition.parts.get(pick.part) or wreckage.picked_for(pick.picker, self.condition, location)
        if part is None or not self.condition.works(part):
            return
        self._say(f"takes a critical: {part.name}" + ("" if pick.part else f" (picked for the {pick.picker})"))
        self._wreck(part)
        if part.system is System.CREW and self.condition.works(part):
            self._wound("commander-hit")

    def _wreck(self, part: Part) -> None:
        points = wreckage.blast(self.condition, part)
        self._set(condition=self.condition.after(Loss.CRITICAL, part.key))
        if points:
            vents = wreckage.is_cased(self.condition, part)
            self._lose(part.location, points, f"its exploding {part.name}", transfers=not vents)
            self._wound("ammunition-explosion")

    def _heat_up(self) -> None:
        heat = min(self.unit.next_heat.value, MOST_HEAT)
        if heat != self.unit.heat:
            self._say(f"{'heats up' if heat > self.unit.heat else 'cools'} to {heat}")
        self._set(heat=heat, heat_gained=0)
        level = heat_level(heat)
        self._shut_down_or_restart(level.shutdown)
        bin_ = wreckage.worst_bin(self.condition) if level.explosion else None
        if bin_ and not self._passes("explosion", PlainCheck("Avoid an explosion", level.explosion)):
            self._wreck(bin_)
        if self.condition.hits_on(System.LIFE_SUPPORT):
            self._wound(next((hit for hit, least in SCORCHING.items() if heat >= least), ""))

    def _shut_down_or_restart(self, tn: int) -> None:
        was_down = self.unit.shut_down
        hopeless = tn > NATURAL_TWELVE or self.unit.crew.unconscious
        check = PlainCheck("Restart" if was_down else "Avoid a shutdown", tn)
        down = bool(tn) and (hopeless or not self._passes("shutdown", check))
        if down != was_down:
            self._set(shut_down=down)
            self._say("shuts down" if down else "starts up again")

    def _keep_footing(self) -> None:
        unit, before = self.unit, self.before.condition
        if not unit.is_mech or unit.prone or unit.out:
            return
        lost_a_leg = mobility.legs_lost(unit.condition) > mobility.legs_lost(before)
        if lost_a_leg or not mobility.can_stand(unit.condition):
            self.fall()
        elif self._damage >= STAGGERING or self._rattled or unit.made_close_attack:
            self.test_footing()

    def _come_round(self) -> None:
        crew = self.unit.crew
        if self.unit.out or not self.before.crew.unconscious:
            return
        if crew.has_sheet:
            if self.referee.house[PILOTS_WAKE]:
                self._set(crew=self.referee.wound(self.unit, WAKING))
        elif self._passes("wake", PlainCheck("Come round", STAYS_AWAKE_ON[max(1, crew.hits) - 1])):
            self._set(crew=replace(crew, unconscious=False))
            self._say("has its crew back")

    def _wound(self, hit: str) -> None:
        crew = self.unit.crew
        if not hit or crew.dead:
            return
        if crew.has_sheet:
            self._set(crew=self.referee.wound(self.unit, hit))
            return
        hits = min(crew.hits + HITS.get(hit, 1), MOST_CREW_HITS)
        self._set(crew=replace(crew, hits=hits, dead=hits == MOST_CREW_HITS))
        self._say("loses its crew" if self.unit.crew.dead else f"has its crew hurt: {hits} of {MOST_CREW_HITS} hits")

    def _passes(self, kind: str, check: PlainCheck) -> bool:
        return self.referee.passes(self.unit, kind, check)

    def _set(self, **changes: Any) -> None:
        self.unit = self.unit.but(**changes)

    def _say(self, what: str) -> None:
        self.lines.append(f"{self.unit} {what}.")
