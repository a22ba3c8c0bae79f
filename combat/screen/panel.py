"""The action panel. Its choices live in the address, so the odds can follow each one and Back works."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.http import QueryDict

from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules import Arm
from combat.personal.actions import ATTACKS
from combat.personal.rules import conduct
from combat.personal.rules.attacks import SITUATIONS, Situation
from combat.personal.services import attacks
from combat.personal.services.attacks import Aimed
from core.dice.checks import Check
from core.spelling import number
from core.web.errors import Problem, collecting
from core.web.freshness import stamp

# Each with its label and its key.
MODES = {
    "shoot": ("Shoot", "a"),
    "melee": ("Melee", "m"),
    "move": ("Move", "v"),
    "first_aid": ("First aid", "f"),
    "damage": ("Damage", "x"),
}
USUAL_RANGE_M = 10


@dataclass(frozen=True, slots=True)
class Recovery:
    """An action that needs no choices, offered only when it would do something."""

    action: str
    label: str
    weapon: UUID | None = None


@dataclass
class Panel:
    moment: str  # changes with the turn, which drops the choices made in the last one
    seat: Seat
    mode: str
    modes: dict[str, tuple[str, str]]
    chosen: QueryDict
    targets: list[Seat] = field(default_factory=list)
    arms: list[Arm] = field(default_factory=list)
    situations: list[tuple[Situation, bool]] = field(default_factory=list)
    aimed: Aimed | None = None
    aid: Check | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def recoveries(self) -> list[Recovery]:
        fighter = self.seat.fighter
        if fighter.health.down:
            return []
        if fighter.health.condition.stunned:
            return [Recovery("shake_off", "Shake off the stun")]
        low = (arm for arm in fighter.arms if arm.spare and (arm.shots_left or 0) < arm.capacity)
        offered = [Recovery("reload", f"Reload {arm.name}", arm.id) for arm in low]
        if fighter.health.condition.fatigue:
            offered.append(Recovery("recover", "Recover fatigue"))
        return offered


def panel_for(scene: Scene, query: QueryDict) -> Panel | None:
    own = [seat for seat in scene.seats if seat.controlled]
    if not own or scene.encounter.ended:
        return None
    moment = stamp((scene.encounter.turn, scene.next_up and scene.next_up.id))
    asked = query if query.get("_moment") == moment else QueryDict()
    usual = scene.next_up if scene.next_up and scene.next_up.controlled else own[0]
    seat = next((each for each in own if str(each.id) == asked.get("actor")), usual)
    modes = _modes(scene, seat)
    last_arm = next((arm for arm in seat.fighter.arms if arm.key == seat.combatant.last_weapon), None)
    mode = asked.get("_mode", "")
    if mode not in modes:
        mode = "melee" if last_arm and last_arm.melee else next(iter(modes))
    panel = Panel(moment, seat, mode, modes, asked.copy(), targets=_targets(scene, seat, mode))
    panel.chosen["actor"] = str(seat.id)
    _settle(panel, "target", [str(each.id) for each in panel.targets], _usual_target(seat, panel.targets))
    if mode in ATTACKS and panel.targets:
        _line_up(scene, panel)
    elif mode == "first_aid":
        patient = next(each for each in panel.targets if str(each.id) == panel.chosen["target"])
        panel.aid = conduct.first_aid(seat.fighter, patient.fighter)
    return panel


def _modes(scene: Scene, seat: Seat) -> dict[str, tuple[str, str]]:
    offered = {
        "shoot": any(not arm.melee for arm in seat.fighter.arms),
        "first_aid": bool(_targets(scene, seat, "first_aid")),
        "damage": scene.by_gm,
    }
    return {mode: label for mode, label in MODES.items() if offered.get(mode, True)}


def _targets(scene: Scene, seat: Seat, mode: str) -> list[Seat]:
    """Foes who still stand come first."""
    if mode == "first_aid":
        return [each for each in scene.seats if each.fighter.is_bleeding]
    others = [each for each in scene.seats if each is not seat or mode == "damage"]
    side = seat.combatant.side
    return sorted(
        others,
        key=lambda each: (each.combatant.side == side, each.fighter.health.down, each.combatant.number),
    )


def _usual_target(seat: Seat, targets: list[Seat]) -> str:
    last = (each for each in targets if each.id == seat.combatant.last_target_id and not each.fighter.health.down)
    return next((str(each.id) for each in last), "")


def _settle(panel: Panel, name: str, options: list[str], usual: str) -> None:
    """Keep what was asked for if it is on offer, or else the usual choice, or else the first."""
    wanted = (value for value in (panel.chosen.get(name), usual, *options) if value in options)
    panel.chosen[name] = next(wanted, "")


def _line_up(scene: Scene, panel: Panel) -> None:
    seat, chosen, melee = panel.seat, panel.chosen, panel.mode == "melee"
    last = seat.combatant
    panel.arms = sorted((arm for arm in seat.fighter.arms if arm.melee == melee), key=attacks.readiness)
    _settle(panel, "weapon", [arm.key for arm in panel.arms], last.last_weapon)
    if not melee:
        chosen.setdefault("range_m", number(USUAL_RANGE_M if last.last_range_m is None else last.last_range_m))
        chosen.setdefault("cover", last.last_cover or "none")
    ticked = chosen.getlist("situations")
    panel.situations = [(each, each.key in ticked) for each in SITUATIONS if each.bears_on(melee=melee)]
    takes = ATTACKS[panel.mode]
    known = takes().fields
    for name in [name for name in chosen if name.partition(".")[0] not in known]:
        del chosen[name]
    with collecting() as panel.problems:
        options: dict[str, Any] = takes.read_form(chosen)
        del options["combatant_id"]
        options.pop("dice", None)
        panel.aimed = attacks.aim(scene, seat, **options)
