from dataclasses import asdict
from typing import Any

from rest_framework import serializers

from combat.cards.models import Card
from combat.cards.rules.faces import is_edited, ours
from combat.cards.rules.wording import rule_of
from core.web.outputs import CheckOutput, ModifierOutput, Output, strings


class BattleCardOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField()
    key = serializers.CharField(help_text="Of the starter card that it began as. Blank for a GM's own.")
    name = serializers.CharField()
    family = serializers.CharField()
    text = serializers.CharField()
    rarity = serializers.CharField()
    copies = serializers.IntegerField()
    type = serializers.CharField()
    target = serializers.CharField()
    effect = serializers.CharField()
    amount = serializers.IntegerField()
    units = strings()
    turns = serializers.IntegerField(allow_null=True)
    moment = serializers.CharField(allow_null=True)
    resistible = serializers.BooleanField()
    rule = serializers.CharField(help_text="Its effect in words.")
    ours = strings(help_text="Those of `rarity`, `type` and `effect` that Musterbook adds to the BattleCards rules.")
    edited = serializers.BooleanField(help_text="Whether a GM has changed this starter card.")

    def to_representation(self, card: Card) -> dict[str, Any]:
        face = card.face
        derived = {"copies": face.rarity.copies, "rule": rule_of(face), "ours": ours(face), "edited": is_edited(face)}
        return super().to_representation({"id": card.pk, "campaign": card.campaign_id, **asdict(face), **derived})


class DeckCardOutput(BattleCardOutput):
    id = serializers.UUIDField(allow_null=True, help_text="Null until the deck is first reset, added to or dealt from.")

    def to_representation(self, card: Card) -> dict[str, Any]:
        return super().to_representation(card) | ({"id": None} if card._state.adding else {})


class CardDeckOutput(Output):
    cards = DeckCardOutput(many=True)


class HeldCardOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField(source="card.name")
    card = BattleCardOutput()


class CardHandOutput(Output):
    side = serializers.UUIDField(source="side.id")
    name = serializers.CharField(source="side.name")
    count = serializers.IntegerField()
    cards = HeldCardOutput(many=True, allow_null=True, help_text="Null but for its commander and the GMs.")


class CardInPlayOutput(Output):
    id = serializers.UUIDField(source="dealt.id")
    name = serializers.CharField(source="dealt.card.name")
    card = BattleCardOutput(source="dealt.card")
    played_by = serializers.UUIDField(source="dealt.side_id")
    played_on = serializers.CharField(source="dealt.played_on")
    rule = serializers.CharField(source="dealt.rule", help_text="Its effect when it was played. A † marks ours.")
    strokes = serializers.IntegerField(source="dealt.strokes", help_text="That its player may still paint on the map.")
    last_turn = serializers.IntegerField(source="dealt.last_turn", allow_null=True)
    outcome = serializers.CharField(source="dealt.outcome")
    objective = serializers.CharField(source="dealt.objective")
    defender = serializers.UUIDField(source="dealt.defender_id", allow_null=True)
    holder = serializers.UUIDField(source="dealt.holder_id", allow_null=True)
    due = serializers.BooleanField(help_text="Whether this is the moment to act on it.")


class CardTableOutput(Output):
    deck = serializers.IntegerField(source="in_deck", help_text="How many cards are left to draw.")
    discards = serializers.IntegerField(source="in_discards")
    hand_size = serializers.IntegerField(help_text="A house value: the BattleCards rules give none.")
    hands = CardHandOutput(many=True)
    in_play = CardInPlayOutput(source="plays", many=True)


class CardRollOutput(Output):
    name = serializers.CharField(help_text="Under which its dice are typed.")
    participant = serializers.UUIDField(source="unit.id")
    check = CheckOutput()


class CardResistanceOutput(CardRollOutput):
    participant = serializers.UUIDField(source="piece.id")
    unit_class = serializers.CharField(source="unit_class.key")
    rating = serializers.IntegerField(source="rating.value")
    terms = ModifierOutput(source="rating.terms", many=True)


class CardOddsOutput(Output):
    played_on = serializers.CharField()
    reached = strings(help_text="The names of the units.")
    resistances = CardResistanceOutput(many=True)
    upright = CardRollOutput(source="footings", many=True, help_text="For an earthquake.")


class CardCountersOutput(Output):
    player = serializers.UUIDField(source="tally.player_id", allow_null=True, help_text="Null for the GM's side.")
    name = serializers.CharField(source="tally")
    politics = serializers.IntegerField(source="tally.politics")
    morale = serializers.IntegerField(source="tally.morale")
    cp = serializers.IntegerField(source="tally.cp")
    wrecks = serializers.IntegerField(source="tally.wrecks")
    mcr = serializers.IntegerField(source="tally.mcr")
    extra_cards = serializers.IntegerField(source="tally.extra_cards")
    victory_wait = serializers.IntegerField()
    repairs_barred = serializers.BooleanField()
    notes = serializers.CharField(source="tally.notes")


class CardStandingsOutput(Output):
    counters = CardCountersOutput(many=True)
