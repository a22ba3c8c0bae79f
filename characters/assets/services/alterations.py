"""Taking a mutation or an implant as a trait, and writing down what it does."""

from uuid import UUID

from characters.assets.rules import mutations
from characters.assets.rules.book import MUTATIONS
from characters.assets.selectors import Assets, assets_afresh
from characters.assets.services.traits import bestow, holding_of
from characters.experience.selectors import budget_of
from characters.gear.services import object_to
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, report_npc_gain, tell
from characters.stats import services as stats
from characters.stats.models import Stat
from characters.stats.rules import costs
from characters.stats.rules.agreed import IMPLANT, MUTATION, OFFSETTABLE
from characters.stats.rules.refs import Ref, StatKind
from characters.stats.selectors import held, profile_of
from characters.stats.services import Grant
from core.advice import Kind, breach
from core.errors import Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import money, signed
from core.users.models import User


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
        review(change, character, take(change, character, ref, tp, effects, 0, free=free))
        if free:
            ask_leave(change, character, ref, 0)
        ask_agreement(change, character, f"{ref.name} {signed(tp)}", effects)
    return change.done(assets_afresh(character))


def agree_effects(*, actor: User, character_id: UUID, stat_id: UUID, effects: str = "") -> Done[Assets]:
    """Rewrite the effects of an implant or a mutation, one a line. A player's wait for the GM."""
    with editing_character(actor, character_id) as (change, character):
        traits = held(character.stats.filter(key__in=(IMPLANT, MUTATION, *OFFSETTABLE)), StatKind.TRAIT)
        if (stat := traits.filter(pk=stat_id).first()) is None:
            raise Invalid(f"{character} has no such implant or mutation.", field="trait")
        if effects != stat.effects:
            _write(change, stat, effects)
            review(change, character, stat)
            ask_agreement(change, character, str(stat), effects)
            tell(change, character, Report(f"{character}: the effects of {stat}", lines=tuple(effects.splitlines())))
    return change.done(assets_afresh(character))


def take(change: Change, character: Character, ref: Ref, tp: int, effects: str, price: int, *, free: bool) -> Stat:
    holding = holding_of(character, ref)
    if not ref.subject or costs.whole_points(holding.xp):
        raise Invalid(f"Give this one a name of its own: {character} may already have {ref.name}.", field="name")
    xp = tp * costs.POINT_XP - holding.xp
    if price or free:
        stat = bestow(change, character, holding, tp, f"{ref.base_name} gained without XP")
        cost = f"for {money(price)} C-bills" if price else "for no XP"
    else:
        (stat,) = stats.buy(change, character, [Grant(ref, xp, holding.id)])
        cost = f"({signed(-xp)} XP)"
        object_to(change, character, budget_of(character, profile_of(character)).objection)
        report_npc_gain(change, character)
    _write(change, stat, effects)
    tell(change, character, Report(f"{character}: {ref.name} {signed(tp)} {cost}", lines=tuple(effects.splitlines())))
    return stat


def ask_leave(change: Change, character: Character, ref: Ref, price: int) -> None:
    """For a trait that cost neither its XP nor its listed price."""
    if not change.by_gm:
        cost = f"for {money(price)} C-bills" if price else "for no XP"
        advise(change, character, breach(ref.base_name, f"Taking {ref.subject} {cost} needs the GM's word."))


def _write(change: Change, stat: Stat, effects: str) -> None:
    change.update(stat, effects=effects)
    change.warn(*mutations.unread(stat.key, effects))


def review(change: Change, character: Character, stat: Stat) -> None:
    """Advise on the rules that it now breaks."""
    assets = assets_afresh(character)
    for each in (*assets.implants, *assets.mutations):
        for advice in each.advice:
            if each.trait.holding.id == stat.pk and advice.kind is Kind.BREACH:
                object_to(change, character, advice)


def ask_agreement(change: Change, character: Character, name: str, effects: str) -> None:
    if not change.by_gm:
        listed = "; ".join(line.removesuffix(".") for line in effects.splitlines() if line) or "no effects"
        advise(change, character, breach("Agreed effects", f"The GM has yet to agree to {name}: {listed}."))
