from django.urls import path

from characters.implants import inputs, views
from characters.implants.services import fitting, using
from core.web.pages import submit

CHARACTER, IMPLANT = "characters/<uuid:character_id>", "implants/<uuid:stat_id>"

urlpatterns = [
    path(f"{CHARACTER}/assets/implants/", views.implants, name="implants"),
    path(f"{CHARACTER}/implants/", submit(fitting.fit, inputs.ImplantInput), name="implant-add"),
    path(f"{IMPLANT}/", submit(using.adjust, inputs.AdjustImplantInput), name="implant-adjust"),
    path(f"{IMPLANT}/features/", submit(fitting.enhance, inputs.EnhanceInput), name="implant-enhance"),
    path(f"{IMPLANT}/refill/", submit(using.refill), name="implant-refill"),
    path(f"{IMPLANT}/repair/", submit(using.repair, inputs.RepairImplantInput), name="implant-repair"),
    path(f"{IMPLANT}/feedback/", submit(using.feed_back, inputs.FeedbackInput), name="implant-feedback"),
]
