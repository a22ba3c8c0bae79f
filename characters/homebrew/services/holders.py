"""Keeping what characters have stored in step with an entry that changes under them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from django.db.models import Q

from characters.abilities.models import Ability
from characters.gear import parcels
from characters.gear.models import Gear, naming
from characters.gear.rules import munitions
from characters.gear.rules.kit import capacity_of
from characters.homebrew.rules.refitting import Contents, refitted
from characters.shop.models import KitLine, Stashed
from characters.stats.models import Stat
from characters.stats.rules.book import TraitSubject
from characters.stats.rules.refs import StatKind
from core.journal.change import Change
from core.records import named, searchable
from core.rulebook.marks import Brew, copy_of


@contextmanager
def refitting(change: Change, keys: Collection[str]) -> Iterator[None]:
    """Round a change to the entries with these keys. Only gear that no longer fits its entry is written."""
    held = [(gear, capacity_of(gear.item, change.house)) for gear in _gear_with(change, keys)]
    yield
    change.update_all((gear, _refit(change, gear, capacity)) for gear, capacity in held)
    for gear, _ in held:
        if (more := gear.quantity - 1) > 0 and not (gear.item.stacks or gear.archived):
            paid = gear.paid_for(1)
            parcels.part_with(change, gear, more)
            parcels.deliver(change, gear, gear.character, quantity=more, stowed=gear.stowed, paid=paid)


def rename(change: Change, brew: Brew, old: str) -> None:
    """Once the entry is stored. Lists are searched and sorted by names that the holders' rows repeat."""
    campaign, new = change.campaign_id, brew.cells["name"]
    change.update_all((gear, naming(gear.stock)) for gear in _gear_with(change, [brew.key]))
    for lines in (
        Stashed.objects.filter(campaign=campaign, gear__item_key=brew.key),
        KitLine.objects.filter(kit__campaign=campaign, item_key=brew.key),
    ):
        change.update_all((line, named(new)) for line in lines)
    abilities = Ability.objects.filter(character__campaign=campaign, key=brew.key).select_related("character__campaign")
    change.update_all((each, _searched(each.held.name, each)) for each in abilities)
    stats = Stat.objects.filter(character__campaign=campaign).select_related("character__campaign")
    change.update_all((each, _searched(each.ref.at(change.house).name, each)) for each in stats.filter(key=brew.key))
    if brew.kind == StatKind.SKILL:
        for trait in stats.filter(Q(about=old) | Q(about__startswith=f"{old}/"), kind=StatKind.TRAIT):
            if (kind := trait.ref.at(change.house).as_trait).subject is TraitSubject.SKILL:
                about = new + trait.about[len(old) :]
                change.update(trait, about=about, search_name=searchable(f"{kind.name}/{about}"))


def _searched(name: str, row: Stat | Ability) -> dict[str, Any]:
    return {"search_name": searchable(name), "homebrew": copy_of(row.mark)}


def _gear_with(change: Change, keys: Collection[str]) -> list[Gear]:
    """Whether it is owned, stashed or in a kit. An import may have more keys than a query can take."""
    campaign = change.campaign_id
    stashed = Stashed.objects.filter(campaign=campaign, archived=False).values("gear")
    patterns = KitLine.objects.filter(kit__campaign=campaign).values("pattern")
    rows = Gear.objects.filter(Q(archived=False) | Q(pk__in=stashed) | Q(pk__in=patterns), character__campaign=campaign)
    wanted = [key for key in rows.order_by().values_list("item_key", flat=True).distinct() if key in keys]
    found = list(rows.filter(item_key__in=wanted).select_related("character"))
    for gear in found:
        gear.character.campaign = change.campaign  # whose stamp says which homebrew is meant
    return found


def _refit(change: Change, gear: Gear, was: int) -> dict[str, Any]:
    item = gear.item
    now, fitting = capacity_of(item, change.house), munitions.choices_for(gear.worked, change.house)
    if gear.munition not in (munitions.STANDARD, *fitting) and (rounds := gear.loaded + gear.spare):
        reserves = gear.reserves | {gear.munition: rounds}
        standard = reserves.pop(munitions.STANDARD, 0) if now else 0
        contents = refitted(Contents(standard, 0), standard, now, weapon=True)
        return {"munition": munitions.STANDARD, "reserves": reserves, **asdict(contents)}
    contents = Contents(gear.loaded, gear.spare)
    return asdict(refitted(contents, was, now, weapon=bool(item.weapon))) if was != now else {}
