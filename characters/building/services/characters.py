"""Making a character, and changing any part of one."""

from collections.abc import Mapping
from contextlib import nullcontext
from datetime import date
from typing import Any
from uuid import UUID

from characters.affiliations import services as affiliations
from characters.affiliations.rules import PARTS, Realm
from characters.affiliations.selectors import realm_of
from characters.building.rules.templates import Template
from characters.building.selectors import reviewed_afresh
from characters.building.services import steps
from characters.building.services.stats import name_subject
from characters.experience.rules import CLAN_AGE
from characters.health.models import Vitals
from characters.identity.models import Character
from characters.identity.rules import age_on, born_for
from characters.identity.selectors import kept_by
from characters.identity.services import advise, editing_character, tell
from characters.life_modules import services as life_path
from characters.life_modules.rules.steps import END_OF_CHILDHOOD, settled
from characters.life_modules.selectors import life_of
from characters.stats import services as stats
from characters.stats.models import XpLine
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.means import MEANS
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import profile_of
from characters.stats.services import Grant
from core.access.claims import Right
from core.access.models import Membership
from core.advice import breach
from core.errors import Forbidden, Invalid
from core.journal.change import Change, adding_to
from core.ledger import services as ledger
from core.ledger.models import Account, Category
from core.outcome import Done
from core.places.services import move
from core.records import differing, named, with_search_name
from core.spelling import listing, long_date
from core.users.models import User

ORDINARY_SCORE = 4
YOUNGEST, OLDEST = 1, 150
TEXTS = ("concept", "gender", "appearance", "biography", "notes")
ORIGINS = {"age", "born", "phenotype", "choices", *PARTS}
GM_ONLY = ("gm_notes", "revealed", "owner_id")


def create_character(
    *,
    actor: User,
    name: str,
    campaign_id: UUID | None = None,
    kind: str = Character.Kind.PC,
    template: Template | None = None,
    method: str = Character.Method.POINTS,
    **values: Any,
) -> Done[Character]:
    """Start from a template, an ordinary adult, or the first step of a life path. Any other field applies on top."""
    is_npc = kind == Character.Kind.NPC
    if is_npc and not campaign_id:
        raise Invalid("An NPC belongs to a campaign.", field="campaign")
    if template and method != Character.Method.POINTS:
        raise Invalid("A template is built with points. Leave out one of the two.", field="template")
    with adding_to(actor, campaign_id, Right.RUN if is_npc else Right.VIEW) as change:
        character = Character(
            campaign=change.campaign,
            owner=None if is_npc else actor,
            kind=kind,
            method=method,
            template=template.key if template else "",
            concept=template.role if template else "",
            purse=change.create(Account()),
            **named(name),
        )
        if character.by_modules:
            character.starting_age = END_OF_CHILDHOOD
        character.born = born_for(character.starting_age, change.campaign.date) if change.campaign else None
        change.create(character)
        change.create(Vitals(character=character))
        ledger.post(change, character.purse_id, MEANS[0].starting_money, "Starting money", Category.OPENING)
        if template:
            grants = [Grant(holding.ref, holding.xp) for holding in template.holdings(change.house)]
            stats.grant(change, character, grants, XpLine.Source.TEMPLATE)
        elif character.by_modules:
            life_path.store(change, character, unborn := life_of(character), settled(unborn))
        else:
            steps.set_levels(change, character, StatKind.ATTRIBUTE, {a.key: ORDINARY_SCORE for a in ATTRIBUTES})
        _apply(change, character, values)
        if realm_of(character) is Realm.CLAN and not (character.by_modules or values.keys() & {"age", "born"}):
            _set_age(change, character, CLAN_AGE, None)
        stats.settle_wealth(change, character, None, profile_of(character))
        if is_npc:
            change.update(character, in_play=True, status=Character.Status.APPROVED)
        else:
            change.warn(*reviewed_afresh(character).timely_breaches)
        made = f"Made {character}" + (f" from the {template.name} template" if template else "")
        change.describe(made, public="" if is_npc else f"Made {character}", reader_id=character.owner_id)
    return change.done(character)


def edit_character(*, actor: User, character_id: UUID, **values: Any) -> Done[Character]:
    """Change only the fields that are given. In `skills` and `traits`, null removes one."""
    with editing_character(actor, character_id) as (change, character):
        name = character.name
        with steps.rebuilding(change, character):
            phrases = _apply(change, character, values)
        if phrases:
            tell(change, character, f"{name}: {', '.join(phrases)}")
        elif change.wrote:
            change.describe(f"{name}: the GM's notes edited")
    return change.done(character)


