from django.db.models import Q, QuerySet

from characters.abilities.models import Ability
from characters.affiliations.selectors import origin_of
from characters.arrivals.rules import Belonging, Newcomer
from characters.exchange.models import ShareLink
from characters.experience.models import XpAward
from characters.gear.models import Gear
from characters.gear.rules.kit import capacity_of
from characters.identity.bundles import Bundle
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.stats.models import Stat, XpLine
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.profile import Holding
from characters.stats.selectors import xp_by_stat
from core.access.check import Viewer
from core.errors import NotFound
from core.ledger.models import Line

LINKS = ShareLink.objects.select_related("character").filter(revoked=False)
# Made for one fight, and of no interest outside it.
BIT_PARTS = Q(extra=True, revealed=False, owner=None)


def archived(viewer: Viewer) -> QuerySet[Character]:
    """For their owners and the GMs. NPCs made for one fight come back with their encounter instead."""
    return CHARACTERS.filter(viewer.visible(owner="owner"), archived=True).exclude(BIT_PARTS)


def link_of(character: Character) -> ShareLink | None:
    return LINKS.filter(character=character).first()


def shared_by(code: str, rows: QuerySet[Character]) -> Character:
    """The character that a share link opens, for anyone at all."""
    live = LINKS.filter(code=code, character__archived=False).exclude(character__campaign__archived=True)
    found = rows.filter(pk__in=live.values("character")).first() if code.isascii() and code.isprintable() else None
    if found is None:
        raise NotFound("This link is unknown or has been revoked.")
    return found


def as_newcomer(bundle: Bundle, age: int) -> Newcomer:
    """What a character adds up to, without their history."""
    character, lines = bundle.character, bundle.of(XpLine)
    xp = xp_by_stat(lines)
    return Newcomer(
        name=character.name,
        holdings=tuple(Holding(stat.ref, xp[stat.pk], effects=stat.effects) for stat in bundle.of(Stat)),
        unspent=sum(award.xp for award in bundle.of(XpAward)) - xp.total(),
        money=sum(line.amount for line in bundle.of(Line)),
        phenotype=PHENOTYPES[character.phenotype],
        origin=origin_of(character),
        age=age,
        abilities=tuple(each.held for each in bundle.of(Ability)),
        gear=tuple(_belonging(gear, character) for gear in bundle.of(Gear)),
        **{text: getattr(character, text) for text in ("gender", "concept", "appearance", "biography", "notes")},
    )


def _belonging(gear: Gear, character: Character) -> Belonging:
    shots = capacity_of(gear.item, character.house)
    return Belonging(gear.item, gear.quantity, gear.equipped, gear.spare // shots if shots else 0)
