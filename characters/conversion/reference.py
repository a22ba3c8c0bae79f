from core.rulebook.columns import Column, prose, span, text, words
from core.rulebook.shown import Tables, Topic

TABLES = Tables(Topic.CONVERSION, __file__)

MODES = {
    "usual": "Its usual value",
    "flat": "{} TP",
    "fixed": "Adds {} TP",
    "counted": "{} TP for each",
    "per_level": "{} TP a level",
    "flaw": "Its old level, as a flaw",
    "stand_in": "{} TP, unless held",
    "as_title": "As a title",
    "edge": "As Edge",
    "skill_bonus": "As a skill's bonus",
    "dropped": "Dropped",
}

TABLES.filed(
    "old-attributes",
    "Converting attributes",
    "attributes",
    text("edition"),
    text("name", "Old"),
    text("targets", "Becomes"),
    text("average"),
)
TABLES.filed(
    "old-levels",
    "Converting scores and levels",
    "levels",
    text("edition"),
    words("part", "Of"),
    Column("Old", lambda row: span(row.integer("low"), row.integer("high") if row["high"] else None)),
    text("becomes"),
)
TABLES.filed(
    "old-skills", "Converting skills", "skills", text("edition"), text("name", "Old"), text("targets", "Becomes")
)
TABLES.filed("old-subskills", "Converting subskills", "subskills", text("old_names", "Old"), text("skill", "Becomes"))
TABLES.filed(
    "old-traits",
    "Converting traits",
    "traits",
    text("edition"),
    text("name", "Old"),
    text("target", "Becomes"),
    Column("Worth", lambda row: MODES[row["mode"]].format(row["value"].replace("-", "−"))),
    prose("note"),
)
