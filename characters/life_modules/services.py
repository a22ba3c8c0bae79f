"""The step that stores a changed life, inside another service's change."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from characters.affiliations.rules import PARTS
from characters.experience.services import add_xp
from characters.identity.models import Character
from characters.identity.rules import born_for
from characters.life_modules.models import FIELD_COLUMNS, LifeStage
from characters.life_modules.rules import closing, steps
from characters.life_modules.rules.life import Life, Source
from characters.life_modules.selectors import life_of, stage_of
from characters.stats.models import Stat, XpLine
from characters.stats.rules.costs import MOST_STATS
from characters.stats.services import new_stat, withdraw
from core.dice.modifiers import Modifier
from core.errors import Invalid
from core.journal.change import Change


@contextmanager
def following(change: Change, character: Character) -> Iterator[None]:
    """Bring the life path in line with whatever the block does to the origin, the phenotype or the age."""
    earlier = life_of(character) if character.by_modules or character.life_stages.exists() else None
    yield
    if not earlier:
        return
    now = life_of(character)
    # A new age is no reason to price a life in play afresh, under house rules that may have changed since.
    if not character.in_play or (now.origin, now.phenotype) != (earlier.origin, earlier.phenotype):
        store(change, character, now, closing.close_again(earlier, steps.settled(now)))


def is_unfolding(character: Character) -> bool:
    """Whether steps still belong to creation. An NPC is in play from the start, so theirs always do."""
    return character.is_npc or not character.in_play


def store(change: Change, character: Character, before: Life, after: Life) -> None:
    origin = {part: getattr(getattr(after.origin, part), "key", "") for part in PARTS}
    change.update(character, phenotype=after.phenotype.key, **origin)
    if after.age != before.age and is_unfolding(character):
        age = max(1, character.age + after.age - before.age) if character.in_play else after.age
        born = born_for(age, change.date, character.born) if change.date else character.born
        change.update(character, starting_age=after.age, born=born)
    if after.stages != before.stages:
        _store_stages(change, character, after)
    _store_lines(change, character, before, after)
    if not is_unfolding(character):  # until then, the budget counts the events by itself
        luck = [sum(line.xp for line in life.lines if line.source == Source.EVENT) for life in (before, after)]
        add_xp(change, character, [Modifier("Life events", luck[1] - luck[0])])


def _store_stages(change: Change, character: Character, life: Life) -> None:
    rows = {stage_of(row).key: row for row in character.life_stages.all()}
    for position, stage in enumerate(life.stages):
        keys = [field.key for field in stage.fields] + [""] * len(FIELD_COLUMNS)
        values = {"position": position, "event_roll": stage.roll, **dict(zip(FIELD_COLUMNS, keys, strict=False))}
        if row := rows.pop(stage.key, None):
            change.update(row, **values)
        else:
            change.create(LifeStage(character=character, module=stage.module.key, turn=stage.turn, **values))
    change.delete_all(list(rows.values()))


def _store_lines(change: Change, character: Character, before: Life, after: Life) -> None:
    if len(after.holdings) > MOST_STATS:
        raise Invalid(f"A character can have at most {MOST_STATS} attributes, skills and traits.")
    # A stat that this step first empties and then fills again keeps its row, with its notes.
    known = {line.ref.identity: line.stat_id for line in before.lines if line.ref and not line.ref.is_open}
    made: dict[object, Stat] = {}
    fresh: Counter[tuple[UUID | None, str, str]] = Counter()
    for line in (line for line in after.lines if line.id is None):
        stat_id = line.stat_id or (known.get(line.ref.identity) if line.ref else None)
        if line.ref and not stat_id:
            stat_id = made.setdefault(line.stat, new_stat(character, line.ref)).pk
        source = XpLine.Source.PLAY if line.source == Source.BOUGHT and not is_unfolding(character) else line.source
        fresh[stat_id, str(source), line.slot] += line.xp
    change.create_all(list(made.values()))
    change.create_all(
        [
            XpLine(character=character, stat_id=stat_id, source=source, slot=slot, xp=xp, date=change.date)
            for (stat_id, source, slot), xp in fresh.items()
        ]
    )
    kept = {line.id: line.xp for line in after.lines}
    if moved := [line.id for line in before.lines if kept.get(line.id) != line.xp]:
        stored = list(character.xp_lines.filter(pk__in=moved))
        change.update_all((row, {"xp": kept[row.pk]}) for row in stored if row.pk in kept)
        withdraw(change, character, [row for row in stored if row.pk not in kept])
