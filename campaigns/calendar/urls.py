from django.urls import path, reverse

from campaigns.calendar import inputs, views
from campaigns.calendar.selectors import REMINDERS, Bulletin
from campaigns.calendar.services import advancing, reminders
from core.spelling import long_date
from core.web.pages import submit

CALENDAR = "campaigns/<uuid:campaign_id>/calendar"


def _report(bulletin: Bulletin) -> str:
    return reverse("step", args=[bulletin.step.campaign_id, bulletin.step.pk])


def _news(bulletin: Bulletin) -> str:
    told = "; ".join(event.text for event in bulletin.events[:2])
    more = f"; and {len(bulletin.events) - 2:,} more in the calendar" if len(bulletin.events) > 2 else ""
    return f"It is {long_date(bulletin.step.date)}. {told}{more}".strip()


urlpatterns = [
    path(f"{CALENDAR}/", views.calendar, name="calendar"),
    path(f"{CALENDAR}/preview/", views.preview, name="calendar-preview"),
    path(f"{CALENDAR}/advance/", submit(advancing.advance, inputs.AdvanceInput, then=_report), name="calendar-advance"),
    path(f"{CALENDAR}/next-day/", submit(advancing.advance, inputs.AdvanceInput, say=_news), name="calendar-day"),
    path(f"{CALENDAR}/<uuid:step_id>/", views.step, name="step"),
    path("reminders/new/", submit(reminders.add, inputs.NewReminderInput), name="reminder-add"),
    path(
        "reminders/<uuid:reminder_id>/",
        submit(reminders.edit, inputs.EditReminderInput, watch=REMINDERS),
        name="reminder-edit",
    ),
    path("reminders/<uuid:reminder_id>/remove/", submit(reminders.remove), name="reminder-remove"),
]
