"""Steps of the builder's services that apply an affiliation."""

from collections.abc import Iterable, Mapping

from characters.affiliations.rules import PARTS, Module, Origin
from characters.affiliations.selectors import origin_of
from characters.identity.models import Character
from characters.stats import services as stats
from characters.stats.models import XpLine
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import holdings_of
from characters.stats.services import Grant
from core.errors import Invalid
from core.journal.change import Change
from core.spelling import number

SOURCE = XpLine.Source.AFFILIATION


def set_origin(change: Change, character: Character, parts: Mapping[str, Module | None]) -> Origin:
    """Swap the awards of the modules that change. Parts that no longer fit are dropped, unless just asked for."""
    before = origin_of(character)
    after = before.having(parts)
    while misfit := after.misfit():
        if misfit.field in parts:
            raise misfit
        after = after.having({str(misfit.field): None})
    _take_back(change, character, (award.slot for award in before.awards if award not in after.awards))
    # A life path adds these by itself, to the stats that its modules share.
    new = [] if character.by_modules else [award for award in after.awards if award not in before.awards]
    stats.grant(change, character, [Grant(a.fixed, a.xp, slot=a.slot) for a in new if a.fixed], SOURCE)
    change.update(character, **{part: getattr(getattr(after, part), "key", "") for part in PARTS})
    return after


def choose_awards(change: Change, character: Character, choices: Mapping[str, str]) -> list[str]:
    """Put each open award where the player says, moving it if it was placed before."""
    awards = {award.slot: award for award in origin_of(character).awards if not award.fixed}
    grants = []
    for slot, name in choices.items():
        if slot not in awards:
            raise Invalid(f"The affiliation has no open award “{slot}”.", field=f"choices.{slot}")
        grants.append(Grant(awards[slot].choose(name, f"choices.{slot}"), awards[slot].xp, slot=slot))
    _take_back(change, character, choices)
    stats.grant(change, character, grants, SOURCE)
    return [f"{number(each.xp)} XP to {each.ref.name}" for each in grants]


def _take_back(change: Change, character: Character, slots: Iterable[str]) -> None:
    """A skill that was lowered since it was awarded goes altogether, instead of ending below 0."""
    lines = list(character.xp_lines.filter(source=SOURCE, slot__in=list(slots)))
    stats.withdraw(change, character, lines)
    awarded = {line.stat_id for line in lines}
    overdrawn = [h.id for h in holdings_of(character) if h.id in awarded and h.ref.kind is StatKind.SKILL and h.xp < 0]
    stats.withdraw(change, character, list(character.xp_lines.filter(stat__in=overdrawn).exclude(source=SOURCE)))
