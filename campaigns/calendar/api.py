from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.calendar import inputs, outputs, selectors
from campaigns.calendar.models import Reminder, Step
from campaigns.calendar.services import advancing, reminders
from campaigns.calendar.timeline import timeline
from campaigns.schedule.events import Event
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, Ordering, Search


def _page_of_events(api: Api, events: Sequence[Event]) -> Response:
    page = api.paginate_queryset(cast(Any, events)) or ()
    return api.get_paginated_response(outputs.EventOutput(page, many=True, context=api.get_serializer_context()).data)


class CalendarRoutes(Api):
    reading_actions = ("preview_advance",)

    advance = verb("advance", command(advancing.advance, inputs.AdvanceInput, outputs.AdvancedOutput))
    preview_advance = verb(
        "preview_advance", command(advancing.preview, inputs.PreviewInput, outputs.AdvancePreviewOutput)
    )

    @extend_schema(parameters=[inputs.TimelineInput], responses=outputs.EventOutput(many=True))
    @action(detail=True, filter_backends=())
    def timeline(self, request: Request, campaign_id: UUID) -> Response:
        """What has happened, by the dates of the game and the newest first."""
        campaign = self.viewer.campaign(campaign_id)
        asked = inputs.TimelineInput.read({key: value for key, value in request.GET.items() if key == "year"})
        return _page_of_events(self, timeline(self.viewer, campaign, **asked))


class DatedFilters(Filters):
    search = Search("search_text")
    campaign = django_filters.UUIDFilter("campaign")
    ordering = Ordering(date="date")


class StepApi(mixins.ListModelMixin, Api):
    """The steps that the calendar has taken, the newest first."""

    queryset = selectors.STEPS
    serializer_class = outputs.StepOutput
    filterset_class = DatedFilters
    lookup_url_kwarg = "step_id"

    def get_queryset(self) -> QuerySet[Step]:
        return selectors.visible_steps(self.viewer)

    @extend_schema(responses=outputs.StepReportOutput)
    def retrieve(self, request: Request, step_id: UUID) -> Response:
        """The caller's part of the step's report."""
        return Response(self.show(outputs.StepReportOutput, selectors.bulletin_of(self.viewer, self.get_object())))

    @extend_schema(responses=outputs.EventOutput(many=True))
    @action(detail=True, filter_backends=())
    def events(self, request: Request, step_id: UUID) -> Response:
        """All of the step's events that the caller may see."""
        return _page_of_events(self, selectors.bulletin_of(self.viewer, self.get_object()).events)


class ReminderApi(Resource):
    """The GM's dated reminders. Players get those that are not secret."""

    queryset = selectors.REMINDERS
    serializer_class = outputs.ReminderOutput
    filterset_class = DatedFilters
    lookup_url_kwarg = "reminder_id"

    def get_queryset(self) -> QuerySet[Reminder]:
        return selectors.visible_reminders(self.viewer)

    create = command(reminders.add, inputs.NewReminderInput, outputs.ReminderOutput, status=201)
    partial_update = command(reminders.edit, inputs.EditReminderInput, outputs.ReminderOutput)
    destroy = command(reminders.remove, status=204)


ROUTES: dict[str, type[Api]] = {"steps": StepApi, "reminders": ReminderApi}
