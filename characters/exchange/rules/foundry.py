"""Actors exported from Foundry VTT, whose two A Time of War systems each have a layout of their own."""

from collections import Counter
from collections.abc import Iterator

from characters.affiliations.rules import Origin
from characters.exchange.rules import spellings
from characters.exchange.rules.actors import Node, condition, labelled, read_item
from characters.exchange.rules.intake import NO_PLACE, NOT_IN_BOOK, TOP_LEVEL, Intake, Person, one_line
from characters.stats.rules.book import AGING, ATTRIBUTES
from characters.stats.rules.refs import StatKind
from core.files.json_files import object_in
from core.files.uploads import Upload
from core.rulebook.house import HouseRules

ATTRIBUTE, SKILL, TRAIT = StatKind.ATTRIBUTE, StatKind.SKILL, StatKind.TRAIT
CODES = [attribute.key.lower() for attribute in ATTRIBUTES]
NOTE_LENGTH = 2000
Stat = tuple[StatKind, str]


def recognises(upload: Upload) -> bool:
    actor = object_in(upload)
    return "type" in actor and any(isinstance(actor.get(key), dict) for key in ("system", "data"))


def read(upload: Upload, house: HouseRules) -> Iterator[Person]:
    actor = Node(Intake(upload, house), object_in(upload))
    kind, body = actor["type"].text, actor.system["attributes"]["bod"]
    if kind not in ("character", "pc", "npc"):
        raise upload.problem(f"This Foundry export is of the type “{one_line(kind)}”, and not a person.")
    if not body:
        raise upload.problem("This Foundry actor has no BOD, so it is from another game or is damaged.")
    keyed = kind == "pc" or not isinstance(body.value, dict)
    yield _from_keyed_layout(actor) if keyed else _from_item_layout(actor)


def _from_item_layout(actor: Node) -> Person:
    """The `atow-battletech` system, in which skills and traits are items."""
    intake, system = actor.intake, actor.system
    for code in CODES:
        attribute = system["attributes"][code]
        if not (attribute["xp"] or attribute["value"]):
            intake.skip(code.upper(), "The file gives no score, so it is 0.")
        intake.xp(ATTRIBUTE, code, attribute["xp"].whole(100 * attribute["value"].whole(most=TOP_LEVEL)))
    for item in actor["items"].values():
        _read_part(item)
    origin = spellings.origin_called(one_line(system["affiliation"].text))
    if system["affiliation"] and not origin:
        intake.skip(f"Affiliation {system['affiliation'].text}", NOT_IN_BOOK)
    if system["rank"]:
        intake.skip(f"Rank {system['rank'].text}", "Rank follows from the trait, on the Rank tab.")
    personal = system["personal"]
    story = [system["biography"], *system["biographyModules"].values(), system["biographyNotes"]]
    texts = {
        "appearance": labelled(**{part: personal[part] for part in ("hair", "eyes", "height", "weight", "extra")}),
        "biography": "\n".join(part.prose for part in story if part.prose),
        "notes": system["notes"].prose,
    }
    states = {"stunned": system["combat"]["stun"], "unconscious": system["combat"]["unconscious"]}
    newcomer = intake.newcomer(
        actor["name"].text,
        texts,
        earned=system["xp"]["total"].whole() or None,
        origin=origin or Origin(),
        condition=condition(system["health"], system["fatigue"], **{k: v.value is True for k, v in states.items()}),
    )
    return Person(newcomer, tuple(intake.unused), is_npc=actor["type"].text == "npc")


def _read_part(item: Node) -> None:
    intake, name, system = item.intake, item["name"].text, item.system
    match item["type"].text:
        case "skill" | "characterSkill" if system["xp"]:
            specialties = ", ".join(each.text for each in system["specializations"].values())
            intake.xp(SKILL, name, system["xp"].whole(), specialty=one_line(specialties))
        case "skill" | "characterSkill":
            if (rank := system["rank"].whole(-1)) >= 0:
                intake.level(SKILL, name, rank)
        case "trait" | "characterTrait":
            xp = system["cost"].whole() or 100 * system["tp"].whole(most=TOP_LEVEL)
            intake.xp(TRAIT, name, xp, note=system["notes"].prose[:NOTE_LENGTH])
            if not xp:
                intake.skip(f"Trait {name}", "It holds no XP.")
        case "characterWeapon" | "characterArmor" | "characterEquipment":
            read_item(item)
        case _:
            intake.skip(name or "A nameless item", NO_PLACE)


