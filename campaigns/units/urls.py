from django.template.defaultfilters import pluralize
from django.urls import include, path, reverse

from campaigns.units import inputs, selectors, views
from campaigns.units.models import Unit
from campaigns.units.services import imports, personnel, reputation, units
from core.web.pages import submit


def _roster(unit: Unit) -> str:
    return reverse("unit", args=[unit.pk])


unit_patterns = [
    path("", views.unit, name="unit"),
    path("details/", views.details, name="unit-details"),
    path("edit/", submit(units.edit, inputs.UnitInput, watch=selectors.UNITS), name="unit-edit"),
    path(
        "delete/",
        submit(units.archive, then=lambda unit: reverse("units", args=[unit.campaign_id])),
        name="unit-delete",
    ),
    path("restore/", submit(units.restore, then=_roster), name="unit-restore"),
    path("reputation/", views.renown, name="unit-reputation"),
    path("reputation/adjust/", submit(reputation.adjust, inputs.ReputationInput), name="unit-adjust"),
    path("roll/", submit(reputation.roll, inputs.UnitCheckInput), name="unit-roll"),
    path("spreadsheet/", views.import_page, name="unit-spreadsheet"),
    path("spreadsheet/preview/", views.preview, name="unit-import-preview"),
    path(
        "spreadsheet/import/",
        submit(
            imports.import_roster,
            inputs.RosterFileInput,
            then=lambda intake: _roster(intake.unit),
            say=lambda intake: f"Imported {len(intake.members):,} row{pluralize(len(intake.members))} to the roster.",
        ),
        name="unit-import",
    ),
    path("spreadsheet/export/", views.export, name="unit-roster-file"),
]

personnel_patterns = [
    path("edit/", submit(personnel.edit, inputs.PersonnelInput, watch=selectors.ROWS), name="personnel-edit"),
    path("status/", submit(personnel.set_status, inputs.StatusInput), name="personnel-status"),
    path("delete/", submit(personnel.dismiss), name="personnel-delete"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/units/", views.units, name="units"),
    path("units/new/", submit(units.found, inputs.NewUnitInput, then=_roster), name="unit-new"),
    path("units/<uuid:unit_id>/", include(unit_patterns)),
    path("personnel/new/", submit(personnel.enlist, inputs.EnlistInput), name="personnel-new"),
    path("personnel/<uuid:personnel_id>/", include(personnel_patterns)),
]
