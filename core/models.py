"""Django looks for an app's models here. Each is defined in its feature."""

from core.access.homebrew import HomebrewEntry
from core.access.models import Campaign, Membership
from core.files.models import Image
from core.journal.models import Entry, Mention
from core.ledger.models import Account, Line
from core.membership.models import Invite
from core.places.models import Place
from core.users.models import Session, Token, User
from core.web.models import SavedReply

__all__ = [
    "Account",
    "Campaign",
    "Entry",
    "HomebrewEntry",
    "Image",
    "Invite",
    "Line",
    "Membership",
    "Mention",
    "Place",
    "SavedReply",
    "Session",
    "Token",
    "User",
]
