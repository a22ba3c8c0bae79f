"""The action panel. Its choices live in the address, so the odds can follow each one and Back works."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from characters.health.rules.anatomy import BodyPart
from characters.health.rules.shapes import HUMAN
from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.stance import Spot
from combat.personal.actions import ActionType
from combat.personal.rules.attacks import EARNED_COVER, GLOW, LIT, LOCKED_ARM, OFF_HAND, SITUATIONS, Situation
from combat.personal.rules.budget import simple_left
from combat.personal.services.attacks import Aimed, readiness
from core.dice.modifiers import Modifiers
from core.web.errors import Problem, collecting
from core.web.inputs import Data, Input


@dataclass(frozen=True, slots=True)
class Mode:
    """One of the panel's forms."""

    action: str
    label: str
    key: str
    template: str
    prepare: Callable[["Panel"], None]
    offered: Callable[[Scene, Seat], bool] = lambda scene, seat: True
    acts_for_seat: bool = True  # whether its input has an `actor`
    everyday: bool = False  # the others wait in a menu, though their keys still work
    pressing: bool = False  # it opens by itself whenever it is offered


@dataclass(frozen=True, slots=True)
class Quick:
    """A button for an action that needs no choices, offered only when it would do something."""

    action: str
    label: str
    values: Mapping[str, object] = field(default_factory=dict)
    key: str = ""  # the first that has none answers to S


@dataclass(frozen=True, slots=True)
class Offers:
    """What one feature adds to a fight."""

    actions: tuple[ActionType, ...]
    modes: tuple[Mode, ...] = ()
    quick: Callable[[Scene, Seat], Iterable[Quick]] = lambda scene, seat: ()


@dataclass
class Panel:
    scene: Scene
    moment: str  # changes with the turn, which drops the choices made in the last one
    seat: Seat
    mode: Mode
    modes: list[Mode]
    quick: list[Quick]
    chosen: QueryDict
    targets: Sequence[Seat] = ()
    arms: Sequence[Arm] = ()
    situations: Sequence[tuple[Situation, bool]] = ()
    aimed: Aimed[Any] | None = None
    shown: dict[str, Any] = field(default_factory=dict)  # whatever else the mode's template needs
    problems: list[Problem] = field(default_factory=list)

    @property
    def simple_left(self) -> int:
        return simple_left(self.seat.fighter)

    @property
    def target(self) -> Seat | None:
        return next((each for each in self.targets if str(each.id) == self.chosen.get("target")), None)

    @property
    def body_parts(self) -> Iterable[tuple[BodyPart, str]]:
        """The target's, by its own names."""
        return (self.target.fighter.body.shape if self.target else HUMAN).parts.items()

    @property
    def circumstances(self) -> list[tuple[str, Modifiers, bool]]:
        """Each with its terms, and whether it is ticked."""
        asked, ticked = self.aimed.attack.asked if self.aimed else {}, self.chosen.getlist("circumstances")
        return [(each, terms, each in ticked) for each, terms in asked.items()]

    @property
    def spot(self) -> Spot | None:
        with suppress(KeyError, ValueError):
            return Spot(int(str(self.chosen["x_m"])), int(str(self.chosen["y_m"])))
        return None

    def settle(self, name: str, options: Sequence[str], usual: str = "") -> None:
        """Keep what was asked for if it is on offer, or else the usual choice, or else the first."""
        self.chosen[name] = next((v for v in (self.chosen.get(name, ""), usual, *options) if v in options), "")

    def offer_targets(self, seats: Iterable[Seat] | None = None) -> None:
        """By default everyone else. Foes who still stand come first."""
        own = self.seat.combatant
        self.targets = sorted(
            (each for each in self.scene.seats if each is not self.seat) if seats is None else seats,
            key=lambda each: (each.combatant.side == own.side, each.fighter.health.down, each.combatant.number),
        )
        last = (each for each in self.targets if each.id == own.last_target_id and not each.fighter.health.down)
        self.settle("target", [str(each.id) for each in self.targets], next((str(each.id) for each in last), ""))

    def offer_arms(self, arms: Iterable[Arm], *, melee: bool) -> None:
        self.arms = sorted(arms, key=readiness)
        self.settle("weapon", [arm.key for arm in self.arms], self.seat.combatant.last_weapon)
        ticked, fighter = self.chosen.getlist("situations"), self.seat.fighter
        lit = not fighter.stance.darkness
        moot = {OFF_HAND: fighter.nature is not None, LIT: lit, GLOW: lit} | dict.fromkeys(EARNED_COVER, True)
        moot[LOCKED_ARM] = not fighter.implants.has_spare_arms
        self.situations = [
            (each, each.key in ticked) for each in SITUATIONS if each.bears_on(melee=melee) and not moot.get(each)
        ]

    def read(self, takes: type[Input]) -> Data:
        """The choices so far as a service's options, without the actor and the dice."""
        known = takes().fields
        for name in [name for name in self.chosen if name.partition(".")[0] not in known and not name.startswith("_")]:
            del self.chosen[name]
        options = takes.read_form(self.chosen)
        return {name: value for name, value in options.items() if name not in ("combatant_id", "dice")}

    @contextmanager
    def showing_problems(self) -> Iterator[None]:
        with collecting() as self.problems:
            yield
