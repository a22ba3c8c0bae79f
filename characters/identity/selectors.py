from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet

from characters.identity.models import Character
from core.access.check import Viewer
from core.errors import Invalid

# A creature is wounded, healed and seated in a fight like anyone else, but has no sheet to build, equip or export.
BEINGS = Character.objects.select_related("campaign", "owner").order_by("search_name")
CHARACTERS = BEINGS.exclude(kind=Character.Kind.CREATURE)
KNOWN_TO_PARTY = Q(kind=Character.Kind.PC) | Q(kind=Character.Kind.CREATURE, revealed=True, owner__isnull=False)


def visible(viewer: Viewer, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    """Those whose public card, at least, the viewer may see."""
    public = Q(kind=Character.Kind.PC) | Q(revealed=True)
    return rows.filter(viewer.visible(owner="owner", public=public), archived=False)


def kept_by(master: Character | OuterRef) -> QuerySet[Character]:
    """The creatures that go with a character, to another player or into a campaign."""
    return BEINGS.filter(Q(master=master))


def chosen(rows: QuerySet[Character], character_id: UUID, field: str, kind: str = "character") -> Character:
    """The one whom a request names in `field`, among those of a campaign who could be meant."""
    if found := rows.filter(pk=character_id).first():
        return found
    raise Invalid(f"There is no such {kind} in this campaign.", field=field)


def known(viewer: Viewer, character: Character | None) -> Character | None:
    """Nothing for an NPC who is hidden from the viewer."""
    return character if character and viewer.right(character, archived=True) else None


def playable_parts(viewer: Viewer) -> Q:
    """A filter for the parts of characters whose sheets the viewer may see."""
    return viewer.visible(campaign="character__campaign", owner="character__owner") & Q(character__archived=False)
