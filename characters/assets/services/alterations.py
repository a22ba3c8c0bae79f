"""Taking implants and mutations, and writing down what they do."""

from uuid import UUID

from characters.assets.rules import implants, mutations
from characters.assets.rules.book import MUTATIONS
from characters.assets.selectors import Assets, assets_afresh
from characters.assets.services.traits import bestow, holding_of
from characters.experience.selectors import budget_of
from characters.gear.services import object_to, pay
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, report_npc_gain, tell
from characters.stats import services as stats
from characters.stats.models import Stat
from characters.stats.rules import costs
from characters.stats.rules.agreed import IMPLANT, MUTATION, OFFSETTABLE
from characters.stats.rules.book import TRAITS
from characters.stats.rules.implant_book import IMPLANTS, ImplantType
from characters.stats.rules.implants import Mark, type_line
from characters.stats.rules.refs import Ref, StatKind
from characters.stats.selectors import held, profile_of
from characters.stats.services import Grant
from core.advice import Kind, breach
from core.errors import Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.rulebook import names
from core.spelling import money, signed
from core.users.models import User


def fit_implant(
    *,
    actor: User,
    character_id: UUID,
    name: str,
    part: str = "",
    tp: int | None = None,
    type: str = "",
    offsets: str = "",
    marks: list[Mark] | None = None,
    effects: str = "",
    price: int = 0,
    free: bool = False,
) -> Done[Assets]:
    """Take an implant or prosthetic as a trait. It costs XP, unless it has a `price` in C-bills or is `free`."""
    with editing_character(actor, character_id) as (change, character):
        before, entry = assets_afresh(character), IMPLANTS.get(name)
        if entry is None and not (tp and type):
            hint = names.unknown("implant", name, (each.name for each in IMPLANTS)).message
            raise Invalid(f"{hint} For one of your own, give its points and type.", field="name")
        if entry and type not in ("", entry.type):
            raise Invalid(f"{entry.name} is Type {entry.type}.", field="type")
        pay(change, character, price, entry.name if entry else name)
        if entry and not entry.tp:
            _wear_aid(change, before, entry)
        else:
            flaw = TRAITS.find(offsets) if offsets else implants.flaw_for(entry, before.profile)
            lines = [] if entry else [type_line(type)]
            lines += [implants.offset_line(entry.type if entry else type, flaw)] if flaw else []
            lines += [f"{mark}." for mark in dict.fromkeys(marks or ())]
            subject = ", ".join(filter(None, (entry.name if entry else name, part)))
            tp = tp or (implants.price_tp(entry, before.wearer) if entry else 0)
            written = "\n".join(filter(None, (*lines, effects)))
            _take(change, character, Ref(StatKind.TRAIT, IMPLANT).about(subject, "name"), tp, written, price, free=free)
            if effects or not entry or (flaw and flaw not in entry.offsets):
                _ask_agreement(change, character, subject, written)
    return change.done(assets_afresh(character))


def mutate(
    *, actor: User, character_id: UUID, name: str, tp: int | None = None, effects: str = "", free: bool = False
) -> Done[Assets]:
    """Take a mutation: one of the book's examples by name, or one of your own with its points and effects."""
    with editing_character(actor, character_id) as (change, character):
        if example := MUTATIONS.get(name):
            name, tp, effects = example.name, example.tp if tp is None else tp, effects or example.effects
        if not tp:
            raise Invalid("Give its points, from −5 to +3 but not 0, or name one of the book's examples.", field="tp")
        ref = Ref(StatKind.TRAIT, MUTATION).about(name, "name")
        _take(change, character, ref, tp, effects, 0, free=free)
        _ask_agreement(change, character, f"{ref.name} {signed(tp)}", effects)
    return change.done(assets_afresh(character))


def agree_effects(*, actor: User, character_id: UUID, stat_id: UUID, effects: str = "") -> Done[Assets]:
    """Rewrite the effects of an implant or a mutation, one a line. A player's wait for the GM."""
    with editing_character(actor, character_id) as (change, character):
        traits = held(character.stats.filter(key__in=(IMPLANT, MUTATION, *OFFSETTABLE)), StatKind.TRAIT)
        if (stat := traits.filter(pk=stat_id).first()) is None:
            raise Invalid(f"{character} has no such implant or mutation.", field="trait")
        if effects != stat.effects:
            _write(change, character, stat, effects)
            _ask_agreement(change, character, str(stat), effects)
            tell(change, character, Report(f"{character}: the effects of {stat}", lines=tuple(effects.splitlines())))
    return change.done(assets_afresh(character))


def _take(change: Change, character: Character, ref: Ref, tp: int, effects: str, price: int, *, free: bool) -> None:
    holding = holding_of(character, ref)
    if not ref.subject or costs.whole_points(holding.xp):
        raise Invalid(f"Give this one a name of its own: {character} may already have {ref.name}.", field="name")
    xp = tp * costs.POINT_XP - holding.xp
    if price or free:
        stat = bestow(change, character, holding, tp, f"{ref.base_name} gained without XP")
        cost = f"for {money(price)} C-bills" if price else "for no XP"
        if not change.by_gm:
            advise(change, character, breach(ref.base_name, f"Taking {ref.subject} {cost} needs the GM's word."))
    else:
        (stat,) = stats.buy(change, character, [Grant(ref, xp, holding.id)])
        cost = f"({signed(-xp)} XP)"
        object_to(change, character, budget_of(character, profile_of(character)).objection)
        report_npc_gain(change, character)
    _write(change, character, stat, effects)
    tell(change, character, Report(f"{character}: {ref.name} {signed(tp)} {cost}", lines=tuple(effects.splitlines())))


def _wear_aid(change: Change, assets: Assets, entry: ImplantType) -> None:
    character, (flaw,), line = assets.character, entry.offsets, implants.aid_line(entry)
    trait = next((each for each in assets.profile.instances(flaw.key) if each.holding.id), None)
    if trait is None:
        raise Invalid(
            f"{entry.name} cost no points and only offset {flaw.name}, which {character} lacks.", field="name"
        )
    if line in trait.holding.effects:
        raise Invalid(f"{character} already has {entry.name}.", field="name")
    stat = character.stats.get(pk=str(trait.holding.id))
    change.update(stat, effects="\n".join(filter(None, (line, stat.effects))))
    tell(change, character, f"{character}: {entry.name}, for {flaw.name}")


def _write(change: Change, character: Character, stat: Stat, effects: str) -> None:
    change.update(stat, effects=effects)
    change.warn(*mutations.unread(stat.key, effects))
    assets = assets_afresh(character)
    for each in (*assets.implants, *assets.mutations):
        for advice in each.advice:
            if each.trait.holding.id == stat.pk and advice.kind is Kind.BREACH:
                object_to(change, character, advice)


def _ask_agreement(change: Change, character: Character, name: str, effects: str) -> None:
    if not change.by_gm:
        listed = "; ".join(line.removesuffix(".") for line in effects.splitlines() if line) or "no effects"
        advise(change, character, breach("Agreed effects", f"The GM has yet to agree to {name}: {listed}."))
