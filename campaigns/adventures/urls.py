from django.urls import include, path, reverse

from campaigns.adventures import inputs, views
from campaigns.adventures.models import Adventure
from campaigns.adventures.selectors import ADVENTURES
from campaigns.adventures.services import planning, running, stocking
from core.web.pages import submit


def _its_page(adventure: Adventure) -> str:
    return reverse("adventure", args=[adventure.pk])


def _the_list(adventure: Adventure) -> str:
    return reverse("adventures", args=[adventure.campaign_id])


def _after_the_end(adventure: Adventure) -> str:
    return views.award_url(adventure) if adventure.began else _its_page(adventure)


adventure_patterns = [
    path("", views.adventure, name="adventure"),
    path("edit/", submit(planning.edit, inputs.AdventureEditInput, watch=ADVENTURES), name="adventure-edit"),
    path("archive/", submit(planning.archive, then=_the_list), name="adventure-archive"),
    path("restore/", submit(planning.restore), name="adventure-restore"),
    path("begin/", submit(running.begin, inputs.BeginAdventureInput), name="adventure-begin"),
    path("swear-in/", submit(running.swear_in, inputs.SwearInInput), name="adventure-swear-in"),
    path("end/", submit(running.end, inputs.EndAdventureInput, then=_after_the_end), name="adventure-end"),
    path("attach/", submit(stocking.attach, inputs.AttachmentInput), name="adventure-attach"),
    path("detach/", submit(stocking.detach, inputs.AttachmentInput), name="adventure-detach"),
    path("npcs/", submit(stocking.add_npcs, inputs.AdventureNpcsInput), name="adventure-npcs"),
    path("power-npcs/", submit(stocking.add_power_npc, inputs.AdventurePowerNpcInput), name="adventure-power-npc"),
    path("worlds/", submit(stocking.add_world, inputs.AdventureWorldInput), name="adventure-world"),
    path("encounters/", submit(stocking.add_encounter, inputs.AdventureEncounterInput), name="adventure-encounter"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/adventures/", views.adventures, name="adventures"),
    path("adventures/new/", submit(planning.create, inputs.NewAdventureInput, then=_its_page), name="adventure-new"),
    path("adventures/<uuid:adventure_id>/", include(adventure_patterns)),
]
