"""The sheet for printing. Every word is decided here; templates/pdf/sheet.typ only lays it out."""

from collections.abc import Callable, Sequence

from django.http import HttpResponse

from characters.gear.rules.kit import Possession
from characters.sheet.rules import SkillLine, WeaponLine
from characters.sheet.selectors import Dossier
from characters.stats.rules.profile import Trait
from core.files.pdf import pdf_response
from core.places.selectors import open_name
from core.rulebook.marks import marked
from core.spelling import money, number, percent, signed

Section = tuple[str, list[list[str]]]
"""A title, and rows of a name and its text."""
# What the features that are built on the sheet add to it. They are listed in `characters/apps.py`.
SECTIONS: list[Callable[[Dossier], Sequence[Section]]] = []


def sheet_pdf(dossier: Dossier, paper: str = "a4", more: Sequence[Section] = ()) -> HttpResponse:
    character, sheet = dossier.character, dossier.sheet
    health = sheet.health
    data = {
        "title": character.name,
        "subtitle": " · ".join(filter(None, _identity(dossier))),
        "attributes": [[a.key, str(a.score), f"link {signed(a.link)}"] for a in sheet.profile.attributes.values()],
        "tracks": [
            ["Damage", health.condition.damage, health.damage_capacity],
            ["Fatigue", health.condition.fatigue, health.fatigue_capacity],
            ["Edge burned", health.edge - health.edge_left, health.edge],
        ],
        "states": ", ".join([*health.states, *(f"{m.label} {signed(m.value)}" for m in health.penalties)]),
        "movement": [[gait.capitalize(), f"{rate.value} m"] for gait, rate in sheet.movement.items()],
        "figures": _figures(dossier),
        "skills": [_skill(line) for line in sheet.skills],
        "traits": [_trait(trait, dossier.assets.particulars_of(trait)) for trait in sheet.profile.traits],
        "weapons": [_weapon(line) for line in sheet.weapons],
        "armor": [_armor(each) for each in sheet.possessions if each.item.armor],
        "equipment": [
            [_named(each), _kg(each)] for each in sheet.possessions if each.item.kind in ("equipment", "vehicle")
        ],
        "particulars": [
            ["Injuries", [[note.injury.name, ". ".join(note.does)] for note in health.notes]],
            ["Rank and title", dossier.standing.printed],
            ["Pilot", dossier.abilities.printed],
            ["Assets", dossier.assets.printed],
            ["ProtoMech", list(dossier.protomech.printed) if dossier.protomech else []],
            *(list(section) for sections in SECTIONS for section in sections(dossier)),
            *map(list, more),
        ],
        "texts": ([["Life path", " → ".join(dossier.life_story)]] if dossier.life_story else [])
        + [
            [name.capitalize(), text]
            for name in ("appearance", "biography", "notes")
            if (text := getattr(character, name))
        ],
    }
    portrait = {"portrait.webp": bytes(character.portrait.content)} if character.portrait else {}
    return pdf_response("sheet.typ", data, paper=paper, name=character.name, files=portrait)


def _identity(dossier: Dossier) -> list[str]:
    character = dossier.character
    return [
        dossier.standing.person.style,
        character.concept,
        f"age {character.age}",
        dossier.sheet.profile.phenotype.name,
        dossier.origin.name,
        character.campaign.name if character.campaign else "",
        f"on {open_name(character.world)}" if character.world else "",
    ]


def _figures(dossier: Dossier) -> list[list[str]]:
    sheet, budget = dossier.sheet, dossier.budget
    return [
        ["Initiative", sheet.initiative.formula],
        ["Load", f"{number(sheet.load.mass)} kg, {sheet.load.burden.title.lower()}"],
        ["Load limits", " / ".join(map(number, sheet.load.thresholds)) + " kg"],
        ["C-bills", money(dossier.balance)],
        ["XP spent", number(budget.spent)],
        ["XP unspent", number(budget.unspent)],
    ]


def _skill(line: SkillLine) -> list[str]:
    skill, check = line.skill, line.check
    return [
        marked(skill.name, skill.kind.homebrew),
        f"Specialty: {skill.holding.specialty}, where the roll is 2 better" if skill.holding.specialty else "",
        "+".join(line.tier.links),
        f"{check.tn}/{line.tier.complexity}",
        "–" if skill.level is None else signed(skill.level),
        check.formula,
        percent(check.chance),
        number(skill.holding.xp),
    ]


def _trait(trait: Trait, particulars: str) -> list[str]:
    source = f"From {trait.granted_by}." if trait.granted_by else ""
    general = " ".join(filter(None, (trait.effect, source)))
    return [
        marked(trait.name, trait.kind.homebrew),
        "\n".join(filter(None, (particulars or general, trait.holding.effects, trait.holding.note))),
        signed(trait.tp),
    ]


def _weapon(line: WeaponLine) -> list[str]:
    held, check = line.held, line.check
    return [
        _named(held),
        str(line.weapon.damage),
        "/".join(map(str, held.ranges)),
        f"{check.formula} vs {check.tn}",
        f"{held.loaded} of {held.capacity}" + (f", {held.spare} spare" if held.spare else "") if held.capacity else "",
        _kg(held),
    ]


def _armor(held: Possession) -> list[str]:
    coverage = ", ".join(held.item.armor.coverage) if held.item.armor else ""
    return [_named(held), "/".join(map(str, held.bar or ())), coverage, _kg(held)]


def _named(held: Possession) -> str:
    count = f"{held.quantity} × " if held.quantity != 1 else ""
    state = ("equipped",) if held.equipped else ("stowed",) if held.stowed else ()
    notes = "; ".join((*state, *held.item.particulars, *held.remarks, *held.stores, *held.item.effects))
    return count + marked(held.name, held.item.homebrew) + (f" ({notes})" if notes else "")


def _kg(held: Possession) -> str:
    return f"{number(held.mass)} kg"
