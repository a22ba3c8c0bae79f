"""What it takes for one character to tend another."""

from uuid import UUID

from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.reports import Report, without_terms


def companion(viewer: Viewer, character: Character, other_id: UUID, field: str) -> Character:
    if other_id == character.pk:
        return character
    other = BEINGS.filter(pk=other_id, campaign=character.campaign).first()
    if other is None or not viewer.right(other):
        raise Invalid("There is no such character here.", field=field)
    return other


def require_open(viewer: Viewer, patient: Character) -> None:
    """Players know each other's wounds, but not those of an NPC."""
    if not patient.known_to_party and viewer.right(patient) < Right.PLAY:
        raise Forbidden("Only a GM can have that character treated.")


def tell_both(change: Change, helper: Character, patient: Character, report: Report, seen: str) -> None:
    """The helper's player reads it in full. Another player's character hears what is `seen`, without its terms."""
    shared = helper.owner_id != patient.owner_id
    public = Report(seen, tuple(map(without_terms, report.checks))) if shared and patient.known_to_party else ""
    change.rely_on(helper, patient)
    change.describe(report, public=public, reader_id=None if shared and not patient.known_to_party else helper.owner_id)


def known_as(helper: Character) -> str:
    return helper.name if helper.claim().public else "Someone"
