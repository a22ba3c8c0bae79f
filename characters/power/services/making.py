"""The steps that the services share, inside their change."""

from collections.abc import Iterator
from random import Random
from uuid import UUID

from django.db.models import Q

from characters.abilities.models import Ability
from characters.affiliations.rules import Origin, Realm
from characters.assets.models import Vehicle
from characters.assets.rules import vehicles
from characters.assets.rules.book import MACHINES
from characters.assets.rules.vehicles import Machine, Tenure
from characters.identity.models import Character
from characters.identity.rules import born_for
from characters.identity.selectors import CHARACTERS
from characters.npcs.rules import QUALITIES, Called, Recipe
from characters.npcs.services import recruit
from characters.power.models import PowerNpc, Tie, columns_of
from characters.power.rules.figures import Figure
from characters.power.rules.generator import called
from characters.power.selectors import Hook, hooks
from core.errors import Invalid
from core.journal.change import Change
from core.records import named, searchable
from core.rulebook.marks import copy_of

TOP_SEED = 999_999
SEEDS_TRIED = 20


def fresh_seed(change: Change) -> int:
    """One whose name shares as few words as may be with those at the table."""
    taken = CHARACTERS.filter(campaign=change.campaign_id, archived=False).values_list("name", flat=True)
    heard, seeds = {word for name in taken for word in name.split()}, Random().sample(range(TOP_SEED), SEEDS_TRIED)
    return min(seeds, key=lambda seed: len(heard.intersection(called(seed).name.split())))


def hook_for(change: Change, trait_id: UUID | None) -> Hook | None:
    if trait_id is None:
        return None
    if found := hooks(change.campaign_id, Q(pk=trait_id)):
        return found[0]
    raise Invalid("Choose a Connections or Enemy trait of a character in this campaign.", field="trait")


def tie(change: Change, npc: Character, to: Character, hook: Hook | None) -> None:
    """In place of any tie that they had."""
    change.rely_on(to)
    ends = {"to": to, "trait_id": hook.stat.pk if hook else None}
    if held := Tie.objects.filter(character=npc).first():
        change.update(held, **ends)
    else:
        change.create(Tie(character=npc, **ends))


def enlist(change: Change, recipe: Recipe, who: Called, concept: str, origin: Origin, age: int) -> Character:
    (npc,) = recruit(change, recipe, [who], concept, extra=False)
    home = {"affiliation": origin.modules[0].key, "caste": origin.caste.key if origin.caste else ""}
    born = born_for(age, change.today)
    change.update(npc, method=Character.Method.GENERATED, starting_age=age, born=born, **home)
    return npc


def embody(change: Change, figure: Figure, seed: int | None = None) -> PowerNpc:
    recipe = Recipe(figure.pattern, figure.gear, QUALITIES["elite"])  # the quality only sets reloads and money
    npc = enlist(change, recipe, figure.called, figure.post, figure.origin, figure.age)
    change.update(npc, phenotype=figure.phenotype.key)
    change.create_all(
        [
            Ability(
                character=npc,
                key=held.kind.key,
                about=held.subject,
                homebrew=copy_of(held.kind.homebrew),
                search_name=searchable(held.name),
            )
            for held in figure.abilities
        ]
    )
    change.create_all(list(_machine(change, npc, figure)))
    return change.create(PowerNpc(character=npc, seed=seed, **columns_of(figure.charter)))


def _machine(change: Change, npc: Character, figure: Figure) -> Iterator[Vehicle]:
    """The heaviest that their Vehicle trait covers, of the first type that they can steer."""
    profile = figure.profile(change.house)
    kinds = [kind for kind in MACHINES if any(profile.skill(skill).level for skill in kind.skills)]
    if kinds and profile.has("vehicle"):
        owned = Machine("", kinds[0], vehicles.certified(kinds[0], profile), Tenure.OWNED)
        owns = figure.origin.realm is not Realm.CLAN and vehicles.tp_needed(owned, change.house) <= profile.tp(
            "vehicle"
        )
        name, tenure = f"{owned.weight.capitalize()} {owned.type.noun}", Tenure.OWNED if owns else Tenure.ASSIGNED
        yield Vehicle(character=npc, type=owned.type.key, weight=owned.weight, tenure=tenure, **named(name))
