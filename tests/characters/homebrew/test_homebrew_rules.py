import uuid
from decimal import Decimal

import pytest
from hypothesis import given, strategies

from characters.abilities.rules.book import PILOT_ABILITIES
from characters.gear.rules.book import ITEMS
from characters.gear.rules.effects import lines_of
from characters.gear.rules.kit import Possession
from characters.health.rules.armor import plates_of
from characters.homebrew.rules.brewing import Brewery
from characters.homebrew.rules.copies import checked_copy
from characters.homebrew.rules.kinds import KINDS
from characters.homebrew.rules.refitting import Contents, refitted
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES, SKILLS
from characters.stats.rules.profile import Holding, derive
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.homebrew import kept
from core.rulebook.marks import Status, copy_of
from tests.characters.homebrew.support import RAILGUN, brewed, house_of
from tests.characters.support import check

XENOLOGY = ("skill", "Xenology", {"links": "int + wil", "tn": "9", "complexity": "Complex Advanced"})


def person(house, **xp):
    held = {each.key: 400 for each in ATTRIBUTES} | {name.replace("_", " "): amount for name, amount in xp.items()}
    return derive([Holding(refs.anything(name, house=house), each, uuid.uuid4()) for name, each in held.items()], house)


def test_an_added_weapon_is_read_as_the_books_are():
    gun = house_of(("weapon", "Railgun", RAILGUN)).catalogue(ITEMS).find("railguns")
    assert (str(gun.weapon.damage), gun.weapon.skill.name, gun.cost) == ("6B/5", "Small Arms", 90_000)
    assert gun.homebrew.status is Status.ADDED
    assert ITEMS.get("Railgun") is None


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_every_entry_of_the_book_can_be_typed_again_as_homebrew(kind):
    for key, row in kind.table.rows.items():
        typed = {name: column.spell(row.get(name, "")) for name, column in kind.columns.items()}
        brewery = Brewery(())
        assert brewery.draft(kind, row["name"], typed).cells == {}
        brewery.put(twin := brewery.draft(kind, f"Twin of {key}", typed))
        brewery.read(twin)
        assert brewery.draft(kind, twin.cells["name"], {k: v for k, v in twin.cells.items() if k != "name"}) == twin


def test_an_override_keeps_only_what_differs():
    brewery = brewed(("weapon", "auto pistol", {"bd": "5", "cost": "50.00", "tags": "none"}))
    assert [brew.cells for brew in brewery.brews.values()] == [{"bd": "5", "tags": ""}]
    pistol = brewery.homebrew.catalogue(ITEMS)["auto-pistol"]
    assert (str(pistol.weapon.damage), pistol.tags, pistol.homebrew.status) == ("3B/5", (), Status.CHANGED)


def test_a_ban_hides_an_entry_from_all_but_its_holders():
    catalogue = house_of(("weapon", "Revolver", {"banned": True})).catalogue(ITEMS)
    assert "Revolver" not in [item.name for item in catalogue.search("revolver")]
    assert len(catalogue) == len(ITEMS) - 1
    assert catalogue["revolver"].homebrew.status is Status.BANNED
    with pytest.raises(Invalid, match="Revolver is banned"):
        catalogue.find("Revolver")


@pytest.mark.parametrize(
    ("kind", "name", "cells", "column"),
    [
        ("weapon", "Gun", RAILGUN | {"ap": "lots"}, "ap"),
        ("weapon", "Gun", RAILGUN | {"bd": ""}, "bd"),
        ("weapon", "Gun", RAILGUN | {"cost": "-1"}, "cost"),
        ("weapon", "Gun", RAILGUN | {"mass_kg": "NaN"}, "mass_kg"),
        ("weapon", "Gun", RAILGUN | {"ranges": "5/20"}, "ranges"),
        ("weapon", "Gun", RAILGUN | {"ranges": "50/20/30/40"}, "ranges"),
        ("weapon", "Gun", RAILGUN | {"skill": "Juggling"}, "skill"),
        ("weapon", "Gun", RAILGUN | {"skill": "Gunnery"}, "skill"),
        ("weapon", "Gun", RAILGUN | {"rating": "Z/A/A"}, "rating"),
        ("weapon", "Gun", RAILGUN | {"bar": "1/1/1/1"}, "bar"),
        ("weapon", "Flak Vest", RAILGUN, "name"),
        ("weapon", "Revolver", {"bd": "none"}, "bd"),
        ("armor", "Mail", {"bar": "1/2/3"}, "bar"),
        ("armor", "Mail", {"bar": "1/2/3/4", "coverage": "tail"}, "coverage"),
        ("gear", "???", {}, "name"),
        ("skill", "Luck", {"tn": "7"}, "links"),
        ("skill", "Luck", {"tn": "7", "links": "STR+DEX+INT"}, "links"),
        ("skill", "Luck", {"tn": "7", "links": "EDG", "subskill_mode": "fixed"}, "subskill_mode"),
        ("skill", "Piloting/'Mech", {"tn": "7", "links": "EDG"}, "name"),
        ("skill", "Piloting", {"subskills": "Boat"}, "subskills"),
        ("trait", "Odd", {"min_tp": "2", "max_tp": "1"}, "max_tp"),
        ("trait", "Wealth", {"max_tp": "12"}, "max_tp"),
        ("ability", "Ace", {"skills": "Gunnery"}, "skills"),
        ("ability", "Ace", {"attributes": "LUCK 5"}, "attributes"),
        ("ability", "Ace", {"traits": "Winged"}, "traits"),
    ],
)
def test_an_error_names_its_column(kind, name, cells, column):
    with pytest.raises(Invalid) as refusal:
        brewed((kind, name, cells))
    assert refusal.value.field == column


