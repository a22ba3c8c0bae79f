from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Q, QuerySet

from characters.gear.rules.book import ITEMS
from characters.gear.rules.laws import Law
from characters.gear.selectors import allowance_of
from characters.identity.models import Character
from characters.legality.models import LocalLaw, Permit
from characters.legality.rules.vehicles import Outfit
from characters.legality.rules.verdicts import Jurisdiction, Verdict
from characters.stats.rules.profile import Profile
from core.access.check import Viewer
from core.spelling import long_date

PERMITS = Permit.objects.select_related("character__campaign")
LAWS = LocalLaw.objects.select_related("campaign")


def visible_laws(viewer: Viewer) -> QuerySet[LocalLaw]:
    return LAWS.filter(viewer.visible(public=Q(in_force=True)), archived=False)


def laws_in_force(campaign_id: UUID | None) -> tuple[Law, ...]:
    rows = LocalLaw.objects.filter(campaign=campaign_id, in_force=True, archived=False) if campaign_id else ()
    return tuple(row.law for row in rows)


@dataclass(frozen=True)
class Papers:
    """How all that a character has stands with the law. Nothing is loaded until it is asked for."""

    character: Character
    profile: Profile
    outfits: Sequence[tuple[UUID, str, Outfit]]  # of the machines that are not gear, each with its id and name

    @cached_property
    def permits(self) -> list[Permit]:
        return list(self.character.permits.filter(archived=False))

    @cached_property
    def jurisdiction(self) -> Jurisdiction:
        valid = [each.licence for each in self.permits if not each.expired]
        here = allowance_of(self.character, self.profile).here
        return Jurisdiction(laws_in_force(self.character.campaign_id), valid, here)

    @cached_property
    def machines(self) -> list[Verdict]:
        return [self.jurisdiction.on_machine(*each) for each in self.outfits]

    @cached_property
    def gear(self) -> list[Verdict]:
        """Every vehicle, and whatever else takes a permit or falls under a local law."""
        items = self.profile.house.catalogue(ITEMS)
        owned = (each for each in self.character.gear.all() if not each.archived)
        verdicts = (self.jurisdiction.on_item(each.pk, each.item, items) for each in owned)
        noted = (each for each in verdicts if each.is_vehicle or each.needs_permit or each.law)
        return sorted(noted, key=lambda each: not each.is_vehicle)

    @property
    def verdicts(self) -> list[Verdict]:
        return [*self.machines, *self.gear]

    @property
    def printed(self) -> Iterator[tuple[str, str]]:
        if vehicles := [f"{v.name} {v.legality} ({v.lawfulness})" for v in self.verdicts if v.is_vehicle]:
            yield "Legality", ", ".join(vehicles)
        for permit in self.permits:
            until = f", until {long_date(permit.expires_on)}" if permit.expires_on else ""
            yield f"Permit from {permit}", f"For {permit.scope}{until}"
