from typing import Any

import django_filters
from django.db.models import QuerySet

from characters.power import inputs, outputs
from characters.power.outputs import ContactOutput, PowerNpcOutput, PowerNpcsOutput
from characters.power.rules.book import POWER_TEMPLATES
from characters.power.rules.full_build import DISTINCTIONS
from characters.power.rules.samples import SAMPLES
from characters.power.rules.underworld import ORGANIZATIONS
from characters.power.selectors import CONTACTS, POWER_NPCS, run_by, visible_contacts
from characters.power.services import contacts, npcs
from core.errors import NotFound
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.filters import Filters, Ordering, Search


class TiedFilters(Filters):
    search = Search("character__search_name")
    campaign = django_filters.UUIDFilter("character__campaign")
    character = django_filters.UUIDFilter("character")
    tied_to = django_filters.UUIDFilter("character__tie__to")
    ordering = Ordering(name="character__search_name")


class ListedOnly(Resource):
    """Being allowed to play the NPC is not enough to read these, and for a contact it is not needed."""

    filterset_class = TiedFilters

    def get_object(self) -> Any:
        self.record = self.get_queryset().filter(pk=self.pk).first()
        if self.record is None:
            raise NotFound
        return self.record


class PowerNpcApi(ListedOnly):
    """What power NPCs are judged by, and how they stand. For GMs. The NPC itself is an ordinary character."""

    queryset = POWER_NPCS
    serializer_class = PowerNpcOutput
    lookup_url_kwarg = "power_npc_id"

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(run_by(self.viewer))

    create = command(npcs.generate, inputs.GeneratePowerNpcInput, PowerNpcOutput, status=201)
    partial_update = command(npcs.amend, inputs.AmendPowerNpcInput, PowerNpcOutput)
    tie = verb("tie", command(npcs.retie, inputs.TieInput, PowerNpcOutput))
    full_build = verb(
        "full_build", command(npcs.begin_full_build, inputs.FullBuildInput, PowerNpcOutput, status=201), detail=False
    )
    samples = verb(
        "samples", command(npcs.add_samples, inputs.PowerSamplesInput, PowerNpcsOutput, status=201), detail=False
    )


class ContactApi(ListedOnly):
    """Underworld contacts. A player sees those of their own characters that are shared."""

    queryset = CONTACTS
    serializer_class = ContactOutput
    lookup_url_kwarg = "contact_id"

    def get_queryset(self) -> QuerySet[Any]:
        return visible_contacts(self.viewer)

    create = command(contacts.add_contact, inputs.ContactInput, ContactOutput, status=201)
    partial_update = command(contacts.edit_contact, inputs.ContactEditInput, ContactOutput)


ROUTES: dict[str, type[Api]] = {
    "power-npcs": PowerNpcApi,
    "contacts": ContactApi,
    "book/power-templates": BookApi.of(POWER_TEMPLATES, outputs.PowerTemplateOutput),
    "book/power-xp-modifiers": BookApi.of(DISTINCTIONS, outputs.PowerXpModifierOutput),
    "book/power-samples": BookApi.of(SAMPLES, outputs.PowerSampleOutput),
    "book/underworld": BookApi.of(ORGANIZATIONS, outputs.OrganizationOutput),
}
