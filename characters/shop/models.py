from django.db import models
from django.utils import timezone

from characters.gear.models import Gear
from characters.gear.rules.book import ITEMS, Item
from characters.gear.rules.kit import Possession, capacity_of
from characters.identity.models import KEY_LENGTH
from core.access.claims import Claim
from core.access.homebrew import Brewed
from core.access.models import Campaign
from core.records import NamedRecord, Subject
from core.rulebook.homebrew import kept
from core.rulebook.marks import Mark


class Stashed(NamedRecord):
    """A line of the party's stash. Its item is a row that was set aside, so that all its state is kept."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="stash")
    gear = models.OneToOneField(Gear, models.PROTECT, related_name="+")
    quantity = models.PositiveIntegerField()
    put_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["search_name", "put_at", "id"]

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)


class Kit(NamedRecord):
    """A GM's list of gear, to hand to NPCs."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="kits")

    class Meta:
        ordering = ["search_name", "id"]

    @property
    def cost(self) -> int:
        return sum(line.item.cost * line.quantity for line in self.lines.all())

    def claim(self) -> Claim:
        return Claim(self.campaign_id, archived=self.archived)


class KitLine(NamedRecord, Brewed):
    kit = models.ForeignKey(Kit, models.PROTECT, related_name="lines")
    item_key = models.CharField(max_length=KEY_LENGTH)
    pattern = models.OneToOneField(
        Gear, models.PROTECT, null=True, related_name="+", help_text="A set-aside copy, if it came from a character."
    )
    quantity = models.PositiveIntegerField(default=1)
    equipped = models.BooleanField(default=False)
    reloads = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["search_name", "id"]
        constraints = [models.CheckConstraint(condition=models.Q(quantity__gt=0), name="kit_line_holds_something")]

    @property
    def item(self) -> Item:
        if self.pattern:
            return self.pattern.item
        return kept(self.kit.campaign.house.catalogue(ITEMS), self.item_key, self.homebrew)

    @property
    def mark(self) -> Mark | None:
        return self.item.homebrew

    @property
    def reloadable(self) -> bool:
        return Possession(self.pk, self.item, capacity=capacity_of(self.item, self.kit.campaign.house)).reloadable

    def subject(self) -> Subject:
        return Subject(Kit, self.kit_id)

    def claim(self) -> Claim:
        return self.kit.claim()
