from django.db import models

from campaigns.missions.models import Match
from combat.battles.models import Battle, BattlePart, Side


class MatchBattle(BattlePart):
    """The three-dice battle in which a match is fought."""

    battle = models.OneToOneField(Battle, models.PROTECT, related_name="+")
    match = models.ForeignKey(Match, models.PROTECT, related_name="+")
    side = models.ForeignKey(Side, models.PROTECT, related_name="+", help_text="That of the bidding's winner.")
    recorded = models.BooleanField(default=False, help_text="Whether Conditions have been taken from it.")

    def __str__(self) -> str:
        return str(self.battle)