def test_figures_may_be_typed_as_people_write_them():
    typed = {"bar": "1 / 5 / 1 / 3", "coverage": "Arms, Torso", "cost": "1 500", "mass_kg": "0,5", "rating": "c/b/d"}
    mail = (
        house_of(("armor", "Mail", typed | {"tags": "Encumbering", "perception": "−1"})).catalogue(ITEMS).find("Mail")
    )
    assert (mail.armor.bar, mail.armor.coverage, mail.armor.perception) == ((1, 5, 1, 3), ("torso", "arms"), -1)
    assert (mail.cost, mail.mass, str(mail.rating), mail.tags) == (
        150_000,
        Decimal("0.5"),
        "C/B-B-B/D",
        ("encumbering",),
    )


def test_a_tag_with_the_wrong_figures_is_only_a_label():
    mail = house_of(("armor", "Mail", {"bar": "1/2/3/4", "tags": "legs BAR 1/1"})).catalogue(ITEMS).find("Mail")
    assert [plate.bar for plate in plates_of(Possession(uuid.uuid4(), mail))] == [(1, 2, 3, 4)]


def test_a_homebrew_skill_is_rolled_by_its_own_figures():
    made = check(person(house_of(XENOLOGY), Xenology=50, INT=700), "xenology")
    assert (made.tn, made.modifier) == (9, 3)


def test_an_override_reaches_trained_and_untrained_rolls():
    house = house_of(("skill", "Perception", {"tn": "6", "links": "WIL"}))
    assert (check(person(house, Perception=20), "Perception").tn, SKILLS["perception"].basic.tn) == (6, 7)
    assert person(house).skill(refs.skill("Perception")).kind.basic.links == ("WIL",)


def test_a_homebrew_trait_has_effects_and_can_cancel_one_of_the_books():
    trait = ("trait", "Ash Born", {"min_tp": "2", "effects": "BOD +1; Xenology +2", "opposed_by": "Glass Jaw"})
    house = house_of(XENOLOGY, trait)
    born = person(house, Ash_Born=200, Xenology=20)
    assert (born.score("BOD"), check(born, "Xenology").modifier) == (5, 2)
    assert not person(house, Ash_Born=200, Glass_Jaw=-300).has("glass-jaw")


def test_an_items_effects_may_name_a_homebrew_skill():
    house = house_of(XENOLOGY, ("gear", "Field Guide", {"effects": "Xenology +1\nSmells of ash"}))
    assert [
        line.is_applied for line in lines_of(house.catalogue(ITEMS).find("Field Guide"), house.catalogue(SKILLS))
    ] == [True, False]


def test_a_copy_holds_all_the_homebrew_that_its_entry_names():
    house = house_of(XENOLOGY, ("ability", "Tamer", {"xp": "80", "skills": "Xenology +4", "abilities": "Marksman"}))
    tamer = house.catalogue(PILOT_ABILITIES).find("Tamer")
    abroad = kept(PILOT_ABILITIES, tamer.key, checked_copy(copy_of(tamer.homebrew)))
    assert (abroad.skills[0].options[0].name, abroad.homebrew.status) == ("Xenology", Status.RETIRED)


@pytest.mark.parametrize(
    "copy",
    [
        {},
        [None],
        [{"kind": "weapon", "key": "revolver", "cells": {"name": "Revolver", "bd": "99"}}],
        [{"kind": "gear", "key": "homebrew-gear-x", "cells": {"name": "X", "cost": 5}}],
        [{"kind": "weapon", "key": "homebrew-weapon-x", "cells": {"name": "X", "bd": "1"}}],
    ],
)
def test_a_copy_from_a_file_is_checked_like_anything_typed(copy):
    with pytest.raises(Invalid):
        checked_copy(copy)


def test_a_new_entry_never_takes_the_key_of_a_renamed_one():
    brewery = brewed(("gear", "Lamp", {}))
    (lamp,) = brewery.brews.values()
    brewery.put(brewery.draft(KINDS["gear"], "Old Lamp", {}, key=lamp.key))
    assert brewery.draft(KINDS["gear"], "Lamp", {}).key == f"{lamp.key}-2"


@given(strategies.text("aelprst -", max_size=8))
def test_the_index_finds_what_a_scan_would(query):
    assert SKILLS.search(query) == [skill for skill in SKILLS if names.matches(query, skill.name)]


@pytest.mark.parametrize(
    ("loaded", "was", "now", "weapon", "after"),
    [
        (10, 10, 3, True, (3, 8)),
        (2, 10, 3, True, (2, 1)),
        (10, 10, 20, True, (10, 1)),
        (10, 10, 0, True, (0, 1)),
        (0, 0, 5, False, (5, 1)),
        (8, 9, 3, False, (2, 1)),
        (1, 9, 3, False, (0, 1)),
        (2, 3, 9, False, (8, 1)),
    ],
)
def test_a_new_capacity_keeps_a_weapons_rounds_and_an_items_spent_uses(loaded, was, now, weapon, after):
    assert refitted(Contents(loaded, 1), was, now, weapon=weapon) == Contents(*after)
