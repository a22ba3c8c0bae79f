"""Adding, changing and removing one skill or trait."""

from typing import Any
from uuid import UUID

from characters.building.services import steps
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.stats import services as stats
from characters.stats.models import Stat
from characters.stats.rules import costs, mechless, refs
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import FIELDS, Field, Ref, StatKind
from characters.stats.selectors import held, holdings_of, profile_of
from characters.stats.services import Grant, delete
from core.access.claims import Right
from core.advice import breach, note
from core.errors import Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import differing, searchable
from core.users.models import User

STATS = Stat.objects.filter(character__kind__in=Character.PEOPLE).select_related("character__campaign")
FIELD_SUFFIX = " field"


def add_skill(*, actor: User, character_id: UUID, name: str, level: int = 0, **details: Any) -> Done[Stat]:
    """Learn a skill. A name such as "MechWarrior field" learns all of that field's skills that are missing."""
    field = FIELDS.find(name[: -len(FIELD_SUFFIX)], "name") if name.lower().endswith(FIELD_SUFFIX) else None
    with editing_character(actor, character_id) as (change, character):
        taught = [ref.at(change.house) for ref in field.skills] if field else []
        allowed = [ref for ref in taught if not (ref.homebrew and ref.homebrew.withdrawn)]
        if field and not character.is_npc:
            allowed = _without_mechs(change, field, allowed)
        wanted = allowed or taught or [refs.skill(name, "name", change.house)]
        stat = _add(change, character, wanted, level, details)
    return change.done(stat)


def _without_mechs(change: Change, field: Field, skills: list[Ref]) -> list[Ref]:
    banned = [ref for ref in skills if mechless.bans(ref, change.house)]
    change.warn(*filter(None, [mechless.field_objection(field, change.house)]))
    change.warn(*(note(mechless.RULE, f"{ref.name} is left out. Agree on a substitute with the GM.") for ref in banned))
    return [ref for ref in skills if ref not in banned]


def add_trait(*, actor: User, character_id: UUID, name: str, level: int | None = None, **details: Any) -> Done[Stat]:
    """Take a trait, at its lowest level unless `tp` says otherwise."""
    with editing_character(actor, character_id) as (change, character):
        ref = refs.trait(name, "name", change.house)
        if level == 0:
            raise Invalid("A trait of 0 TP is no trait.", field="tp")
        steps.check_sign(ref, level, "tp")
        stat = _add(change, character, [ref], level or costs.first_tp(ref), details)
    return change.done(stat)


def edit_skill(*, actor: User, stat_id: UUID, **values: Any) -> Done[Stat]:
    """Set a skill's level or XP, its subskill or its specialty."""
    return _edit(actor, StatKind.SKILL, stat_id, values)


def edit_trait(*, actor: User, stat_id: UUID, **values: Any) -> Done[Stat]:
    """Set a trait's points or XP, its subject, its note or whether it is secret."""
    return _edit(actor, StatKind.TRAIT, stat_id, values)


def remove_skill(*, actor: User, stat_id: UUID) -> Done[Stat]:
    """Remove a skill and get its XP back."""
    return _remove(actor, StatKind.SKILL, stat_id)


def remove_trait(*, actor: User, stat_id: UUID) -> Done[Stat]:
    """Remove a trait. Buying off a flaw costs the XP that it paid."""
    return _remove(actor, StatKind.TRAIT, stat_id)


def _edit(actor: User, kind: StatKind, stat_id: UUID, values: dict[str, Any]) -> Done[Stat]:
    with editing(actor, held(STATS, kind), stat_id, Right.PLAY) as (change, stat):
        character, phrases = stat.character, []
        level, xp, subject = (values.pop(name, None) for name in ("level", "xp", "subject"))
        if level is not None and xp is not None:
            raise Invalid("Give either the level or the XP.", field="xp")
        steps.check_sign(stat.ref.at(change.house), level, "tp")
        with steps.rebuilding(change, character), steps.keeping_skill_levels(change, character):
            phrases += _describe(change, stat, values)
            if subject is not None:
                stat, named = name_subject(change, character, stat, subject, "subject")
                phrases += named
            if level is not None or xp is not None:
                holding = _holding(character, stat)
                xp = steps.xp_at(profile_of(character), holding, level) if xp is None else xp
                if not xp:
                    raise Invalid(
                        f"That would leave nothing of {stat}. Remove it instead.", field="xp" if level is None else "tp"
                    )
                phrases += steps.set_xp(change, character, [(holding, xp)])
        if phrases:
            tell(change, character, f"{character}: {', '.join(phrases)}")
    return change.done(stat)


