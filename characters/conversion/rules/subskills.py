"""Which of an old skill's successors is taken."""

from collections.abc import Container, Sequence
from functools import partial

from characters.conversion.rules.choices import Topic
from characters.conversion.rules.editions import RENAMED_SUBSKILLS, OldSkill
from characters.conversion.rules.worksheet import Row, Worksheet, attempt
from characters.stats.rules import refs
from characters.stats.rules.book import SKILLS, Subskills
from characters.stats.rules.refs import Ref
from core.rulebook.names import fold

SHORTEST_STEM = 3


def successors(old: OldSkill, subject: str) -> tuple[list[Ref], bool]:
    """The skills to choose from, and whether the old subskill is what narrowed them."""
    fitting = [ref for target in old.targets if subject and (ref := _about(target, subject))]
    if fitting:
        return fitting, True
    return [ref for target in old.targets for ref in _spelled_out(target)], False


def choose(sheet: Worksheet, row: Row, old: OldSkill, machines: Container[str]) -> tuple[Ref, str]:
    """The new skill, and whatever of the old name it leaves unused. `machines` are those the character pilots."""
    options, narrowed = successors(old, row.subject or row.aside)
    said = [text for text in (row.subject, row.aside) if text]
    spare = ", ".join(said[1:] if narrowed else said)
    names = [*row.names, f"{old.name}/{refs.ANY}", *(target.name for target in old.targets if target.is_open)]
    if len(options) == 1:
        return options[0], spare
    options.sort(key=lambda ref: ref.key not in ("gunnery", "piloting") or ref.subject not in machines)
    if hint := fold(spare).removeprefix("battle"):  # Technician/BattleMech is nearest to Mechanical
        options.sort(key=lambda ref: not fold(ref.subject).startswith(hint))
    # The weapon classes of one Gunnery skill go to the same place, so they share a choice.
    about = row.entry.name if narrowed or (spare and any(ref.is_open for ref in old.targets)) else old.name
    free_text = not narrowed and any(ref.is_open and _takes_any(ref) for ref in old.targets)
    one_skill = not free_text and len({ref.key for ref in options}) == 1
    taken = sheet.ask(
        row,
        Topic.SKILL,
        about,
        options[0].base_name if one_skill else "Becomes",
        {ref.name: ref.subject if one_skill else ref.name for ref in options},
        given=sheet.answers.value(Topic.SKILL, [about]) or sheet.answers.value(Topic.SKILL, names),
        read=partial(_read, options if narrowed else old.targets),
        free_text=free_text,
    )
    return refs.skill(taken), spare


def _takes_any(ref: Ref) -> bool:
    return SKILLS[ref.key].subskill_mode is Subskills.OPEN


def _spelled_out(target: Ref) -> list[Ref]:
    return [target.about(subject) for subject in target.suggestions] if target.is_open else [target]


def _about(target: Ref, subject: str) -> Ref | None:
    """The target with this subskill, if it can have it."""
    if target.is_open and _takes_any(target):
        return attempt(target.about, subject)
    wanted = fold(subject).removesuffix("s")
    has_default = target.subject == SKILLS[target.key].default_subskill
    options = _spelled_out(Ref(target.kind, target.key) if has_default else target)
    if (renamed := RENAMED_SUBSKILLS.get((target.key, fold(subject)))) in options:
        return renamed
    # "Ground" stands for "Ground Vehicle", but "'Mech" not for "Mechanical".
    stems = {fold(stem).removesuffix("s"): ref for ref in options for stem in (ref.subject, ref.subject.split(" ")[0])}
    return stems.get(wanted) if len(wanted) >= SHORTEST_STEM else None


def _read(targets: Sequence[Ref], answer: str) -> str | None:
    """An answer is a whole skill, or only its subskill."""
    whole = attempt(refs.skill, answer) if "/" in answer or SKILLS.get(answer) else None
    for target in targets:
        if whole and whole.key == target.key and not whole.subject:
            return _spelled_out(target)[0].name
        if ref := _about(target, whole.subject) if whole and whole.key == target.key else None:
            return ref.name
    return None if whole else next((ref.name for target in targets if (ref := _about(target, answer))), None)
