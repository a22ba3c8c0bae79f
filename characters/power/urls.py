from django.urls import path, reverse

from characters.power import inputs, views
from characters.power.services import contacts, npcs
from core.web.pages import submit

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/power-npcs/", views.power_npcs, name="power-npcs"),
    path(
        "power-npcs/new/",
        submit(npcs.generate, inputs.GeneratePowerNpcInput, then=lambda row: reverse("sheet", args=[row.character_id])),
        name="power-generate",
    ),
    path(
        "power-npcs/full-build/",
        submit(
            npcs.begin_full_build, inputs.FullBuildInput, then=lambda row: reverse("build", args=[row.character_id])
        ),
        name="power-build",
    ),
    path("power-npcs/samples/", submit(npcs.add_samples, inputs.PowerSamplesInput), name="power-samples"),
    path("power-npcs/<uuid:power_npc_id>/", submit(npcs.amend, inputs.AmendPowerNpcInput), name="power-amend"),
    path("power-npcs/<uuid:power_npc_id>/tie/", submit(npcs.retie, inputs.TieInput), name="power-tie"),
    path("contacts/<uuid:contact_id>/", submit(contacts.edit_contact, inputs.ContactEditInput), name="contact-edit"),
    path(
        "contacts/new/",
        submit(contacts.add_contact, inputs.ContactInput, say=lambda contact: f"Made {contact.character}."),
        name="contact-add",
    ),
]