def _apply(change: Change, character: Character, values: Mapping[str, Any]) -> list[str]:
    """Returns what changed, in words that the owner may read."""
    if not change.by_gm and values.keys() & set(GM_ONLY):
        raise Forbidden("Only a GM can set a character's owner, reveal it, or write the GM's notes.")
    phrases = _describe(change, character, values) + _assign(change, character, values)
    phrases += move(change, character, dict(values), "with the party")
    with steps.keeping_skill_levels(change, character):
        with life_path.following(change, character) if values.keys() & ORIGINS else nullcontext():
            origins = _set_origins(change, character, values)
            phrases += origins + _choose(change, character, values.get("choices", {}))
        for kind in (StatKind.ATTRIBUTE, StatKind.TRAIT):
            if levels := values.get(f"{kind}s"):
                phrases += steps.set_levels(change, character, kind, levels)
    if levels := values.get("skills"):
        with steps.keeping_skill_levels(change, character):  # a Language can end Illiterate
            phrases += steps.set_levels(change, character, StatKind.SKILL, levels)
    if origins and character.in_play and not change.by_gm:
        advise(change, character, breach("Advancement", f"Changed in play: {listing(origins)}."))
    return phrases


def _describe(change: Change, character: Character, values: Mapping[str, Any]) -> list[str]:
    fields = ("name", "gm_notes", *TEXTS)
    changed = differing(character, {name: values[name] for name in fields if name in values})
    change.update(character, **with_search_name(changed))
    if "name" in changed:
        change.update(character, extra=False)  # with a name of their own, they outlast their encounter
    renamed = [f"renamed {character}"] if "name" in changed else []
    return renamed + [f"{name} edited" for name in TEXTS if name in changed]


def _assign(change: Change, character: Character, values: Mapping[str, Any]) -> list[str]:
    phrases = []
    if values.get("revealed", character.revealed) != character.revealed:
        change.update(character, revealed=values["revealed"])
        phrases.append("shown to the players" if character.revealed else "hidden from the players")
    if values.get("owner_id", character.owner_id) != character.owner_id:
        member = Membership.objects.filter(campaign=character.campaign, user=values["owner_id"]).first()
        if not character.campaign or (values["owner_id"] and not member):
            raise Invalid("The owner must be a member of the character's campaign.", field="owner")
        owner = {"owner": member.user if member else None}
        change.update_all((each, owner) for each in (character, *kept_by(character)))
        phrases.append(f"now played by {character.owner or 'the GM'}")
    return phrases


def _set_origins(change: Change, character: Character, values: Mapping[str, Any]) -> list[str]:
    phrases = []
    if "age" in values or "born" in values:
        phrases += _set_age(change, character, values.get("age"), values.get("born"))
    if (phenotype := values.get("phenotype")) and phenotype.key != character.phenotype:
        change.update(character, phenotype=phenotype.key)
        phrases.append(f"{phenotype.name} phenotype")
    parts = {part: values[part] for part in PARTS if part in values}
    if any(getattr(module, "key", "") != getattr(character, part) for part, module in parts.items()):
        phrases.append(f"affiliation {affiliations.set_origin(change, character, parts).name or 'removed'}")
    return phrases


def _set_age(change: Change, character: Character, age: int | None, born: date | None) -> list[str]:
    """Either follows from the other by the campaign's date. Only the age at creation earns seasoning."""
    if age is not None and born is not None:
        raise Invalid("Give either the age or the date of birth.", field="born")
    before = character.starting_age, character.born
    if change.campaign and born:
        age = age_on(born, change.campaign.date)
        if not YOUNGEST <= age <= OLDEST:
            today = long_date(change.campaign.date)
            raise Invalid(f"On {today}, that is not an age from {YOUNGEST} to {OLDEST}.", field="born")
    elif change.campaign and age is not None and age != character.age:
        born = born_for(age, change.campaign.date, character.born)
    change.update(character, born=born or character.born)
    if age is not None and not (character.in_play and change.campaign):
        change.update(character, starting_age=age)
    if (character.starting_age, character.born) == before:
        return []
    return [f"age {character.age}" + (f", born {long_date(character.born)}" if character.born else "")]


def _choose(change: Change, character: Character, choices: Mapping[str, str]) -> list[str]:
    """A key is an affiliation's open award, or an open skill or trait such as "Art/Any"."""
    awards = {slot: name for slot, name in choices.items() if ":" in slot}
    phrases = affiliations.choose_awards(change, character, awards) if awards else []
    for name in (name for name in choices if name not in awards):
        field = f"choices.{name}"
        ref = refs.anything(name, field, change.house)
        held = next((h for h in steps.strongest_first(character) if h.xp and h.ref.is_open and h.ref.same(ref)), None)
        if held is None or held.id is None:
            raise Invalid(f"{character} has no open {ref.base_name} to choose for.", field=field)
        phrases += name_subject(change, character, character.stats.get(pk=held.id), choices[name], field)[1]
    return phrases
