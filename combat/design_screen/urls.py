from django.urls import path, reverse

from combat.design_screen import views
from combat.designs import inputs, services
from combat.designs.models import Design
from core.web.pages import submit


def _its_page(design: Design) -> str:
    return reverse("design", args=[design.pk])


def _the_list(design: Design) -> str:
    return reverse("designs", args=[design.campaign_id])


DESIGN = "designs/<uuid:design_id>/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/designs/", views.designs, name="designs"),
    path("campaigns/<uuid:campaign_id>/designs/suggestions/", views.suggestions, name="design-suggestions"),
    path("campaigns/<uuid:campaign_id>/designs/ready-made.pdf", views.printable_stock, name="stock-designs-pdf"),
    path("designs/new/", submit(services.create, inputs.NewDesignInput, then=_its_page), name="design-new"),
    path(DESIGN, views.design, name="design"),
    path(f"{DESIGN}sheet.pdf", views.printable, name="design-pdf"),
    path(f"{DESIGN}edit/", submit(services.edit, inputs.DesignEditInput), name="design-edit"),
    path(f"{DESIGN}copy/", submit(services.copy, inputs.DesignCopyInput, then=_its_page), name="design-copy"),
    path(f"{DESIGN}fit/", submit(services.fit, inputs.DesignFittingInput), name="design-fit"),
    path(f"{DESIGN}refit/", submit(services.refit, inputs.DesignRefitInput), name="design-refit"),
    path(f"{DESIGN}identify/", submit(services.identify, inputs.DesignIdentifyInput), name="design-identify"),
    path(f"{DESIGN}archive/", submit(services.archive, then=_the_list), name="design-archive"),
    path(f"{DESIGN}restore/", submit(services.restore), name="design-restore"),
]
