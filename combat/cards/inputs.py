from typing import Any

from rest_framework import serializers

from combat.battles.inputs import FATE_ROLLS, MOST_MARGIN
from combat.cards.models import TEXT_LENGTH
from combat.cards.rules.faces import CardType, Does, Moment, Rarity, Target
from combat.cards.rules.fortunes import TURNS_BETWEEN_VICTORIES, Upheaval
from combat.cards.rules.house import HAND_SIZE
from combat.cards.rules.resistance import CLASSES
from combat.designs.rules.blueprint import Kind
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import Family
from core import limits
from core.web import fields
from core.web.inputs import Input

LARGEST_COUNT = 10**9
MOST_TARGETS = 200


class CardEditInput(Input):
    name = fields.Line(required=False)
    family = fields.Line(required=False, allow_blank=True)
    text = fields.Line(TEXT_LENGTH, required=False, allow_blank=True)
    rarity = fields.Option(Rarity, required=False)
    type = fields.Option(CardType, required=False)
    target = fields.Option(Target, required=False, help_text="What it is played on.")
    effect = fields.Option(Does, required=False)
    amount = fields.Whole(
        -10, 100, required=False, help_text="A modifier, points of damage, criticals, or a percentage of ammunition."
    )
    units = serializers.ListField(child=fields.Option(Kind), max_length=len(Kind), required=False)
    turns = fields.Whole(1, 100, required=False, allow_null=True, help_text="Null for the rest of the battle.")
    moment = fields.Option(Moment, required=False, allow_null=True, help_text="When the battle's page recalls it.")
    resistible = serializers.BooleanField(required=False)


class NewCardInput(CardEditInput):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()


def _counter(lowest: int = -LARGEST_COUNT, highest: int = LARGEST_COUNT, **options: Any) -> fields.Whole:
    return fields.Whole(lowest, highest, required=False, **options)


class CardCountersInput(Input):
    player = serializers.UUIDField(source="player_id", required=False, allow_null=True, help_text="A user's id.")
    politics = _counter()
    morale = _counter()
    cp = _counter()
    wrecks = _counter(help_text="In CP.")
    mcr = _counter()
    extra_cards = _counter(0, 20, help_text="For the next deal.")
    victory_wait = _counter(0, TURNS_BETWEEN_VICTORIES, help_text="Battles until the next Glorious Victory.")
    repairs_barred = serializers.BooleanField(required=False, help_text="Until after the next battle.")
    notes = fields.Text()


class DealInput(Input):
    count = fields.Whole(1, HAND_SIZE.high, required=False, help_text="The size of a hand, if not the house's.")


class DrawCardInput(Input):
    side = fields.Line(required=False, help_text="Its name or id.")
    count = fields.Whole(1, HAND_SIZE.high, required=False)
    card = fields.Line(required=False, help_text="The name or id of a card of the deck.")


class ReshuffleInput(Input):
    hands = serializers.BooleanField(required=False)


class DealtCardInput(Input):
    card = serializers.UUIDField(source="dealt_id", help_text="The id of the copy, in a hand or in play.")


class CardAimInput(DealtCardInput):
    side = fields.Line(source="side_name", required=False, help_text="Its name or id.")
    participants = serializers.ListField(
        source="participant_ids",
        child=serializers.UUIDField(),
        max_length=MOST_TARGETS,
        required=False,
        help_text="For a Natural Fortress, those who shelter in it.",
    )
    classes = fields.ByName(
        child=fields.FromBook(CLASSES),
        required=False,
        help_text=f"By participant, in place of the usual one: {', '.join(each.key for each in CLASSES)}.",
    )


class PlayCardInput(CardAimInput):
    weapons = fields.Option(Family, required=False, help_text="For a Parts Shortage.")
    location = fields.Option(Location, required=False, help_text="For damage. By default the torso, body or squad.")
    upheaval = fields.Option(Upheaval, required=False, help_text="For Unstable Geology before the first turn.")
    note = fields.Line(limits.LINE_LENGTH, required=False)
    margin = fields.Whole(-MOST_MARGIN, MOST_MARGIN, required=False, help_text="As GM, in place of each check.")
    dice = fields.Dice(["resistance", "result", "amount", *FATE_ROLLS])


class ObjectiveHolderInput(DealtCardInput):
    holder = fields.Line(help_text="A side's name or id.")
