"""Traits that events raise or lower, which neither cost nor pay XP."""

from characters.experience.services import add_xp
from characters.identity.models import Character
from characters.stats import services as stats
from characters.stats.models import Stat, XpLine
from characters.stats.rules import costs
from characters.stats.rules.profile import Holding, Profile
from characters.stats.rules.refs import Ref, StatKind
from characters.stats.selectors import holdings_of
from characters.stats.services import Grant
from core.dice.modifiers import Modifier
from core.journal.change import Change


def strongest(profile: Profile, key: str) -> Holding:
    """The instance of a trait that is in force, or else one that is part paid, or else an empty one."""
    held = [trait for trait in profile.traits if trait.holding.ref.key == key and trait.holding.id]
    in_force = (trait.holding for trait in held if trait.tp == profile.tp(key))
    return next(in_force, Holding(Ref(StatKind.TRAIT, key), 0))


def holding_of(character: Character, ref: Ref) -> Holding:
    return next((holding for holding in holdings_of(character) if holding.ref.same(ref)), Holding(ref, 0))


def bestow(change: Change, character: Character, holding: Holding, tp: int, reason: str) -> Stat:
    """Bring a trait to `tp`. An award of the same size leaves the unspent XP as it was."""
    xp = (tp - costs.whole_points(holding.xp)) * costs.POINT_XP
    if costs.whole_points(holding.xp + xp) != tp:  # a part-paid point cannot be carried across zero
        xp = tp * costs.POINT_XP - holding.xp
    (stat,) = stats.grant(change, character, [Grant(holding.ref, xp, holding.id, XpLine.BESTOWED)], XpLine.Source.PLAY)
    if not character.is_npc:
        add_xp(change, character, [Modifier(reason, xp)])
    return stat