def _remove(actor: User, kind: StatKind, stat_id: UUID) -> Done[Stat]:
    with editing(actor, held(STATS, kind), stat_id, Right.PLAY) as (change, stat):
        character = stat.character
        with steps.rebuilding(change, character), steps.keeping_skill_levels(change, character):
            phrases = steps.set_xp(change, character, [(_holding(character, stat), 0)])
        if phrases:
            tell(change, character, f"{character}: {phrases[0]}")
    return change.done(stat)


def name_subject(change: Change, character: Character, stat: Stat, subject: str, field: str) -> tuple[Stat, list[str]]:
    """If the character already has the stat under that name, the two merge. Returns the one that is left."""
    old = stat.ref.at(change.house)
    ref = old.about(subject, field, change.house)
    if ref == old:
        return stat, []
    if character.in_play and old.subject and not (old.is_open or old.same(ref) or change.by_gm):
        advise(change, character, breach("Advancement", f"In play, {old.name} does not turn into {ref.name}."))
    twin = next((s for s in character.stats.exclude(pk=stat.pk) if s.ref.same(ref) and not ref.is_open), None)
    if twin and not _holding(character, twin).xp + _holding(character, stat).xp:
        raise Invalid(f"That would cancel the {ref.name} already on the sheet. Remove both instead.", field=field)
    if twin:
        change.update_all((line, {"stat": twin}) for line in character.xp_lines.filter(stat=stat))
        delete(change, [stat])
        texts = {
            name: "\n".join(filter(None, (getattr(twin, name), getattr(stat, name)))) for name in ("note", "effects")
        }
        change.update(twin, specialty=twin.specialty or stat.specialty, secret=twin.secret or stat.secret, **texts)
        change.warn(note("Open choice", f"{ref.name} was already on the sheet, so the XP was added to it."))
    else:
        change.update(stat, about=ref.subject, search_name=searchable(ref.name))
    return twin or stat, [f"{old.name} is now {ref.name}"]


def _add(change: Change, character: Character, wanted: list[Ref], level: int, details: dict[str, Any]) -> Stat:
    profile, holdings = profile_of(character), holdings_of(character)
    present = [next((h for h in holdings if h.ref.same(ref) and not ref.is_open), Holding(ref, 0)) for ref in wanted]
    targets = [(holding, steps.xp_at(profile, holding, level)) for holding in present]
    missing = [(holding, xp) for holding, xp in targets if abs(xp) > abs(holding.xp) or xp * holding.xp < 0]
    if not missing:
        what = wanted[0].name if len(wanted) == 1 else "every skill of that field"
        raise Invalid(f"{character} already has {what}.", field="name")
    for holding, xp in missing:
        steps.check_offered(holding, xp, "name")
    with steps.rebuilding(change, character), steps.keeping_skill_levels(change, character):
        added = stats.buy(change, character, [Grant(h.ref, xp - h.xp, h.id) for h, xp in missing])
        _describe(change, added[0], details)
    profile = profile_of(character)
    tell(change, character, f"{character}: {', '.join(steps.phrase(profile, *each) for each in missing)}")
    return added[0]


def _describe(change: Change, stat: Stat, values: dict[str, Any]) -> list[str]:
    changed = differing(stat, values)
    if "specialty" in changed and stat.specialty and stat.character.in_play and not change.by_gm:
        advise(change, stat.character, breach("Specialty", f"The specialty of {stat} was changed in play."))
    change.update(stat, **changed)
    phrases = {
        "specialty": f"{stat} specialty {stat.specialty or 'removed'}",
        "secret": f"{stat} is {'secret' if stat.secret else 'public'}",
        "note": f"{stat} note edited",
    }
    return [phrases[name] for name in changed]


def _holding(character: Character, stat: Stat) -> Holding:
    return next(holding for holding in holdings_of(character) if holding.id == stat.pk)
