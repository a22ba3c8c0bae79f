from django.urls import path

from core.journal import services, views
from core.journal.inputs import UndoInput
from core.web.pages import submit

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/journal/", views.campaign_journal, name="journal"),
    path("journal/<uuid:entry_id>/rewind/", views.rewind, name="rewind"),
    path(
        "journal/<uuid:entry_id>/undo/",
        submit(services.undo, UndoInput, say=lambda entry: f"Undone: {entry.report.text}"),
        name="undo",
    ),
    path(
        "journal/<uuid:entry_id>/redo/",
        submit(services.redo, say=lambda entry: f"Redone: {entry.report.text}"),
        name="redo",
    ),
]
