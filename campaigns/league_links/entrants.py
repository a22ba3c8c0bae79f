"""A force as MegaMek and the three-dice rules count it, where a Point of suits is one unit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.league_links.rules.readiness import readied
from campaigns.missions.selectors import Fielded
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element, Point
from campaigns.trinaries.rules.kinds import Arm, Wear
from combat.designs.models import Design
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition
from combat.machines.selectors import MACHINES
from combat.megamek.rules.names import DesignName
from combat.megamek.selectors import name_of

NOT_IN_THREE_DICE = {Arm.FIGHTER: "fighters", Arm.PROTOMECH: "ProtoMechs"}


@dataclass(frozen=True, eq=False)
class Entrant:
    point: Point
    elements: tuple[Element, ...]
    machine: Machine | None
    in_bid: bool = True
    withheld: bool = False
    recalled: bool = False

    def __str__(self) -> str:
        return f"{self.lead} ({self.place})"

    @property
    def lead(self) -> Element:
        return self.elements[0]

    @property
    def arm(self) -> Arm:
        return Arm(self.point.arm)

    @property
    def place(self) -> str:
        alone = self.arm in (Arm.MECH, Arm.BATTLE_ARMOR)
        return self.point.label + ("" if alone else f".{self.lead.number}")

    @property
    def design(self) -> Design | None:
        return self.machine.design if self.machine else None

    @property
    def design_name(self) -> DesignName:
        return name_of(self.design) if self.design else DesignName.read(self.lead.chassis, self.lead.model)

    @property
    def lost(self) -> list[Element]:
        """A vehicle fights on with some of its crew dead."""
        crewless = self.arm is not Arm.VEHICLE
        return [each for each in self.elements if each.wear == Wear.DESTROYED or (crewless and each.crew_dead)]

    @property
    def unfit(self) -> str:
        return "It is destroyed, or has no crew." if len(self.lost) == len(self.elements) else ""

    @property
    def barred(self) -> str:
        """Why it cannot be in a three-dice battle, if it cannot."""
        if kind := NOT_IN_THREE_DICE.get(self.arm):
            return f"The three-dice rules have no {kind}."
        return self.unfit or ("" if self.design else "It was entered by hand, and has no design.")

    @cached_property
    def condition(self) -> Condition | None:
        """As it takes the field."""
        if not (self.machine and (stored := self.machine.condition)):
            return None
        return readied(
            stored,
            repaired=not any(each.wear for each in self.elements),
            reloaded=not any(each.needs_reload for each in self.elements),
            withheld=self.withheld,
            suits_lost=len(self.lost),
        )


def entrants_of(force: Force, bid: Fielded | None = None) -> list[Entrant]:
    """All that the force owns. With a `bid`, each says what part it has in that."""
    machines = MACHINES.filter(archived=False).in_bulk({each.machine_id for each in force.elements if each.machine_id})
    return [
        Entrant(
            point,
            group,
            machines.get(group[0].machine_id),
            in_bid=bid is None or point.pk in bid.points,
            withheld=bid is not None and point.pk in bid.withheld,
            recalled=bid is not None and point.pk in bid.reinforcements,
        )
        for point in force.points
        for group in _groups(force, point)
    ]


def _groups(force: Force, point: Point) -> Iterator[tuple[Element, ...]]:
    owned = tuple(each for each in force.elements_of(point) if each.sold_at_game is None)
    if point.arm != Arm.BATTLE_ARMOR:
        yield from ((each,) for each in owned)
    elif owned:
        yield owned
