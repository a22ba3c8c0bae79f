"""One Trinary, read whole, with all that follows from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.trinaries.models import Avatar, AvatarAbility, Element, Point, StarRoll, Swap, Trinary
from campaigns.trinaries.rules import abilities, legality, stars, trades
from campaigns.trinaries.rules.abilities import Bought, Tag
from campaigns.trinaries.rules.kinds import Arm, Post, Slot
from campaigns.trinaries.rules.legality import Filled, Piece
from campaigns.trinaries.rules.priorities import Captain, Skills, skills_of
from campaigns.trinaries.rules.trades import Trade
from characters.abilities.rules.book import PILOT_ABILITIES
from core.advice import Advice, breach, choice
from core.spelling import listing, number


@dataclass(frozen=True)
class Force:
    trinary: Trinary
    avatars: tuple[Avatar, ...]  # the latest is last
    points: tuple[Point, ...]
    elements: tuple[Element, ...]

    @property
    def avatar(self) -> Avatar | None:
        """None between a death and the replacement."""
        return next((each for each in self.avatars if not each.archived), None)

    @cached_property
    def captain(self) -> Captain:
        """The latest Avatar's figures, which the Star Commanders keep until there is another."""
        return self.avatars[-1].captain if self.avatars else Captain({})

    @property
    def logistics(self) -> int:
        return self.captain.logistics if self.avatar else 0

    @property
    def initiative(self) -> int:
        return self.captain.initiative if self.avatar else 0

    @cached_property
    def abilities(self) -> dict[AvatarAbility, Bought]:
        if not (rows := list(self.avatar.abilities.all()) if self.avatar else []):
            return {}
        house, held = self.trinary.campaign.house, {row.key for row in rows}
        catalogue, bought = house.catalogue(PILOT_ABILITIES), {}
        for row in rows:
            kind = catalogue[row.key] if catalogue.holds(row.key) else None
            listed = abilities.price(kind, held, house) if kind else None
            bought[row] = Bought(str(row), kind, Tag(row.tag), row.typed_xp if listed is None else listed)
        return bought

    @property
    def xp_left(self) -> int:
        return self.captain.xp - abilities.spent(list(self.abilities.values()))

    @property
    def flying(self) -> list[int]:
        """The totals of the rolls that could give fighters."""
        return stars.flying([roll.total for roll in self.rolls])

    @property
    def rolls(self) -> list[StarRoll]:
        return list(self.trinary.rolls.all())

    @property
    def rolls_left(self) -> int:
        return max(self.captain.star_rolls - len(self.rolls), 0)

    @property
    def swaps(self) -> list[Swap]:
        return list(self.trinary.swaps.all())

    @property
    def trades(self) -> list[Trade]:
        return list(dict.fromkeys(Trade(swap.trade) for swap in self.swaps))

    @property
    def protomech_tons(self) -> int:
        return trades.protomech_tons(self.trades)

    @property
    def battle_value(self) -> int:
        """Of the units that it has now. One that was sold no longer counts."""
        if self.trinary.bv_on_paper is not None and not self.elements:
            return self.trinary.bv_on_paper
        return sum(each.battle_value or 0 for each in self.elements if each.sold_at_game is None)

    @property
    def bv_left(self) -> int:
        return legality.MOST_BV - self.battle_value

    @property
    def opening_warchest(self) -> int:
        return legality.OPENING_POINTS + legality.unspent_points(self.battle_value)

    @property
    def building(self) -> bool:
        """Whether its player may still shape it. One from paper may be copied in until its first game."""
        return not self.trinary.mustered or (self.trinary.bv_on_paper is not None and not self.trinary.games)

    @property
    def shaping_avatar(self) -> bool:
        """A replacement may be shaped until the force's next game."""
        return self.avatar is not None and (self.building or self.avatar.arrived_at_game == self.trinary.games)

    def point_of(self, element: Element) -> Point:
        return next(point for point in self.points if point.pk == element.point_id)

    def elements_of(self, point: Point) -> list[Element]:
        return [each for each in self.elements if each.point_id == point.pk]

    def value_of(self, point: Point) -> int | None:
        values = [each.battle_value for each in self.elements_of(point) if each.sold_at_game is None]
        return None if None in values or not values else sum(value or 0 for value in values)

    def options(self, point: Point) -> tuple[Slot, ...]:
        """What the table lets it hold, or what a trade has made of it."""
        roll = next((each for each in self.rolls if each.star == point.star), None)
        if roll is None or any(swap.point_id == point.pk for swap in self.swaps):
            return (point.slot,)
        return roll.composition.points[point.number - 1]

    def leader_of(self, star: int) -> Element | None:
        leaders = (each for each in self.elements if each.post != Post.WARRIOR)
        return next((each for each in leaders if self.point_of(each).star == star), None)

    def post_of(self, element: Element) -> Post:
        """While there is no Avatar, an ordinary warrior has that 'Mech."""
        return Post.WARRIOR if element.post == Post.AVATAR and not self.avatar else Post(element.post)

    def skills(self, element: Element) -> Skills:
        return skills_of(Arm(self.point_of(element).arm), self.post_of(element), self.captain)

    def crew_name(self, element: Element) -> str:
        return self.avatar.name if self.avatar and element.post == Post.AVATAR else element.warrior

    def filled(self, point: Point) -> Filled:
        return Filled(point.star, point.number, point.slot, tuple(map(_piece, self.elements_of(point))))

    @cached_property
    def problems(self) -> list[Advice]:
        """What is not yet legal. In play, repairs and replacements answer for the Points."""
        lasting = [*self.avatar_problems, *legality.over_budget(self.battle_value)]
        return [*lasting, *self._building_problems()] if self.building else lasting

    @property
    def undated(self) -> list[str]:
        """The models whose era cannot be checked."""
        return list(dict.fromkeys(each.name for each in self.elements if each.year is None))

    @property
    def avatar_problems(self) -> list[Advice]:
        problems = list(abilities.review(list(self.abilities.values()), self.captain, self.trinary.campaign.house))
        if self.avatar and (unchosen := self.captain.unchosen):
            problems.insert(0, choice("Avatar priorities", f"Still to choose: {listing(unchosen)}."))
        return problems

    def _building_problems(self) -> Iterator[Advice]:
        yield from legality.strange_clan(self.trinary.clan)
        if not self.points:
            yield choice("Star composition", f"Roll for Stars, and keep {stars.STARS}.")
        if any(roll.star and roll.number > self.captain.star_rolls for roll in self.rolls):
            yield breach("Star composition", "The fifth roll may be kept only with Logistics A.")
        if len(stars.flying([roll.total for roll in self.rolls if roll.star])) > 1:
            yield breach("Fighters", "Only one Star with fighters may be kept. Roll the others again.")
        if (declared := self.trinary.bv_on_paper) is not None and self.battle_value > declared:
            yield breach("Battle Value", f"The units come to more than the {number(declared)} spent on paper.")
        points = [self.filled(point) for point in self.points]
        yield from legality.of_points(points, self.protomech_tons)
        yield from legality.of_customizing(points, self.captain.customized)


def _piece(row: Element) -> Piece:
    return Piece(row.name, row.tons, row.battle_value, row.year, row.experimental, row.customized, Post(row.post))
