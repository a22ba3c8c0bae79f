from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from combat.designs.models import Design
from combat.megamek.models import Unmatched
from combat.megamek.rules.names import DesignName

NAMES = ("name", "chassis", "model", "clan_name")


def designs_in(campaign_id: UUID | None) -> QuerySet[Design]:
    return Design.objects.filter(campaign=campaign_id, archived=False).order_by("search_name", "pk")


def unmatched_in(campaign_id: UUID | None) -> QuerySet[Unmatched]:
    rows = Unmatched.objects.filter(machine__campaign=campaign_id, machine__archived=False)
    return rows.select_related("machine").order_by("machine__search_name", "pk")


def name_of(design: Design) -> DesignName:
    return DesignName.read(design.chassis, design.model, design.clan_name)


class Shelf:
    """Designs, by the names that files know them by."""

    def __init__(self, designs: Iterable[Design]) -> None:
        self._by_chassis: dict[tuple[str, str], dict[str, Design]] = defaultdict(dict)
        self._by_clan_name: dict[tuple[str, str], Design] = {}
        for design in designs:
            chassis, clan_name, model = name_of(design).key
            self._by_chassis[chassis, model].setdefault(clan_name, design)
            self._by_clan_name.setdefault((clan_name, model), design)

    def same(self, name: DesignName) -> Design | None:
        """The second name counts only if both have one."""
        chassis, clan_name, model = name.key
        alike = self._by_chassis.get((chassis, model), {})
        return alike.get(clan_name) or (alike.get("") if clan_name else next(iter(alike.values()), None))

    def meant(self, name: DesignName) -> Design | None:
        """A force may call a design by either of its names."""
        chassis, clan_name, model = name.key
        if found := self.same(name):
            return found
        if clan_name:
            return self.same(DesignName(name.clan_name, name.model, name.chassis))
        return self._by_clan_name.get((chassis, model)) if chassis else None
