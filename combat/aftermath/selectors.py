"""How a fight went, for the GM."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Sum

from characters.gear.rules.kit import Possession
from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.sheet.selectors import sheet_of, sheet_parts
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import COMBATANTS
from core.dice.modifiers import Explained, Modifier
from core.ledger import services as ledger
from core.spelling import signed

NOBODY = "Other causes"


@dataclass(frozen=True, slots=True)
class Fate:
    combatant: Combatant
    health: Health
    hits: int
    dealt: Explained
    taken: Explained
    gear: tuple[Possession, ...]
    money: int

    @property
    def character(self) -> Character:
        return self.combatant.character

    @property
    def suffers(self) -> list[str]:
        health, now = self.health, self.health.condition
        tracks = (("damage", now.damage, health.damage_capacity), ("fatigue", now.fatigue, health.fatigue_capacity))
        harm = [f"{taken} of {capacity} {name}" for name, taken, capacity in tracks if taken]
        penalties = [f"{each.label} {signed(each.value)}" for each in health.penalties]
        injuries = [each.name for each in health.injuries]
        return [*health.states, *([] if now.dead else harm + penalties + injuries)]


@dataclass(frozen=True, slots=True)
class Summary:
    encounter: Encounter
    fates: tuple[Fate, ...]

    @property
    def party(self) -> list[Fate]:
        return [fate for fate in self.fates if not fate.character.is_npc]

    @property
    def party_and_animals(self) -> list[Fate]:
        return [fate for fate in self.fates if fate.character.in_party]

    @property
    def strays(self) -> list[Fate]:
        """The living creatures that nobody keeps."""
        alive = (fate for fate in self.fates if not (fate.health.condition.dead or fate.combatant.archived))
        return [fate for fate in alive if fate.character.is_creature and fate.character.extra]

    @property
    def down(self) -> list[Fate]:
        return [fate for fate in self.fates if fate.health.down]

    @property
    def lootable(self) -> list[Fate]:
        """An NPC whom a player plays is one of the group, so nothing is taken from it."""
        fallen = (fate for fate in self.down if fate.character.is_npc and not fate.character.owner_id)
        return [fate for fate in fallen if fate.gear or fate.money]

    @property
    def money(self) -> int:
        return sum(fate.money for fate in self.lootable)


def summary_of(encounter: Encounter) -> Summary:
    """Someone who was taken out of the fight still counts, if they dealt or took a hit or are down."""
    rows = list(
        COMBATANTS.filter(encounter=encounter)
        .annotate(balance=ledger.balance_of("character__purse"))
        .prefetch_related(*sheet_parts("character__"))
        .order_by("number")
    )
    # One who left and came back has two rows, of which the later speaks for both.
    latest = {row.character_id: row for row in rows}
    by_id = {row.pk: latest[row.character_id] for row in rows}
    hits: Counter[UUID] = Counter()
    dealt: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    taken: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    pairs = encounter.hits.order_by().values_list("attacker", "target").annotate(Count("pk"), Sum("damage"))
    for attacker_id, target_id, count, damage in pairs:
        attacker, target = by_id.get(attacker_id), by_id[target_id]
        taken[target.pk][attacker.name if attacker else NOBODY] += damage
        if attacker:
            hits[attacker.pk] += count
            dealt[attacker.pk][target.name] += damage
    fates = []
    for row in latest.values():
        sheet = sheet_of(row.character)
        took_part = not row.archived or hits[row.pk] or taken[row.pk] or sheet.health.down
        if took_part and not row.character.archived and row.character.campaign_id == encounter.campaign_id:
            tally = hits[row.pk], _by_name(dealt[row.pk]), _by_name(taken[row.pk])
            gear = tuple(held for held in sheet.possessions if held.quantity)
            fates.append(Fate(row, sheet.health, *tally, gear, max(0, vars(row)["balance"])))
    return Summary(encounter, tuple(fates))


def _by_name(damage: Counter[str]) -> Explained:
    return Explained(tuple(Modifier(name, amount) for name, amount in sorted(damage.items())))
