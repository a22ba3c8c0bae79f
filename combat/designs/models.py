from django.db import models

from combat.designs import stored
from combat.designs.rules.blueprint import ALL_ACTUATORS, Blueprint, Kind, Layout, Section, Size
from combat.designs.rules.frames import sort_of
from combat.designs.rules.value import estimated_price
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, choices
from core.rulebook.house import HouseRules


class Design(NamedRecord):
    """A model of 'Mech, vehicle or squad, from which any number of machines can be made."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="designs")
    secret = models.BooleanField(default=False)
    chassis = models.CharField(max_length=limits.NAME_LENGTH)
    model = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    clan_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True, help_text="The chassis's second name.")
    layout = models.CharField(max_length=10, choices=choices(Layout))
    size = models.CharField(max_length=10, choices=choices(Size), blank=True, help_text="Blank to go by tonnage.")
    tons = models.PositiveSmallIntegerField()
    walk = models.PositiveSmallIntegerField()
    jump = models.PositiveSmallIntegerField(default=0)
    heat_sinks = models.PositiveSmallIntegerField(default=0)
    double_sinks = models.BooleanField(default=False)
    squad_armor = models.PositiveSmallIntegerField(default=0)
    clan = models.BooleanField(default=False)
    omni = models.BooleanField(default=False)
    left_actuators = models.PositiveSmallIntegerField(default=ALL_ACTUATORS)
    right_actuators = models.PositiveSmallIntegerField(default=ALL_ACTUATORS)
    flagged = models.BooleanField(default=False, help_text="Whether it carries unknown equipment.")
    # Only ever read and written whole. As rows, the official set of designs would come to over 100,000.
    armor = models.JSONField()
    fittings = models.JSONField()
    bin_slots = models.JSONField(default=list, help_text="Where its MegaMek file has ammunition, and by what name.")

    year = models.PositiveSmallIntegerField(null=True)
    rules_level = models.PositiveSmallIntegerField(null=True, help_text="From 1, introductory, to 5, unofficial.")
    mul_id = models.PositiveIntegerField(null=True, help_text="Its number in the Master Unit List.")
    battle_value = models.PositiveIntegerField(null=True)
    price = models.BigIntegerField(null=True, help_text="Null for the house's estimate.")

    class Meta:
        indexes = [models.Index(fields=["campaign", "search_name"])]

    @property
    def blueprint(self) -> Blueprint:
        return Blueprint(
            layout=Layout(self.layout),
            size=Size(self.size) if self.size else None,
            armor={Section(section): points for section, points in self.armor.items()},
            fittings=tuple(map(stored.unpacked, self.fittings)),
            **{name: getattr(self, name) for name in stored.PLAIN},
        )

    @property
    def kind(self) -> Kind:
        return Layout(self.layout).kind

    @property
    def sort(self) -> str:
        return sort_of(Layout(self.layout), self.tons, clan=self.clan)

    def worth(self, house: HouseRules) -> int:
        return estimated_price(self.blueprint, house) if self.price is None else self.price

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret, archived=self.archived)
