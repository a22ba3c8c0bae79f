"""Making NPCs in bulk: for the roster, or as a step of another service's change."""

from collections.abc import Iterable, Sequence
from copy import copy
from random import Random
from uuid import UUID

from characters.building.services.characters import create_character
from characters.gear import services as gear
from characters.gear.rules.book import ITEMS
from characters.health.models import Vitals
from characters.identity import bundles
from characters.identity.bundles import Bundle
from characters.identity.models import Character, CharacterPart
from characters.identity.selectors import CHARACTERS
from characters.npcs import rules
from characters.npcs.rules import Called, Quality, Recipe
from characters.shop.services import kits
from core import limits, records
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, adding_to
from core.ledger import services as ledger
from core.ledger.models import Account, Category
from core.outcome import Done
from core.spelling import listing
from core.users.models import User

MOST_AT_ONCE = 200
NAMED_IN_LOG = 6


def create_npcs(
    *,
    actor: User,
    campaign_id: UUID,
    who: str,
    count: int = 1,
    quality: Quality | None = None,
    named: bool = False,
    kit_name: str = "",
) -> Done[list[Character]]:
    """As GM, add armed NPCs to the roster from a stock NPC or a template, such as "3 veteran snipers"."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        count, who = rules.counted(who, count)
        if not 1 <= count <= MOST_AT_ONCE:
            raise Invalid(f"From 1 to {MOST_AT_ONCE} can be made at once.", field="who")
        recipe = rules.recipe_for(who, quality)
        taken = CHARACTERS.filter(campaign=campaign_id, archived=False).values_list("name", flat=True)
        made = recruit(change, recipe, call(recipe.name, count, taken, named=named), recipe.concept, extra=False)
        if kit_name:
            kits.outfit(change, kits.find(campaign_id, kit_name), made, replace=True)
        change.describe(f"Made {roll_call([each.name for each in made])} ({recipe.concept})")
    return change.done(made)


def call(kind: str, count: int, taken: Iterable[str], *, named: bool) -> list[Called]:
    if named:
        return rules.personal_names(count, taken, Random())
    return [Called(label) for label in rules.numbered(kind, count, taken)]


def roll_call(names: Sequence[str]) -> str:
    return listing(names) if len(names) <= NAMED_IN_LOG else f"{names[0]} and {len(names) - 1} others"


def recruit(change: Change, recipe: Recipe, people: Sequence[Called], concept: str, *, extra: bool) -> list[Character]:
    """Real characters, one for each name, alike but independent. An `extra` goes with its encounter."""
    first = create_character(
        actor=change.actor,
        name=people[0].name,
        campaign_id=change.campaign_id,
        kind=Character.Kind.NPC,
        template=recipe.template,
    ).value
    change.update(first, extra=extra, concept=concept[: limits.NAME_LENGTH], gender=people[0].gender)
    change.delete_all(list(ledger.lines(first.purse_id)))
    ledger.post(change, first.purse_id, recipe.quality.money, "Pocket money", Category.OPENING)
    for item in filter(None, (change.house.catalogue(ITEMS).get(each.key) for each in recipe.gear)):  # unless banned
        gear.add(change, first, item, equipped=item.kind != "equipment", reloads=recipe.quality.reloads)
    pattern = bundles.bundle_of(first)
    twins = [pattern.copy(gender=each.gender, **records.named(each.name)) for each in people[1:]]
    bundles.save(change, twins)
    return [first, *(twin.character for twin in twins)]


def duplicate(change: Change, original: Character, people: Sequence[Called], concept: str) -> list[Character]:
    """Unhurt copies of an NPC, with its gear, but with no money and no debts."""
    change.rely_on(original)
    pattern = unhurt(bundles.bundle_of(original))
    twins = [extra_from(pattern, each, concept) for each in people]
    bundles.save(change, twins)
    return [twin.character for twin in twins]


def unhurt(bundle: Bundle) -> Bundle:
    """The parts that say they are lasting, as they were before any fighting, and an empty purse."""
    lasting = (_as_new(row) for row in bundle.rows if isinstance(row, CharacterPart) and row.lasting)
    return Bundle(bundle.character, (*bundle.of(Account), *lasting, Vitals(character=bundle.character)))


def _as_new(row: CharacterPart) -> CharacterPart:
    fresh = copy(row)
    vars(fresh).update(row.as_new)
    return fresh


def extra_from(pattern: Bundle, called: Called, concept: str) -> Bundle:
    gender = called.gender or pattern.character.gender
    looks = {"portrait": None, "gender": gender, "concept": concept[: limits.NAME_LENGTH]}
    return pattern.copy(owner=None, extra=True, revealed=False, **looks, **records.named(called.name))
