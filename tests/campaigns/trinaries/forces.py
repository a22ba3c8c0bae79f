"""A whole legal force, written in one change because building it by the API takes twenty."""

from uuid import UUID

from campaigns.trinaries import selectors
from campaigns.trinaries.models import Element, Point, StarRoll
from campaigns.trinaries.rules.stars import COMPOSITIONS
from campaigns.trinaries.services import founding
from core.journal.change import changing
from core.records import named

LETTERS = {"gunnery": "A", "logistics": "B", "tactics": "C", "piloting": "D", "bloodname": "E", "ability_xp": "F"}
MODELS = {
    "light": ("Adder", 35, 1500),
    "medium": ("Nova", 50, 2500),
    "heavy": ("Timber Wolf", 75, 2700),
    "assault": ("Dire Wolf", 100, 3000),
    "vehicle": ("Epona", 50, 1000),
    "fighter": ("Visigoth", 60, 2000),
    "battle_armor": ("Elemental", 1, 100),
    "protomech": ("Satyr", 4, 200),
}


def legal_force(person, campaign, name="Trinary Striker", *, rolls=(17, 10, 21), mustered=True):
    """Its `Force`. The Avatar is 1/3 with Logistics 60, Edge 1 and initiative +3, and leads Star 1 from Point 1.

    The usual rolls come to 34,800 BV, and so to 664 Warchest Points:
    light, 3 medium, heavy; 2 medium, heavy, 2 of vehicles; medium, 2 heavy, assault, suits.
    """
    actor, campaign_id = person.user, UUID(campaign["id"])
    with changing(actor, campaign_id) as change:
        trinary = founding.found(actor=actor, campaign_id=campaign_id, name=name, clan="Wolf").value
        change.update(trinary.avatars.get(), **LETTERS, **named("Vlad"), edge=1)
        change.create_all([StarRoll(trinary=trinary, number=n, star=n, total=t) for n, t in enumerate(rolls, 1)])
        points = [
            Point(trinary=trinary, star=star, number=number, **Point.holding(options[0]))
            for star, total in enumerate(rolls, 1)
            for number, options in enumerate(COMPOSITIONS[total].points, 1)
        ]
        change.create_all(points)
        change.create_all([_element(point, n + 1) for point in points for n in range(point.slot.arm.strength)])
        if mustered:
            founding.muster(actor=actor, trinary_id=trinary.pk)
    return selectors.reread(trinary)


def _element(point, number):
    chassis, tons, value = MODELS[point.slot]
    post = "warrior" if point.number > 1 else "avatar" if point.star == 1 else "star_commander"
    model = {"chassis": chassis, "model": "Prime", "tons": tons, "battle_value": value, **named(f"{chassis} Prime")}
    omni = point.arm in ("mech", "vehicle", "fighter")
    return Element(
        trinary=point.trinary, point=point, number=number, post=post, omni=omni, carries_ammunition=True, **model
    )
