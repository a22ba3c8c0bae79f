from rest_framework import serializers

from campaigns.notes.models import TEXT_LENGTH, Note
from core.web import fields
from core.web.inputs import Input

TEXT = "Markdown. [[Name]] links to the thing of that name, and so does a search result's `link`."
BASE = "The `text` that this edit began from. What others have written since is then kept too."


class _NoteInput(Input):
    name = fields.Line(required=False)
    text = fields.Text(TEXT_LENGTH, help_text=TEXT)
    secret = serializers.BooleanField(required=False, help_text="For its author and the GMs only. True at first.")
    date = fields.Day(required=False, help_text="Of a log entry, in the campaign. At first, today there.")
    played_on = fields.Day(required=False, help_text="Of a log entry, at the table. At first, today.")


class NewNoteInput(_NoteInput):
    campaign = serializers.UUIDField(source="campaign_id")
    kind = fields.Option(Note.Kind.values, required=False)


class EditNoteInput(_NoteInput):
    # Joining two edits can make a text longer than one may send.
    base = fields.Text(2 * TEXT_LENGTH, help_text=BASE)


class TypingInput(Input):
    text = fields.Text(TEXT_LENGTH, required=True)
    base = fields.Text(2 * TEXT_LENGTH, required=True)
