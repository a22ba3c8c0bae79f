from collections import Counter, defaultdict
from uuid import UUID

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS
from characters.affiliations.selectors import origin_of
from characters.identity.models import Character
from characters.life_modules.models import FIELD_COLUMNS, LifeStage
from characters.life_modules.rules.book import MODULES, UNIVERSAL, WHOLE_LIFE
from characters.life_modules.rules.chapters import Stage
from characters.life_modules.rules.closing import NETTED
from characters.life_modules.rules.life import Life, Line
from characters.stats.models import XpLine
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.refs import FIELDS
from core.dice.modifiers import Modifier, Modifiers, nonzero

LIFE_PARTS: tuple[str, ...] = ("life_stages",)
_GIVERS = {each.key: each.name for each in (*AFFILIATIONS, *SUB_AFFILIATIONS, UNIVERSAL, WHOLE_LIFE, *MODULES)}
_GIVERS |= {each.key: f"{each.name} caste" for each in CASTES}


def stage_of(row: LifeStage) -> Stage:
    fields = tuple(FIELDS[key] for column in FIELD_COLUMNS if (key := getattr(row, column)))
    return Stage(WHOLE_LIFE if row.module == WHOLE_LIFE.key else MODULES[row.module], row.turn, fields, row.event_roll)


def stages_of(character: Character) -> tuple[Stage, ...]:
    return tuple(map(stage_of, character.life_stages.all()))


def life_of(character: Character) -> Life:
    refs = {stat.pk: stat.ref for stat in character.stats.all()}
    return Life(
        origin=origin_of(character),
        house=character.house,
        stages=stages_of(character),
        lines=tuple(
            Line(row.source, row.slot, row.xp, refs[row.stat_id] if row.stat_id else None, row.stat_id, row.pk)
            for row in character.xp_lines.all()
        ),
        phenotype=PHENOTYPES[character.phenotype],
        age=character.starting_age,
        by_modules=character.by_modules,
        gifts=sum(award.xp for award in character.xp_awards.all()),
    )


def xp_sources(character: Character) -> dict[UUID | None, Modifiers]:
    """By stat, where its XP came from, in the order of a life."""
    order = {key: place for place, key in enumerate(XpLine.Source.values)}
    givers = {key: place for place, key in enumerate(_GIVERS)}
    found: dict[UUID | None, Counter[str]] = defaultdict(Counter)
    for line in sorted(character.xp_lines.all(), key=lambda each: (order[each.source], givers.get(_giver(each), 0))):
        found[line.stat_id][_label(line)] += line.xp
    return {stat: nonzero(*(Modifier(*each) for each in amounts.items())) for stat, amounts in found.items()}


def _giver(line: XpLine) -> str:
    return line.slot.partition(":")[0].partition("/")[0].partition("~")[0]


def _label(line: XpLine) -> str:
    giver, field = _GIVERS.get(_giver(line)), FIELDS.get(line.slot.partition(":")[0].partition("/")[2])
    if line.source == XpLine.Source.CLOSING and line.slot == NETTED:
        return "Netted against its opposite"
    if not giver:
        return str(XpLine.Source(line.source).label)
    if line.source == XpLine.Source.EVENT:
        return f"Life event: {giver}"
    return f"{field.name} field" if field else giver
