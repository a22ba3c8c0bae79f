from django.db import models

from combat.battles.models import Battle, BattlePart, Side
from combat.cards.rules.faces import CardType, Does, Face, Moment, Rarity, Target
from combat.cards.rules.fortunes import Objective
from combat.designs.rules.blueprint import Kind
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Record, choices
from core.users.models import User

TEXT_LENGTH = 300  # what fits on a printed card


class Card(NamedRecord):
    """One card of a campaign's deck, however many copies its rarity gives it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="cards")
    key = models.CharField(max_length=40, blank=True, help_text="Of the starter card that it began as.")
    family = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    text = models.CharField(max_length=TEXT_LENGTH, blank=True)
    rarity = models.CharField(max_length=10, choices=choices(Rarity))
    type = models.CharField(max_length=12, choices=choices(CardType))
    target = models.CharField(max_length=10, choices=choices(Target))
    effect = models.CharField(max_length=20, choices=choices(Does))
    amount = models.SmallIntegerField(default=0)
    on_mech = models.BooleanField(default=True)
    on_vehicle = models.BooleanField(default=True)
    on_infantry = models.BooleanField(default=True)
    turns = models.PositiveSmallIntegerField(null=True, help_text="Null for the rest of the battle.")
    moment = models.CharField(max_length=10, choices=choices(Moment), blank=True)
    resistible = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], condition=~models.Q(key=""), name="one_starter_each")
        ]

    @property
    def face(self) -> Face:
        return Face(
            name=self.name,
            key=self.key,
            family=self.family,
            text=self.text,
            rarity=Rarity(self.rarity),
            type=CardType(self.type),
            target=Target(self.target),
            effect=Does(self.effect),
            amount=self.amount,
            units=tuple(kind for kind in Kind if getattr(self, f"on_{kind}")),
            turns=self.turns,
            moment=Moment(self.moment) if self.moment else None,
            resistible=self.resistible,
        )

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)


class Pile(models.TextChoices):
    HAND = "hand"
    PLAYED = "played"
    DISCARDS = "discards"


class DealtCard(BattlePart):
    """A copy that has left the deck. The deck is whatever has no such row, so it has no order that could leak."""

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="dealt_cards")
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")
    side = models.ForeignKey(Side, models.PROTECT, related_name="+")
    pile = models.CharField(max_length=10, choices=Pile.choices, default=Pile.HAND.value)
    extra = models.BooleanField(default=False, help_text="Granted by another card, and no copy from the deck.")
    # Once it is played.
    number = models.PositiveSmallIntegerField(default=0, help_text="Its place among the battle's plays.")
    last_turn = models.PositiveIntegerField(null=True, help_text="Null if it stays for the rest of the battle.")
    rule = models.TextField(blank=True, help_text="As it was played, whatever is done to the card afterwards.")
    played_on = models.TextField(blank=True)
    outcome = models.TextField(blank=True)
    strokes = models.PositiveSmallIntegerField(default=0, help_text="That its player may still paint on the map.")
    objective = models.CharField(max_length=20, choices=choices(Objective), blank=True)
    defender = models.ForeignKey(Side, models.PROTECT, null=True, related_name="+")
    holder = models.ForeignKey(Side, models.PROTECT, null=True, related_name="+", help_text="At the battle's end.")

    def __str__(self) -> str:
        return str(self.card)

    @property
    def unsettled(self) -> bool:
        return bool(self.objective) and self.holder_id is None

    @property
    def in_play(self) -> bool:
        return self.pile == Pile.PLAYED and (self.last_turn is None or self.battle.turn <= self.last_turn)


class Tally(Record):
    """What cards have won or cost one commander, kept from battle to battle."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", help_text="Null for the GM's sides.")
    politics = models.IntegerField(default=0)
    morale = models.IntegerField(default=0)
    cp = models.IntegerField(default=0)
    wrecks = models.IntegerField(default=0)
    mcr = models.IntegerField(default=0)
    extra_cards = models.PositiveSmallIntegerField(default=0, help_text="For the next deal.")
    # Campaign turns, each of which is one battle of this commander's.
    victory_turn = models.IntegerField(null=True, help_text="Of the last Glorious Victory.")
    repairs_turn = models.PositiveIntegerField(default=0, help_text="No repairs are made before it.")
    notes = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "player"], name="one_tally_each"),
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(player=None), name="one_tally_for_the_gm"),
        ]

    def __str__(self) -> str:
        return str(self.player or "The GM's side")

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.player_id)
