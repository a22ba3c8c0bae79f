from django.urls import path, reverse

from campaigns.landholds import inputs, views
from campaigns.landholds.models import Landhold, LandholdYear
from campaigns.landholds.selectors import LANDHOLDS
from campaigns.landholds.services import events, grants, household, running, years
from core.spelling import money
from core.web.pages import submit


def _its_page(landhold: Landhold) -> str:
    return reverse("landhold", args=[landhold.pk])


def _the_list(landhold: Landhold) -> str:
    return reverse("landholds", args=[landhold.campaign_id])


def _paid(year: LandholdYear) -> str:
    return f"{year} pays {money(year.payout or 0)} C-bills. {year.why_paid}"


LANDHOLD = "landholds/<uuid:landhold_id>/"
EVENT = "landhold-events/<uuid:landhold_event_id>/"
RETAINER = "retainers/<uuid:retainer_id>/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/landholds/", views.landholds, name="landholds"),
    path("landholds/new/", submit(grants.grant, inputs.NewLandholdInput, then=_its_page), name="landhold-new"),
    path(LANDHOLD, views.landhold, name="landhold"),
    path(f"{LANDHOLD}edit/", submit(running.edit, inputs.LandholdEditInput, watch=LANDHOLDS), name="landhold-edit"),
    path(f"{LANDHOLD}check/", submit(years.settle, inputs.LandholdCheckInput, say=_paid), name="landhold-check"),
    path(f"{LANDHOLD}archive/", submit(grants.archive, then=_the_list), name="landhold-archive"),
    path(f"{LANDHOLD}restore/", submit(grants.restore), name="landhold-restore"),
    path("landhold-events/new/", submit(events.befall, inputs.LandholdEventInput), name="landhold-event-new"),
    path(f"{EVENT}secrecy/", submit(events.set_secrecy, inputs.SecrecyInput), name="landhold-event-secrecy"),
    path(f"{EVENT}remove/", submit(events.strike_out), name="landhold-event-remove"),
    path("retainers/new/", submit(household.appoint, inputs.RetainerInput), name="retainer-new"),
    path(f"{RETAINER}edit/", submit(household.reassign, inputs.RetainerEditInput), name="retainer-edit"),
    path(f"{RETAINER}dismiss/", submit(household.dismiss), name="retainer-dismiss"),
]