def _from_keyed_layout(actor: Node) -> Person:
    """The `a-time-of-war` system, in which skills and traits are keyed fields."""
    intake, system, is_npc = actor.intake, actor.system, actor["type"].text == "npc"
    details, items = system["details"], actor["items"].values()
    modules = [item for item in items if item["type"].text == "lifepath_module"]
    age = details["age"].whole()
    if is_npc:
        _read_npc_stats(system)
    elif _read_pc_stats(system, modules) and age >= AGING[0].age:
        intake.skip(f"What Foundry adds to the attributes at age {age}", "Here that is the house rule for aging.")
    for item in items:
        if item["type"].text in ("weapon", "armour", "equipment"):
            read_item(item)
        elif item["type"].text != "lifepath_module":
            intake.skip(item["name"].text or "A nameless item", NO_PLACE)
    story = [system["biography"][part].prose for part in ("childhood", "early_years", "adult_life")]
    if modules:
        story.append(f"Life path: {', '.join(module['name'].text for module in modules)}")
    looks = [system["biography"]["appearance"].prose, labelled(height=details["height"], weight=details["weight"])]
    newcomer = intake.newcomer(
        actor["name"].text,
        {"appearance": " ".join(looks), "biography": "\n".join(filter(None, story))},
        **intake.age(age),
        gender=details["gender"].text,
        condition=condition(system["damage"], system["fatigue"]),
    )
    return Person(newcomer, tuple(intake.unused), is_npc=is_npc)


def _read_npc_stats(system: Node) -> None:
    intake = system.intake
    for code in CODES:
        if score := system["attributes"][code]:
            intake.level(ATTRIBUTE, code, score.whole())
    intake.assume_ordinary_attributes()
    for key, skill in system["skills"].items():
        intake.level(SKILL, _spaced(skill["name"].text or key), (skill["modifier"] or skill["level"]).whole())
    traits = {_spaced(each["name"].text).casefold(): each["description"].prose for each in system["traits"].values()}
    switched = {name: "" for key, name in (("tough", "toughness"), ("fit", "fit")) if system[key].value is True}
    for name, note in (switched | traits).items():
        intake.level(TRAIT, name, None, note=note[:NOTE_LENGTH])


def _read_pc_stats(system: Node, modules: list[Node]) -> bool:
    """The sheet rebuilds its totals from advances and modules, so a stored total counts only where they are silent."""
    intake = system.intake
    rebuilt = _rebuilt(system, modules)
    stored = {(ATTRIBUTE, code): system["attributes"][code] for code in CODES}
    for key, skill in system["skills"].items():
        subskills = [(None, skill)] if skill["xp"] or skill["level"] else skill.items()
        stored |= {(SKILL, _joined(key, subject)): each for subject, each in subskills}
    stored |= {(TRAIT, _trait_name(each, key)): each for key, each in system["traits"].items()}
    for stat in dict.fromkeys([*stored, *rebuilt]):
        (kind, name), node = stat, stored.get(stat, Node(intake, None))
        details = {"note": node["description"].prose[:NOTE_LENGTH]} if kind is TRAIT else {}
        lowest = -1 if kind is SKILL else 0
        if xp := rebuilt[stat] if stat in rebuilt else node["xp"].whole():
            intake.xp(kind, name, xp, None, **details)
        elif stat not in rebuilt and (level := node["level"].whole(lowest, TOP_LEVEL)) != lowest:
            intake.level(kind, name, level, None, **details)
    return bool(rebuilt)


def _rebuilt(system: Node, modules: list[Node]) -> Counter[Stat]:
    xp: Counter[Stat] = Counter()
    for advance in system["advances"].values():
        name, amount = advance["name"].text, advance["xp"].whole()
        match advance["type"].text:
            case "attribute":
                xp[ATTRIBUTE, name] += amount
            case "skill":
                base = advance["baseSkill"].text
                xp[SKILL, _joined(base, name) if base else _joined(name)] += amount
            case "trait":
                held = system["traits"][advance["traitId"].text]
                xp[TRAIT, _trait_name(held if held["name"] else advance)] += amount
    for module in modules:
        for kind in StatKind:
            for award in module.system[f"{kind}s"].values():
                xp[kind, _joined(award["name"].text, award["subtitle"].text)] += award["xp"].whole()
    return xp


def _trait_name(trait: Node, key: str = "") -> str:
    return _joined(trait["name"].text or key, trait["subtitle"].text)


def _joined(key: str, subject: str | None = None) -> str:
    return f"{_spaced(key)}/{subject}" if subject else _spaced(key)


def _spaced(key: str) -> str:
    return key.replace("_", " ")
