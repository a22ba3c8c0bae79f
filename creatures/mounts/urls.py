from django.urls import include, path, reverse

from core.web.pages import submit
from creatures.mounts import inputs, services, views
from creatures.mounts.selectors import PLATOONS

create = submit(services.create, inputs.NewPlatoonInput, then=lambda new: reverse("platoon", args=[new.pk]))
delete = submit(services.archive, then=lambda gone: reverse("platoons", args=[gone.campaign_id]))

platoon = [
    path("", views.platoon, name="platoon"),
    path("record.pdf", views.printable, name="platoon-record"),
    path("edit/", submit(services.edit, inputs.PlatoonEditInput, watch=PLATOONS), name="platoon-edit"),
    path("delete/", delete, name="platoon-delete"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/platoons/", views.platoons, name="platoons"),
    path("platoons/new/", create, name="platoon-new"),
    path("platoons/<uuid:platoon_id>/", include(platoon)),
]
