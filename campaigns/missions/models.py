from django.db import models

from campaigns.trinaries.models import Point, Trinary
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Record, Subject


class Track(NamedRecord):
    """A scenario. Everyone may read it but for its Victory Points, so that a player can pick the next one."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    cost = models.PositiveIntegerField(help_text="In Warchest points, paid by whoever wins the bidding.")
    briefing = models.TextField(blank=True)

    @property
    def aims(self) -> list["Objective"]:
        return [objective for objective in self.objectives.all() if not objective.archived]

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)


class Objective(NamedRecord):
    track = models.ForeignKey(Track, models.PROTECT, related_name="objectives")
    number = models.PositiveSmallIntegerField()
    reward = models.PositiveIntegerField(default=0, help_text="In Warchest points.")
    victory_points = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]

    def subject(self) -> Subject:
        return Subject(Track, self.track_id)

    def claim(self) -> Claim:
        return Claim(self.track.campaign_id, public=True, archived=self.archived or self.track.archived)


class Mission(NamedRecord):
    """A game night, on which every table plays the same track."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    track = models.ForeignKey(Track, models.PROTECT, related_name="missions")
    number = models.PositiveIntegerField()
    night = models.DateField(null=True, help_text="By the players' calendar, not the campaign's.")
    over = models.BooleanField(default=False, help_text="Until it is, its Victory Points are the GMs' secret.")
    chooser = models.ForeignKey(Trinary, models.PROTECT, null=True, related_name="+", help_text="Picks the next one.")

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="missions_in_order")]

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)


class Attendance(Record):
    """A force whose player is coming."""

    mission = models.ForeignKey(Mission, models.PROTECT, related_name="attendances")
    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["trinary__search_name"]
        constraints = [models.UniqueConstraint(fields=["mission", "trinary"], name="coming_once")]

    def __str__(self) -> str:
        return f"{self.trinary} at {self.mission}"

    def subject(self) -> Subject:
        return Subject(Mission, self.mission_id)


class Match(Record):
    """One table: two forces as a rule, or one or three on a night with an odd one out."""

    mission = models.ForeignKey(Mission, models.PROTECT, related_name="matches")
    number = models.PositiveSmallIntegerField()
    die = models.PositiveSmallIntegerField(null=True, help_text="What was rolled for the first bid.")
    winner = models.ForeignKey(Trinary, models.PROTECT, null=True, related_name="+", help_text="Of the bidding.")
    recalled = models.BooleanField(default=False, help_text="Whether the winner called in the bid before the last.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["mission", "number"], name="matches_in_order")]

    def __str__(self) -> str:
        return f"{self.mission}, table {self.number}"

    def claim(self) -> Claim:
        return self.mission.claim()


class MatchPart(Record):
    """A row that is undone in order with its match."""

    match: Match

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Match, self.match.pk)


class Seat(MatchPart):
    match = models.ForeignKey(Match, models.PROTECT, related_name="seats")
    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="seats")
    number = models.PositiveSmallIntegerField()
    allows_withholding = models.BooleanField(default=False, help_text="Agrees that ammunition may be bid away.")
    logistics = models.PositiveIntegerField(null=True, help_text="The bonus that was paid with the result.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "trinary"], name="seated_once")]

    def __str__(self) -> str:
        return self.trinary.name


class Bid(MatchPart):
    """One turn of the bidding: the Points that a force would fight with, or its concession."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="bids")
    trinary = models.ForeignKey(Trinary, models.PROTECT, related_name="+")
    number = models.PositiveSmallIntegerField()
    concedes = models.BooleanField(default=False)
    overspends = models.BooleanField(default=False, help_text="A GM lets it stand without the track cost in hand.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="bids_in_order")]

    def __str__(self) -> str:
        return f"Bid {self.number}"


class BidPoint(Record):
    """A Point that a bid keeps."""

    bid = models.ForeignKey(Bid, models.PROTECT, related_name="kept")
    point = models.ForeignKey(Point, models.PROTECT, related_name="+")
    withheld = models.BooleanField(default=False, help_text="It fights without ammunition.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["bid", "point"], name="bid_once")]

    def __str__(self) -> str:
        return str(self.point)

    def subject(self) -> Subject:
        return Subject(Match, self.bid.match_id)


class MatchResult(MatchPart):
    """How the match's winner fared. Its figures are copies, so a later edit of the track leaves them alone."""

    match = models.OneToOneField(Match, models.PROTECT, related_name="result")
    victory_points = models.PositiveIntegerField(default=0)
    reward = models.PositiveIntegerField(default=0)
    margin = models.SmallIntegerField(default=0, help_text="Of victory, or below 0 of defeat, as the GM judges it.")

    def __str__(self) -> str:
        return f"Result of {self.match}"


class Achievement(Record):
    """An objective that was met."""

    result = models.ForeignKey(MatchResult, models.PROTECT, related_name="achievements")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=limits.NAME_LENGTH)
    reward = models.PositiveIntegerField()
    victory_points = models.PositiveIntegerField()

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.name

    def subject(self) -> Subject:
        return Subject(Match, self.result.match_id)
