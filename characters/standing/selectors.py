from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from characters.affiliations.selectors import origin_of
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS, visible
from characters.standing.models import Station
from characters.standing.rules.background import RANK, TITLE, Background
from characters.standing.rules.choices import Choices
from characters.standing.rules.factions import PLACES, Place
from characters.standing.rules.house import WHEREABOUTS
from characters.standing.rules.peerage import TP_OVER_RANK
from characters.standing.rules.person import Person, person_of
from characters.standing.rules.precedence import Precedence, is_social, precedence, social_terms, uses_charisma
from characters.standing.rules.standing import Standing as Standing
from characters.stats.models import XpLine
from characters.stats.rules.checks import Attempt
from characters.stats.rules.costs import whole_points
from characters.stats.rules.profile import Profile
from characters.stats.selectors import PROFILE_PARTS, profile_of
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.modifiers import Modifier, Modifiers, nonzero, total
from core.errors import Invalid

STANDING_PARTS: tuple[str, ...] = ("station",)
PEOPLE = CHARACTERS.select_related(*STANDING_PARTS).prefetch_related(*PROFILE_PARTS)


@dataclass(frozen=True, slots=True)
class Comparison:
    character: Character
    other: Character
    precedence: Precedence
    modifiers: Modifiers  # on the first's CHA-based checks towards the other
    secrets_left_out: bool  # only ever true of secrets that the viewer knows

    @property
    def higher_id(self) -> UUID | None:
        lead = self.precedence.lead
        return (self.character if lead > 0 else self.other).pk if lead else None


def station_of(character: Character) -> Station | None:
    return getattr(character, "station", None)


def background_of(character: Character, profile: Profile) -> Background:
    station, promotions = station_of(character), _lines_of(character, RANK)
    return Background(
        name=character.name,
        profile=profile,
        origin=origin_of(character),
        choices=station.chosen if station else Choices(),
        gender=character.gender,
        age=character.age,
        today=character.campaign.date if character.campaign else None,
        is_new=not character.in_play,
        promoted_on=next((line.date for line in reversed(promotions) if line.xp > 0), None),
        title_changed_in_play=_changed_in_play(_lines_of(character, TITLE)),
    )


def standing_of(character: Character, profile: Profile) -> Standing:
    return Standing(background_of(character, profile))


def read_standing(character: Character) -> Standing:
    """For a row of `PEOPLE`."""
    return standing_of(character, profile_of(character))


def styled_name(character: Character, profile: Profile) -> str:
    """Such as "Hauptmann, Baroness". Secret traits are left out, so anyone who sees the character may see it."""
    return person_of(background_of(character, profile)).style


def neighbours(viewer: Viewer, character: Character, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    """The others whom the viewer may see in the same campaign, or outside any."""
    return visible(viewer, rows).filter(campaign=character.campaign_id, extra=False).exclude(pk=character.pk)


def compare(
    viewer: Viewer, character: Character, other_id: UUID, *, where: Place | None = None, secrets: bool = False
) -> Comparison:
    """For a row of `PEOPLE`. With `secrets`, the secret traits of those whose sheets the viewer may see count too."""
    other = viewer.fetch(PEOPLE, other_id)
    if other.pk == character.pk:
        raise Invalid("Choose someone else to compare with.", field="other")
    shown, known = zip(*(_sides(viewer, each) for each in (character, other)), strict=True)
    first, second = known if secrets else shown
    place = PLACES[where.key if where else character.house[WHEREABOUTS]]
    terms = social_terms(first, second, place, character.house)
    return Comparison(character, other, precedence(first, second, place), terms, not secrets and shown != known)


def toward_options(viewer: Viewer, character: Character, attempt: Attempt) -> list[tuple[UUID, str]]:
    return list(neighbours(viewer, character).values_list("pk", "name")) if is_social(attempt) else []


def toward_terms(
    viewer: Viewer, character: Character, profile: Profile, attempt: Attempt, toward_id: UUID
) -> Modifiers:
    """Neither party can be swayed by a secret, so none counts."""
    other = viewer.fetch(PEOPLE, toward_id)
    if other.pk == character.pk:
        raise Invalid("A check is aimed at someone else.", field="toward")
    if not is_social(attempt):
        return ()
    actor, target = person_of(background_of(character, profile)), person_of(background_of(other, profile_of(other)))
    place = PLACES[character.house[WHEREABOUTS]]
    terms = social_terms(actor, target, place, character.house, charisma=uses_charisma(profile, attempt))
    # The owner reads the roll in the journal, even when a GM aims it at someone hidden from them.
    if character.owner and character.owner != viewer.user and Viewer(character.owner).right(other) is Right.NONE:
        return nonzero(Modifier("The GM's modifier", total(terms)))
    return terms


def _sides(viewer: Viewer, character: Character) -> tuple[Person, Person]:
    """As everyone sees them, and as this viewer knows them."""
    who = background_of(character, profile_of(character))
    return person_of(who), person_of(who, secrets=viewer.right(character) >= Right.PLAY)


def _lines_of(character: Character, trait_key: str) -> list[XpLine]:
    stats = {stat.pk for stat in character.stats.all() if stat.key == trait_key}
    return [line for line in character.xp_lines.all() if line.stat_id in stats] if stats else []


def _changed_in_play(lines: list[XpLine]) -> bool:
    """Whether a title that was already in force was later bought to another level."""
    xp = 0
    for line in lines:
        before, xp = whole_points(xp), xp + line.xp
        if line.source == XpLine.Source.PLAY and TP_OVER_RANK < before != whole_points(xp):
            return True
    return False
