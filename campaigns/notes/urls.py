from django.urls import path, reverse

from campaigns.notes import inputs, services, views
from campaigns.notes.models import Note
from campaigns.notes.selectors import NOTES
from core.web.pages import submit

CAMPAIGN = "campaigns/<uuid:campaign_id>"
NOTE = "notes/<uuid:note_id>"


def _editor(note: Note) -> str:
    return reverse("note-editor", args=[note.pk])


def _list(note: Note) -> str:
    return reverse("play-log" if note.is_log else "notes", args=[note.campaign_id])


def _deleted(note: Note) -> str:
    return f"“{note}” is deleted. Undo brings it back, and so does the list of deleted ones."


urlpatterns = [
    path(f"{CAMPAIGN}/notes/", views.notes, name="notes"),
    path(f"{CAMPAIGN}/play-log/", views.play_log, name="play-log"),
    path("notes/new/", submit(services.add, inputs.NewNoteInput, then=_editor), name="note-add"),
    path(f"{NOTE}/", views.note, name="note"),
    path(f"{NOTE}/write/", views.editor, name="note-editor"),
    path(f"{NOTE}/edit/", submit(services.edit, inputs.EditNoteInput, watch=NOTES), name="note-edit"),
    path(f"{NOTE}/text/", submit(services.keep_typing, inputs.TypingInput), name="note-text"),
    path(f"{NOTE}/delete/", submit(services.delete, then=_list, say=_deleted), name="note-delete"),
    path(f"{NOTE}/restore/", submit(services.restore), name="note-restore"),
]
