"""Making power NPCs, and changing the rules that one is judged by. All of it is the GM's, and starts secret."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from characters.building.services.characters import create_character
from characters.identity.models import Character
from characters.npcs.services import roll_call
from characters.power.models import PowerNpc, Tie, columns_of
from characters.power.rules import generator
from characters.power.rules.book import USUAL_LEVEL
from characters.power.rules.full_build import Distinction, counted
from characters.power.rules.generator import Wishes
from characters.power.rules.samples import SAMPLES, Sample
from characters.power.selectors import POWER_NPCS, Hook, judged
from characters.power.services import making
from characters.stats.rules import refs
from characters.stats.rules.refs import Field
from core.access.claims import Right
from core.advice import Advice, Kind, note
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.users.models import User

USUAL_AGE = 40


def generate(
    *,
    actor: User,
    campaign_id: UUID,
    trait_id: UUID | None = None,
    level: int | None = None,
    seed: int | None = None,
    name: str = "",
    primary_skills: Sequence[str] = (),
    **wishes: Any,
) -> Done[PowerNpc]:
    """As GM, generate a complete NPC on a template. Whatever is left out is drawn, and a seed repeats the draw."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        hook = making.hook_for(change, trait_id)
        seed = making.fresh_seed(change) if seed is None else seed
        primaries = [refs.skill(each, "primary_skills", change.house) for each in primary_skills]
        level = level or (hook.level if hook else USUAL_LEVEL)
        figure = generator.generate(seed, Wishes(level=level, primaries=primaries, **wishes), change.house, change.date)
        if name:
            figure = replace(figure, called=replace(figure.called, name=name, gender=""))
        row = making.embody(change, figure, seed)
        change.warn(*figure.remarks, *judged(row).advice)
        change.describe(f"Made {row.character} ({row}){_hang(change, row.character, hook)}")
    return change.done(row)


def add_samples(*, actor: User, campaign_id: UUID, samples: Sequence[Sample] = ()) -> Done[list[PowerNpc]]:
    """As GM, add the book's sample NPCs: those that are named, or else all that the campaign lacks."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        present = PowerNpc.objects.filter(character__campaign=campaign_id, character__archived=False)
        names = set(present.values_list("character__name", flat=True))
        rows = []
        for sample in samples or [each for each in SAMPLES if each.name not in names]:
            rows.append(row := making.embody(change, sample.figure))
            change.update(row.character, gm_notes=sample.note)
            breaches = (each for each in judged(row).advice if each.kind is Kind.BREACH)
            change.warn(*(Advice(each.kind, sample.name, f"{each.rule}: {each.text}") for each in breaches))
        if not rows:
            raise Invalid("All seven samples are already in this campaign.")
        change.describe(f"Made {roll_call([row.character.name for row in rows])} from the book's samples")
    return change.done(rows)


def begin_full_build(
    *,
    actor: User,
    campaign_id: UUID,
    name: str = "",
    age: int = USUAL_AGE,
    distinctions: Sequence[Distinction] = (),
    trait_id: UUID | None = None,
) -> Done[PowerNpc]:
    """As GM, start an NPC for the points builder, with the starting XP, that of their age, and their modifiers."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        hook = making.hook_for(change, trait_id)
        who: dict[str, Any] = {"name": name} if name else asdict(generator.called(making.fresh_seed(change)))
        npc = create_character(actor=actor, campaign_id=campaign_id, kind=Character.Kind.NPC, age=age, **who).value
        change.update(npc, method=Character.Method.POWER)
        row = change.create(PowerNpc(character=npc, distinctions=_keys(change, distinctions)))
        change.describe(f"Began building {npc} as a power NPC{_hang(change, npc, hook)}")
    return change.done(row)


def amend(
    *,
    actor: User,
    power_npc_id: UUID,
    distinctions: Sequence[Distinction] | None = None,
    training: Mapping[str, Field | None] | None = None,
    **terms: Any,
) -> Done[PowerNpc]:
    """As GM, change what an NPC is judged by. Their attributes, traits and skills stay as they are."""
    with editing(actor, POWER_NPCS, power_npc_id, Right.RUN) as (change, row):
        before = judged(row).advice
        if charter := row.charter:
            if distinctions is not None:
                raise Invalid("Only an NPC who is built in full has XP modifiers.", field="modifiers")
            generator.require_options(charter.template, training or {}, legendary=terms.get("legendary", False))
            fields = {slot: field for slot, field in {**charter.training, **(training or {})}.items() if field}
            change.update(row, **columns_of(replace(charter, training=fields, **terms)))
        elif terms or training:
            raise Invalid("An NPC who is built in full has no level and no template's fields.")
        elif distinctions is not None:
            change.update(row, distinctions=_keys(change, distinctions))
        if change.wrote:
            change.warn(*(each for each in judged(row).advice if each not in before))
            change.describe(f"Changed what {row.character} is judged by ({row})")
    return change.done(row)


def retie(*, actor: User, power_npc_id: UUID, trait_id: UUID | None) -> Done[PowerNpc]:
    """As GM, tie an NPC to another Connections or Enemy trait, or to none. Their level stays."""
    with editing(actor, POWER_NPCS, power_npc_id, Right.RUN) as (change, row):
        hook = making.hook_for(change, trait_id)
        if hook is None:
            change.delete_all(list(Tie.objects.filter(character=row.character)))
        elif hook.stat.character_id == row.character_id:
            raise Invalid(f"That is {row.character}'s own trait.", field="trait")
        else:
            making.tie(change, row.character, hook.stat.character, hook)
        if change.wrote:
            trait = f"{hook.stat.character}'s {hook}" if hook else "no trait"
            change.describe(f"Tied {row.character} to {trait}")
    return change.done(POWER_NPCS.get(pk=row.pk))


def _keys(change: Change, distinctions: Sequence[Distinction]) -> str:
    best = counted(distinctions)
    passed = (each for each in distinctions if each not in best)
    change.warn(*(note("XP modifiers", f"Only the best of a group counts, so not “{each.name}”.") for each in passed))
    return " ".join(each.key for each in best)


def _hang(change: Change, npc: Character, hook: Hook | None) -> str:
    """Returns the end of the journal's sentence."""
    if hook is None:
        return ""
    making.tie(change, npc, hook.stat.character, hook)
    return f", for {hook.stat.character}'s {hook}"
