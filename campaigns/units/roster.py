"""A roster as one viewer may see it. A hidden NPC goes by their role."""

from dataclasses import dataclass

from django.db.models import Case, F, QuerySet, When

from campaigns.units.models import Personnel, Unit
from campaigns.units.rules.pay import ROLES, Quality, Rate, Wage
from campaigns.units.selectors import ROWS, Outfit, rate_of, seen_units, wage_of
from characters.identity import selectors as characters
from characters.identity.models import Character
from core.access.check import Viewer
from core.rulebook import names

ROLE_ORDER = {role.key: place for place, role in enumerate(ROLES)}


@dataclass(frozen=True, slots=True)
class Member:
    row: Personnel
    wage: Wage
    character: Character | None

    @property
    def name(self) -> str:
        return self.character.name if self.character else self.row.name

    @property
    def rate(self) -> Rate:
        return rate_of(self.row)

    @property
    def post(self) -> str:
        row = self.row
        marks = [self.wage.role.name, row.quality] + ["officer"] * row.officer + ["anti-'Mech"] * row.anti_mech
        return ", ".join(mark for mark in marks if mark != Quality.REGULAR)

    @property
    def place(self) -> tuple[object, ...]:
        """Those who serve come first, and among them the player characters and then each role's officers."""
        row, player = self.row, bool(self.character and not self.character.is_npc)
        ranks = (not self.wage.status.paid, not player, ROLE_ORDER[row.role], not row.officer, row.count > 1)
        return *ranks, self.name.casefold(), row.status, row.pk

    def matches(self, query: str) -> bool:
        return names.matches(query, f"{self.name} {self.post} {self.row.quality} {self.wage.status}")


def member(viewer: Viewer, row: Personnel, wage: Wage | None = None) -> Member:
    return Member(row, wage or wage_of(row), characters.known(viewer, row.character))


def members(viewer: Viewer, outfit: Outfit, query: str = "") -> list[Member]:
    everyone = (member(viewer, row, wage) for row, wage in outfit.wages.items())
    return sorted((each for each in everyone if not query or each.matches(query)), key=lambda each: each.place)


def listed(viewer: Viewer) -> QuerySet[Personnel]:
    """Every row in sight, with the `shown_name` to search and order by."""
    seen = When(character__in=characters.visible(viewer).values("pk"), then=F("character__search_name"))
    rows = ROWS.filter(seen_units(viewer, "unit__"), archived=False)
    return rows.annotate(shown_name=Case(seen, default=F("search_name"))).order_by("shown_name", "pk")


def candidates(viewer: Viewer, unit: Unit) -> QuerySet[Character]:
    """The living characters who could still be enlisted, the party first."""
    enlisted = Personnel.objects.filter(unit=unit, archived=False, character__isnull=False).values("character")
    living = characters.visible(viewer).filter(campaign=unit.campaign_id, vitals__dead=False, extra=False)
    return living.exclude(pk__in=enlisted).order_by("-kind", "search_name")
