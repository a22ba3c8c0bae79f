"""Battle Values from a file, for a campaign's designs and for the forces that are still being built."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import IO, Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.league_links import unit_lists
from campaigns.league_links.unit_lists import EXPERIMENTAL, Listing, UnitList
from campaigns.trinaries.models import Element, Trinary
from campaigns.trinaries.rules.kinds import Arm
from campaigns.trinaries.rules.legality import unit_values
from campaigns.trinaries.selectors import FORCES, force_of
from campaigns.trinaries.services.steps import editing_force, require_no_bids, review
from combat.designs.models import Design
from combat.designs.rules.blueprint import Kind
from combat.megamek.rules.forces import Skipped
from combat.megamek.selectors import designs_in
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, note
from core.errors import Conflict
from core.files.uploads import opened
from core.journal.change import Change, adding_to
from core.outcome import Done
from core.records import differing
from core.spelling import counted, some_of
from core.users.models import User

HEAVIEST = 200  # tons. The list also has ships, which no Point can hold


@dataclass(frozen=True, slots=True)
class Valued:
    record: Design | Element
    listing: Listing
    before: int | None
    changes: dict[str, Any]

    @property
    def force(self) -> str | None:
        return self.record.trinary.name if isinstance(self.record, Element) else None

    @property
    def after(self) -> int | None:
        return int(self.changes["battle_value"]) if "battle_value" in self.changes else self.before


@dataclass(slots=True)
class Valuation:
    file_name: str
    skipped: list[Skipped]
    matched: list[Valued] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)  # in the file, and not here
    unlisted: list[str] = field(default_factory=list)  # here with no Battle Value, and not in the file
    other_tonnage: list[str] = field(default_factory=list)

    @property
    def changed(self) -> list[Valued]:
        return [each for each in self.matched if each.changes]

    @property
    def summary(self) -> str:
        return f"Read the figures of {counted(len(self.changed), 'unit')} from {self.file_name}"

    @property
    def advice(self) -> tuple[Advice, ...]:
        listed = (
            ("No match", self.unmatched, "in the file, but not here"),
            ("Still without Battle Value", self.unlisted, "not in the file"),
            ("Tonnage", self.other_tonnage, "the design keeps its own, which differs from the file's"),
        )
        return tuple(note(rule, f"{some_of(names)}: {what}.") for rule, names, what in listed if names)


def preview(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[Valuation]:
    """Which designs and units the file would give a Battle Value, and what has no match. Nothing is saved."""
    Viewer(actor).campaign(campaign_id, Right.RUN)
    found = _for_campaign(campaign_id, *_read(file))
    return Done(found, warnings=found.advice)


def import_file(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[Valuation]:
    """As GM, give the campaign's designs, and the units of forces that are being built, the file's figures."""
    Viewer(actor).campaign(campaign_id, Right.RUN)
    name, units = _read(file)
    with adding_to(actor, campaign_id, Right.RUN) as change:
        found = _save(change, _for_campaign(campaign_id, name, units))
        if change.wrote:
            change.describe(found.summary)
    return change.done(found)


def preview_for_force(*, actor: User, trinary_id: UUID, file: IO[bytes]) -> Done[Valuation]:
    """Which of this force's units the file would give a Battle Value. Nothing is saved."""
    found = _for_force(Viewer(actor).fetch(FORCES, trinary_id, Right.PLAY), *_read(file))
    return Done(found, warnings=found.advice)


def apply_to_force(*, actor: User, trinary_id: UUID, file: IO[bytes]) -> Done[Valuation]:
    """Give this force's units the figures of a Master Unit List file or a spreadsheet. Designs stay as they are."""
    Viewer(actor).fetch(FORCES, trinary_id, Right.PLAY)
    name, units = _read(file)
    with editing_force(actor, trinary_id) as (change, force), review(change, force):
        found = _for_force(force.trinary, name, units)
        require_no_bids(change, force)
        _save(change, found)
        if change.wrote:
            change.announce(f"{force.trinary}: {found.summary}")
    return change.done(found)


def _read(file: IO[bytes]) -> tuple[str, UnitList]:
    with opened(file) as upload:
        return upload.name, unit_lists.read(upload)


def _save(change: Change, found: Valuation) -> Valuation:
    change.update_all((each.record, each.changes) for each in found.changed)
    change.warn(*found.advice)
    return found


def _building() -> QuerySet[Element]:
    """The filter that agrees with `Force.building`."""
    unfinished = Q(trinary__mustered=False) | Q(trinary__bv_on_paper__isnull=False, trinary__games=0)
    rows = Element.objects.filter(unfinished, archived=False, trinary__archived=False)
    return rows.select_related("trinary", "point", "machine__design")


def _for_campaign(campaign_id: UUID, name: str, units: UnitList) -> Valuation:
    designs = designs_in(campaign_id).defer("armor", "fittings", "bin_slots")
    return _matched(name, units, [*designs, *_building().filter(trinary__campaign=campaign_id)])


def _for_force(trinary: Trinary, name: str, units: UnitList) -> Valuation:
    if not force_of(trinary).building:
        raise Conflict(f"{trinary} is built, and its Warchest was opened on the Battle Values that it had.")
    return _matched(name, units, _building().filter(trinary=trinary))


def _matched(name: str, units: UnitList, records: Iterable[Design | Element]) -> Valuation:
    found = Valuation(name, [Skipped(each.what, each.why) for each in units.unused])
    for record in records:
        design = record if isinstance(record, Design) else record.machine.design if record.machine else None
        names = [record.name, *([f"{design.clan_name} {design.model}"] if design and design.clan_name else [])]
        if not (listing := units.find(design.mul_id if design else None, *names)):
            if record.battle_value is None:
                found.unlisted.append(record.name)
            continue
        columns = _design_columns(listing) if isinstance(record, Design) else _element_columns(record, listing)
        given = {column: value for column, value in columns.items() if value is not None}
        found.matched.append(Valued(record, listing, record.battle_value, differing(record, given)))
        if record is design and design.kind is not Kind.INFANTRY and listing.tons not in (None, design.tons):
            found.other_tonnage.append(design.name)
    found.unlisted = list(dict.fromkeys(found.unlisted))
    used = {each.listing for each in found.matched}
    found.unmatched = [each.name for each in units.listings if each not in used]
    return found


def _design_columns(listing: Listing) -> dict[str, Any]:
    """Not its tonnage, on which its whole record rests."""
    same = {name: getattr(listing, name) for name in ("battle_value", "mul_id", "year", "rules_level")}
    return same | {"price": listing.cost and listing.cost * 100}


def _element_columns(element: Element, listing: Listing) -> dict[str, Any]:
    arm = Arm(element.point.arm)
    value = unit_values(arm, listing.battle_value, arm.strength)[min(element.number, arm.strength) - 1]
    weighed = arm is not Arm.BATTLE_ARMOR and element.machine_id is None and (listing.tons or 0) <= HEAVIEST
    return {
        "battle_value": value,
        "year": listing.year,
        "experimental": listing.rules_level and listing.rules_level >= EXPERIMENTAL,
        "tons": listing.tons if weighed else None,
    }
