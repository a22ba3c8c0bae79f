from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import QuerySet

from characters.abilities.rules.book import PILOT_ABILITIES
from characters.abilities.rules.house import TRAINING_DAYS
from characters.advancement.rules import log
from characters.advancement.rules.aging import Aging, aging
from characters.advancement.rules.log import Event, LogRow
from characters.advancement.rules.purchases import Purchase, purchases
from characters.advancement.rules.training import busy_until
from characters.experience.selectors import opening_xp
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS, visible
from characters.sheet.selectors import Dossier
from characters.stats.models import XpLine
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import holdings_of
from core.access.check import Viewer

Source = XpLine.Source

ONE_BY_ONE = (Source.PLAY, Source.TRAINING, Source.EDGE, Source.ABILITY)


@dataclass(frozen=True, slots=True)
class Priced:
    purchase: Purchase
    short: int  # XP still to be earned


def party(campaign_id: UUID, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    return rows.filter(campaign=campaign_id, kind=Character.Kind.PC, archived=False).order_by("search_name", "pk")


def possible_teachers(viewer: Viewer, pupil: Character) -> QuerySet[Character]:
    """By their public cards alone: leaving out those who lack the skill would say who has it."""
    return visible(viewer).filter(campaign=pupil.campaign).exclude(pk=pupil.pk)


def training_until(character: Character) -> date | None:
    today = character.campaign.date if character.campaign else None
    return busy_until((each.date for each in character.lessons.all()), today, character.house[TRAINING_DAYS])


def short_of(dossier: Dossier, cost: int) -> int:
    return 0 if dossier.character.is_npc else max(0, cost - dossier.budget.unspent)


def priced_purchases(dossier: Dossier) -> list[Priced]:
    """What is affordable comes first, in the sheet's order, and then the rest from the nearest."""
    steps = purchases(dossier.profile, dossier.character.age, dossier.abilities.schooling)
    return sorted((Priced(step, short_of(dossier, step.cost)) for step in steps), key=lambda each: each.short)


def aging_of(dossier: Dossier) -> Aging:
    character, pilot = dossier.character, dossier.abilities.pilot
    born = character.born if character.campaign else None
    return aging(
        holdings_of(character), character.house, pilot.profile.phenotype, age=character.age, born=born, clan=pilot.clan
    )


def log_of(dossier: Dossier) -> list[LogRow]:
    """Oldest first. The last row's totals are the sheet's."""
    character = dossier.character
    events = [*_earnings(character), *_creation(character), *_spending(character)]
    if unplaced := dossier.budget.spent - sum(event.spent for event in events):
        latest = max((event.at for event in events), default=character.created_at)
        events.append(Event(latest, None, "Creation", "Set aside for choices still open", spent=unplaced))
    return log.running(events, has_budget=not character.is_npc)


def _earnings(character: Character) -> Iterator[Event]:
    if not character.in_play:
        for term in opening_xp(character):
            yield Event(character.created_at, None, "Earned", term.label, earned=term.value)
    for award in character.xp_awards.all():
        yield Event(award.at, award.date, "Earned", award.reason, earned=award.xp)


def _creation(character: Character) -> Iterator[Event]:
    """One row for all that a source placed on one day."""
    folded: dict[tuple[str, date | None], list[XpLine]] = defaultdict(list)
    for line in character.xp_lines.all():
        if line.source not in ONE_BY_ONE:
            folded[line.source, line.date].append(line)
    for (source, day), lines in folded.items():
        if xp := sum(line.xp for line in lines):
            yield Event(lines[0].at, day, "Creation", str(Source(source).label), spent=xp, at_creation=True)


def _spending(character: Character) -> Iterator[Event]:
    stats = {stat.pk: stat for stat in character.stats.all()}
    held: Counter[UUID | None] = Counter()
    for line in character.xp_lines.all():
        if line.source in ONE_BY_ONE:
            stat = stats[line.stat_id] if line.stat_id else None
            ability = (
                character.house.catalogue(PILOT_ABILITIES).known(line.slot) if line.source == Source.ABILITY else None
            )
            text = str(stat) if stat else ability.name if ability else line.get_source_display()
            flaw = stat is not None and stat.kind == StatKind.TRAIT and held[stat.pk] < 0
            yield Event(line.at, line.date, _kind(line, flaw), text, spent=line.xp)
        held[line.stat_id] += line.xp


def _kind(line: XpLine, flaw: bool) -> str:
    if line.source == Source.TRAINING:
        return "Trained"
    if line.xp < 0:
        return "Paid back"
    return "Bought off" if flaw else "Bought"
