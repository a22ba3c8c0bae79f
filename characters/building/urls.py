from django.urls import include, path, reverse

from characters.building import inputs, views
from characters.building.services import approval, characters, stats
from characters.identity.models import Character
from core.web.pages import submit

character_patterns = [
    path("build/", views.build, name="build"),
    path("concept/", views.concept, name="concept"),
    path(
        "edit/",
        submit(characters.edit_character, inputs.EditCharacterInput, watch=Character.objects.all()),
        name="character-edit",
    ),
    path(
        "enter-play/",
        submit(approval.enter_play, then=lambda c: reverse("sheet", args=[c.pk])),
        name="enter-play",
    ),
    path(
        "approve/",
        submit(approval.approve, inputs.ApproveInput, say=lambda c: f"Approved {c}."),
        name="approve",
    ),
    path(
        "return/",
        submit(approval.send_back, inputs.SendBackInput, say=lambda c: f"Returned {c}."),
        name="send-back",
    ),
    path("bring/", submit(approval.bring_into, inputs.BringIntoInput), name="bring-into"),
]

urlpatterns = [
    path("characters/new/", views.new, name="character-new"),
    path("campaigns/<uuid:campaign_id>/characters/new/", views.new, name="character-new"),
    path("campaigns/<uuid:campaign_id>/approvals/", views.queue, name="approvals"),
    path("characters/<uuid:character_id>/", include(character_patterns)),
    path("skills/new/", submit(stats.add_skill, inputs.NewSkillInput), name="skill-add"),
    path(
        "skills/<uuid:stat_id>/",
        submit(stats.edit_skill, inputs.EditSkillInput, watch=stats.STATS),
        name="skill-edit",
    ),
    path("skills/<uuid:stat_id>/remove/", submit(stats.remove_skill), name="skill-remove"),
    path("traits/new/", submit(stats.add_trait, inputs.NewTraitInput), name="trait-add"),
    path(
        "traits/<uuid:stat_id>/",
        submit(stats.edit_trait, inputs.EditTraitInput, watch=stats.STATS),
        name="trait-edit",
    ),
    path("traits/<uuid:stat_id>/remove/", submit(stats.remove_trait), name="trait-remove"),
]
