from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Q, QuerySet

from characters.abilities.selectors import held_by
from characters.experience.selectors import budget_of
from characters.identity.models import Character
from characters.power.models import Contact, PowerNpc, Tie
from characters.power.rules import full_build, legality
from characters.power.rules.book import TOP_LEVEL
from characters.power.rules.legality import Tally
from characters.sheet.pdf import Section
from characters.sheet.selectors import Dossier
from characters.standing.selectors import styled_name
from characters.stats.models import Stat
from characters.stats.rules.costs import POINT_XP, whole_points
from characters.stats.rules.profile import Profile
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import PROFILE_PARTS, STAT_XP, profile_of
from core.access.check import Viewer
from core.advice import Advice, Kind
from core.dice.modifiers import Modifiers
from core.spelling import signed

CONNECTIONS, ENEMY = "connections", "enemy"
_BY_NAME = ("character__search_name", "pk")
POWER_NPCS = (
    PowerNpc.objects.select_related("character__campaign", "character__station", "character__tie__to")
    .prefetch_related(*(f"character__{part}" for part in (*PROFILE_PARTS, "abilities", "xp_awards")))
    .order_by(*_BY_NAME)
)
CONTACTS = Contact.objects.select_related("character__campaign", "character__tie__to").order_by(*_BY_NAME)
_HOOKS = (
    Stat.objects.filter(kind=StatKind.TRAIT, key__in=(CONNECTIONS, ENEMY), character__archived=False)
    .annotate(xp=STAT_XP)
    .filter(Q(xp__gte=POINT_XP) | Q(xp__lte=-POINT_XP))
    .select_related("character")
    .order_by(*_BY_NAME)
)


@dataclass(frozen=True, slots=True)
class Hook:
    """A Connections or Enemy trait, on which an NPC can hang."""

    stat: Stat
    tp: int

    def __str__(self) -> str:
        return f"{self.stat} {signed(self.tp)}"

    @property
    def level(self) -> int:
        return min(abs(self.tp), TOP_LEVEL)


@dataclass(frozen=True)
class Judged:
    """A power NPC as it stands now, against the rules that it was made by."""

    row: PowerNpc
    profile: Profile

    @cached_property
    def tallies(self) -> tuple[Tally, ...]:
        character = self.row.character
        if charter := self.row.charter:
            return legality.tallies(charter, self.profile, held_by(character))
        return full_build.tallies(self.row.claimed, self.profile, budget_of(character, self.profile))

    @cached_property
    def advice(self) -> list[Advice]:
        character = self.row.character
        if charter := self.row.charter:
            return legality.check(charter, self.profile, held_by(character))
        return list(full_build.check(self.row.claimed, self.profile, budget_of(character, self.profile)))

    @property
    def legal(self) -> bool:
        return all(each.kind is not Kind.BREACH for each in self.advice)

    @property
    def styled_name(self) -> str:
        return styled_name(self.row.character, self.profile)


def judged(row: PowerNpc) -> Judged:
    return Judged(row, profile_of(row.character))


def power_of(character: Character) -> PowerNpc | None:
    """Costs no query for anyone who was made in another way."""
    if character.is_npc and character.method in (Character.Method.GENERATED, Character.Method.POWER):
        return getattr(character, "power", None)
    return None


def contact_of(character: Character) -> Contact | None:
    return getattr(character, "contact", None) if character.method == Character.Method.GENERATED else None


def run_by(viewer: Viewer) -> Q:
    """A filter for the parts of the NPCs on the rosters of the viewer's own campaigns."""
    listed = Q(character__archived=False, character__extra=False, character__kind=Character.Kind.NPC)
    return viewer.visible(campaign="character__campaign") & listed


def visible_contacts(viewer: Viewer) -> QuerySet[Contact]:
    """A player knows their own character's contact once that NPC is shared."""
    own = viewer.visible(campaign="character__campaign", owner="character__tie__to__owner")
    return CONTACTS.filter(run_by(viewer) | (own & Q(character__revealed=True, character__archived=False)))


def hooks(campaign_id: UUID | None, *conditions: Q) -> list[Hook]:
    stats = _HOOKS.filter(*conditions, character__campaign=campaign_id)
    return [Hook(stat, whole_points(vars(stat)["xp"])) for stat in stats]


def ties_to(character: Character) -> list[Tie]:
    ties = character.ties.filter(character__archived=False, character__campaign=character.campaign_id)
    return list(ties.select_related("character__contact").order_by(*_BY_NAME)) if character.campaign_id else []


def contacts_among(ties: Iterable[Tie], *, secrets: bool) -> list[Contact]:
    found = (contact_of(tie.character) for tie in ties if secrets or tie.character.revealed)
    return list(filter(None, found))


def allowance(character: Character) -> Modifiers | None:
    """For the budget: what a full build adds to the starting XP."""
    row = power_of(character) if character.method == Character.Method.POWER else None
    return full_build.extra_xp(row.claimed) if row else None


def amend_review(dossier: Dossier, findings: list[Advice]) -> list[Advice]:
    """For the builder: a power NPC's own rules, in place of the ordinary ones that they set aside."""
    if (row := power_of(dossier.character)) is None:
        return findings
    kept = [each for each in findings if not (row.template and each.rule in legality.WAIVED)]
    return list(dict.fromkeys([*Judged(row, dossier.profile).advice, *kept]))


def printed(dossier: Dossier) -> list[Section]:
    """For the PDF, which a player may be handed, so it names only the contacts that are shared."""
    character = dossier.character
    row, own = power_of(character), contact_of(character)
    role = [["Power NPC", str(row)]] if row else []
    if row and (charter := row.charter):
        role += [[field.name, slot.rating.name] for slot, field in charter.filled]
    if own:
        role.append([str(own), _terms(own)])
    contacts = contacts_among(ties_to(character), secrets=False)
    return [("Role", role), ("Contacts", [[each.character.name, f"{each}. {_terms(each)}"] for each in contacts])]


def _terms(contact: Contact) -> str:
    return f"{contact.help.offers} The catch: {contact.help.price}"
