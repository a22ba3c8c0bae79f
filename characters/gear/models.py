from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import models
from django.utils import timezone

from characters.gear.rules import modifications, munitions, power
from characters.gear.rules.book import ITEMS, Item
from characters.gear.rules.failures import Fault, broken
from characters.gear.rules.lapses import neglected
from characters.gear.rules.modifications import Modification
from characters.gear.rules.power import Power
from characters.gear.rules.quality import QUALITIES, STANDARD
from characters.gear.rules.workmanship import crafted
from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from core.access.claims import Claim
from core.access.homebrew import Brewed
from core.records import NamedRecord, choices, named
from core.rulebook.homebrew import kept
from core.rulebook.marks import Mark, copy_of

WEAR_FIELDS = ("melee_wear", "ballistic_wear", "energy_wear", "explosive_wear")
# Items share a line only if they agree on all of these. The values are those of one off the shelf.
AS_LISTED: dict[str, Any] = {
    "munition": munitions.STANDARD,
    "pack_key": "",
    "charge": None,
    "quality": STANDARD.key,
    "modifications": "",
    "lapses": 0,
    "fault": "",
}


class Gear(CharacterPart, NamedRecord, Brewed):
    lasting = True

    character = models.ForeignKey(Character, models.PROTECT, related_name="gear")
    item_key = models.CharField(max_length=KEY_LENGTH)
    quantity = models.PositiveIntegerField(default=1)
    equipped = models.BooleanField(default=False)
    stowed = models.BooleanField(default=False)
    loaded = models.PositiveIntegerField(default=0)
    spare = models.PositiveIntegerField(default=0)
    uses_spent = models.PositiveIntegerField(default=0, help_text="Of a weapon. Other items count theirs as loaded.")
    munition = models.CharField(max_length=KEY_LENGTH, default=munitions.STANDARD, help_text="Loaded and spare.")
    # Counts by the key of each other kind. They are no rows of their own, so they go wherever the weapon goes.
    reserves = models.JSONField(default=dict, blank=True)
    pack_key = models.CharField(max_length=KEY_LENGTH, blank=True, help_text="Empty for the usual power pack.")
    charge = models.PositiveIntegerField(null=True, blank=True, help_text="Null while its pack is full.")
    switched_off = models.BooleanField(default=False)
    melee_wear = models.PositiveSmallIntegerField(default=0)
    ballistic_wear = models.PositiveSmallIntegerField(default=0)
    energy_wear = models.PositiveSmallIntegerField(default=0)
    explosive_wear = models.PositiveSmallIntegerField(default=0)
    quality = models.CharField(max_length=KEY_LENGTH, default=STANDARD.key)
    # On the row, so that reading an item takes no query. See `rules.modifications.written`.
    modifications = models.CharField(max_length=200, blank=True)
    lapses = models.PositiveSmallIntegerField(default=0)
    fault = models.CharField(max_length=20, choices=choices(Fault), blank=True)
    # The day from which its next service is counted. Null until the calendar first sees it.
    cycle_from = models.DateField(null=True, blank=True)
    # Refunded if the item is put back while the character is still being built.
    paid = models.BigIntegerField(default=0)
    acquired_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["search_name", "acquired_at", "id"]
        constraints = [
            models.CheckConstraint(condition=~models.Q(equipped=True, stowed=True), name="stowed_gear_is_not_equipped")
        ]

    @property
    def stock(self) -> Item:
        """As the catalogue lists it."""
        return kept(self.character.house.catalogue(ITEMS), self.item_key, self.homebrew)

    @property
    def mark(self) -> Mark | None:
        return self.stock.homebrew

    @property
    def worked(self) -> Item:
        """After all that was done to it, with standard rounds and its usual pack."""
        item = crafted(self.stock, QUALITIES[self.quality], self.work_done)
        return broken(neglected(item, self.lapses, self.character.house), self.fault)

    @property
    def work_done(self) -> tuple[Modification, ...]:
        return modifications.read(self.modifications)

    @property
    def item(self) -> Item:
        """As it is now, with what is loaded and fitted."""
        house = self.character.house
        item = munitions.loaded_with(self.worked, self.munition, house)
        if self.pack_key and (pack := house.catalogue(ITEMS).known(self.pack_key)) and power.is_pack(pack, house):
            item = power.with_pack(item, pack, house)
        if power.has_switch(item) and (supply := self.power_in(item)) and (self.switched_off or supply.flat):
            item = power.unpowered(item)
        return item

    def power_in(self, item: Item) -> Power | None:
        """Given this row's `item`, which callers have at hand."""
        return power.power_of(item, self.character.house, charge=self.charge, loaded=self.loaded)

    def power_values(self, points: int) -> dict[str, int | None]:
        """The fields that leave it with this many points, or as near as it can hold."""
        item = self.item
        supply = self.power_in(item)
        return power.as_stored(item, min(max(0, points), supply.full), supply.full) if supply else {}

    @property
    def wear(self) -> tuple[int, ...]:
        return tuple(getattr(self, name) for name in WEAR_FIELDS)

    @property
    def uses_left(self) -> int | None:
        return self.uses_in(self.item)

    def uses_in(self, item: Item) -> int | None:
        """Given this row's `item`. None for one that never runs out."""
        if not item.doses:
            return None
        return max(0, item.doses - self.uses_spent) if item.weapon else self.loaded

    def uses_values(self, left: int) -> dict[str, int]:
        return {"uses_spent": self.item.doses - left} if self.item.weapon else {"loaded": left}

    def paid_for(self, count: int) -> int:
        """The share of the price that falls on this many of a stack."""
        return self.paid * count // max(1, self.quantity)

    def claim(self) -> Claim:
        claim = super().claim()
        return replace(claim, archived=claim.archived or self.archived)


def naming(item: Item) -> dict[str, Any]:
    """The fields that say which item a new row is."""
    return {"item_key": item.key, "homebrew": copy_of(item.homebrew), **named(item.name)}


def wear_values(wear: Sequence[int]) -> dict[str, int]:
    return dict(zip(WEAR_FIELDS, wear, strict=True))
