"""What every change to a build goes through."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from uuid import UUID

from characters.building.selectors import Reviewed, reviewed_afresh
from characters.experience.services import add_xp
from characters.identity.models import Character
from characters.identity.services import advise, report_npc_gain
from characters.stats import services as stats
from characters.stats.models import XpLine
from characters.stats.rules import costs, mechless, refs
from characters.stats.rules.profile import Holding, Profile
from characters.stats.rules.refs import Ref, StatKind
from characters.stats.selectors import holdings_of, profile_from, profile_of, xp_by_stat
from characters.stats.services import Grant
from core.advice import Advice, Kind, breach
from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.journal.change import Change
from core.rulebook.catalogue import require_listed
from core.rulebook.marks import Status
from core.spelling import listing, signed

FINDERS = {StatKind.SKILL: refs.skill, StatKind.TRAIT: refs.trait}


@contextmanager
def rebuilding(change: Change, character: Character) -> Iterator[None]:
    """Keep the starting money in step with Wealth, and advise on whatever the block newly breaks."""
    before = reviewed_afresh(character)
    yield
    if not change.wrote:
        return
    after = reviewed_afresh(character)
    if not character.in_play and stats.settle_wealth(change, character, before.dossier.profile, after.build.profile):
        after = reviewed_afresh(character)
    new = [advice for advice in after.findings if advice.kind is not Kind.CHOICE and advice not in before.findings]
    if character.in_play and not character.is_npc:
        advise(change, character, *dict.fromkeys((*new, *_refunds(before, after), *_mech_skills(before, after))))
    else:
        # The review of the whole build will find them, if they still hold by then.
        change.warn(*(advice for advice in new if advice not in after.premature))
    if _xp_held(after) != _xp_held(before):
        report_npc_gain(change, character)


@contextmanager
def keeping_skill_levels(change: Change, character: Character) -> Iterator[None]:
    """During creation with points, a trait that changes the price of skills changes their XP and not their levels."""
    if (character.in_play and not character.is_npc) or character.by_modules:
        yield
        return
    before = profile_of(character)
    yield
    grants = []
    for skill in profile_of(character).skills:
        held = skill.holding
        xp = costs.repriced(held.xp, before.skill(held.ref).price.value, skill.price.value)
        if xp != held.xp:
            grants.append(Grant(held.ref, xp - held.xp, held.id))
    if grants:
        stats.buy(change, character, grants)


def set_levels(change: Change, character: Character, kind: StatKind, levels: Mapping[str, int | None]) -> list[str]:
    """Bring stats, by name, to these levels. None removes one. Returns a phrase for each that changed."""
    wanted: list[tuple[Holding, int | None]] = []
    holdings = strongest_first(character)
    profile = profile_from(character, holdings)
    for name, level in levels.items():
        field = f"{kind}s.{name}"
        ref = FINDERS[kind](name, field, change.house) if kind in FINDERS else refs.attribute(name, field)
        if not ref.is_open and any(holding.ref.same(ref) for holding, _ in wanted):
            raise Invalid(f"{ref.name} is given twice.", field=field)
        check_sign(ref, level, field)
        taken = [holding for holding, _ in wanted]
        wanted.append((next((h for h in holdings if h.ref.same(ref) and h not in taken), Holding(ref, 0)), level))
    return set_xp(change, character, [(holding, xp_at(profile, holding, level)) for holding, level in wanted])


def strongest_first(character: Character) -> list[Holding]:
    """Where one name fits several open stats, it means the one that holds the most."""
    return sorted(holdings_of(character), key=lambda holding: -abs(holding.xp))


def xp_at(profile: Profile, holding: Holding, level: int | None) -> int:
    """XP beyond a level stays only while the level does."""
    if level is None:
        return 0
    if holding.ref.kind is StatKind.SKILL:
        percent = profile.skill(holding.ref).price.value
        return holding.xp if costs.skill_level(holding.xp, percent) == level else costs.skill_xp(level, percent)
    return holding.xp if level and costs.whole_points(holding.xp) == level else level * costs.POINT_XP


def set_xp(change: Change, character: Character, wanted: list[tuple[Holding, int]]) -> list[str]:
    moved = [(holding, xp) for holding, xp in wanted if xp != holding.xp]
    for holding, xp in moved:
        check_offered(holding, xp)
    # In play or on a life path, a stat that is given up keeps its history.
    erased = [] if character.in_play or character.by_modules else [holding.id for holding, xp in moved if not xp]
    stats.withdraw(change, character, list(character.xp_lines.filter(stat__in=erased)))
    grants = [Grant(holding.ref, xp - holding.xp, holding.id) for holding, xp in moved if holding.id not in erased]
    stats.buy(change, character, [part for each in grants for part in _without_refund(change, character, each)])
    profile = profile_of(character)
    return [phrase(profile, holding, xp) for holding, xp in moved]


def _without_refund(change: Change, character: Character, grant: Grant) -> list[Grant]:
    """Points that cost nothing go first when a trait is lowered, and take their award with them."""
    if grant.xp >= 0 or grant.ref.kind is not StatKind.TRAIT or not character.in_play or character.is_npc:
        return [grant]
    bestowed = sum(line.xp for line in character.xp_lines.filter(stat=grant.stat_id, slot=XpLine.BESTOWED))
    if (free := min(-grant.xp, bestowed)) <= 0:
        return [grant]
    add_xp(change, character, [Modifier(f"{grant.ref.name} given up", -free)])
    return [replace(grant, xp=-free, slot=XpLine.BESTOWED), replace(grant, xp=grant.xp + free)]


def check_offered(holding: Holding, xp: int, field: str | None = None) -> None:
    """Nobody gets more of what is banned. Homebrew that is no longer listed still grows for those who have it."""
    entry, mark = holding.ref.own, holding.ref.homebrew
    if entry and mark and abs(xp) > abs(holding.xp) and (mark.status is Status.BANNED or not holding.xp):
        require_listed(entry, field)


def check_sign(ref: Ref, level: int | None, field: str) -> None:
    if ref.kind is not StatKind.TRAIT or not level:
        return
    low, high = costs.tp_range(ref)
    if (level > 0 and high < 0) or (level < 0 < low):
        span = signed(low) if low == high else f"from {signed(low)} to {signed(high)}"
        raise Invalid(f"{ref.base_name} is {span} TP, so it cannot be {signed(level)}.", field=field)


def phrase(profile: Profile, holding: Holding, xp: int) -> str:
    ref, cost = holding.ref, f"({signed(holding.xp - xp)} XP)"
    if ref.kind is StatKind.ATTRIBUTE:
        return f"{ref.key} {profile.score(ref.key)} {cost}"
    if not xp:
        return f"{ref.name} removed {cost}"
    is_skill = ref.kind is StatKind.SKILL
    level = costs.skill_level(xp, profile.skill(ref).price.value) if is_skill else costs.whole_points(xp)
    return f"{ref.name} {'untrained' if level is None else signed(level)} {cost}"


def _xp_held(state: Reviewed) -> Counter[UUID | None]:
    return xp_by_stat(state.dossier.character.xp_lines.all())


def _mech_skills(before: Reviewed, after: Reviewed) -> Iterator[Advice]:
    """One that was held before the ban is no news to the review, but adding to it is a fresh breach."""
    old, new = before.build.profile, after.build.profile
    for holding in (skill.holding for skill in new.skills if mechless.bans(skill.holding.ref, new.house)):
        if holding.xp > old.skill(holding.ref).holding.xp and (advice := mechless.objection(holding.ref, new.house)):
            yield advice


def _refunds(before: Reviewed, after: Reviewed) -> Iterator[Advice]:
    """A change of origin is a breach of its own, and an open stat may merge into the one that it is named as."""
    if after.build.origin != before.build.origin:
        return
    old, new = _xp_held(before), _xp_held(after)
    refs_by_id = {h.id: h.ref for each in (before, after) for h in holdings_of(each.dossier.character)}
    lowered = [ref.name for key, ref in refs_by_id.items() if new[key] < old[key] and (key in new or not ref.is_open)]
    if lowered:
        yield breach("Advancement", f"In play, XP does not come back from {listing(sorted(lowered))}.")
