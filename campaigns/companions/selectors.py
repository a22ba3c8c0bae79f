from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.downtime.cast import ORDERS, Cast
from campaigns.downtime.rules.people import Activity
from campaigns.downtime.selectors import Outlook, outlooks
from characters.identity.models import Character
from characters.sheet.pdf import Section
from characters.sheet.rules import Sheet
from characters.sheet.selectors import Dossier
from characters.suits import selectors as suits
from combat.encounters.models import Combatant
from core.access.check import Viewer
from core.spelling import long_date, number
from creatures.animals.rules.handling import Work
from creatures.animals.rules.programs import PROGRAMS, Program
from creatures.animals.selectors import Companion, companions_of
from creatures.blocks.rules.block import GAITS
from creatures.species import selectors as bestiary
from creatures.species.rules import BY_ID


def strays(viewer: Viewer, campaign_id: UUID | None) -> QuerySet[Combatant]:
    """The creatures of fights that could be kept. A player's must be of a known species, and the fight over."""
    places = Combatant.objects.select_related("encounter", "character__animal").filter(
        encounter__campaign=campaign_id,
        encounter__archived=False,
        archived=False,
        character__kind=Character.Kind.CREATURE,
        character__archived=False,
        character__master=None,
        character__vitals__dead=False,
    )
    if viewer.runs(campaign_id):
        return places
    revealed = bestiary.visible(viewer).values("pk")
    known = Q(character__animal__species_id__in=BY_ID) | Q(character__animal__species_id__in=revealed)
    return places.filter(known, hidden=False, encounter__ended=True, character__owner=None)


@dataclass(frozen=True, slots=True)
class Offer:
    """Taming, or a program. Without a master there is no `work` to foresee."""

    program: Program | None
    work: Work | None


def offers(companion: Companion, handler: Sheet | None) -> Iterator[Offer]:
    pupil = companion.pupil
    for program in (None, *PROGRAMS):
        if not pupil.obstacle(program):
            yield Offer(program, Work(handler, pupil, companion.sheet.profile, program) if handler else None)


def handling(viewer: Viewer, creature: Character) -> list[Outlook]:
    """Of those who have an order to tame or train it."""
    handlers = list(ORDERS.filter(other=creature, activity=Activity.HANDLE).values_list("character", flat=True))
    if not (handlers and creature.campaign):
        return []
    return [each for pk, each in outlooks(viewer, Cast(creature.campaign, handlers)).items() if pk in handlers]


def on_sheet(dossier: Dossier) -> list[Companion]:
    return companions_of(dossier.character.pk) if dossier.keeps_animals else []


def printed(dossier: Dossier) -> list[Section]:
    animals = [[each.creature.name, "\n".join(filter(None, _lines(each)))] for each in on_sheet(dossier)]
    return [*suits.printed(dossier.character), ("Animals", animals)]


def _lines(companion: Companion) -> Iterator[str]:
    block, health, sickens_on = companion.block, companion.health, companion.creature.animal.sickens_on
    speeds = (f"{gait} {number(metres)} m" for gait in GAITS if (metres := getattr(block.speeds, gait)))
    yield f"{companion.standing}. {block.size.name}, {number(block.mass_kg)} kg"
    yield ", ".join(f"{key} {score}" for key, score in block.attributes.items())
    yield ", ".join([f"Attack {block.attack}", f"BAR {'/'.join(map(str, block.bar))}", *speeds])
    yield ", ".join(companion.skills)
    yield ", ".join(each.kind.name + f" {each.level}" * (each.kind.top_level > 1) for each in block.traits)
    yield ", ".join(
        [
            f"Damage {health.condition.damage} of {health.damage_capacity}",
            f"fatigue {health.condition.fatigue} of {health.fatigue_capacity}",
            *health.states,
            *(each.name for each in health.injuries),
        ]
    )
    yield f"Off its homeworld, and ill from {long_date(sickens_on)}" if sickens_on else ""
