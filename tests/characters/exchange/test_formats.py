import gzip
import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.exchange.rules import btcc_writer, spellings
from characters.stats.rules.refs import StatKind
from core.errors import Invalid
from tests.characters.exchange.files import (
    BTCC,
    ITEM_ACTOR,
    KEYED_ACTOR,
    KEYED_NPC,
    OLD_CPNX,
    PRSX,
    people_in,
    profile_of,
    xp_of,
)

TEXTS = [BTCC, PRSX, *(json.dumps(each, ensure_ascii=False, indent=1) for each in (ITEM_ACTOR, KEYED_ACTOR))]
each_text = pytest.mark.parametrize("text", TEXTS, ids=["btcc", "mekhq", "foundry items", "foundry keys"])


def unused(person):
    return [each.what for each in person.unused]


def test_btcc_keeps_xp_as_it_stands_and_returns_what_found_no_skill():
    (zoe,) = people_in(BTCC)

    expected = {"BOD": 350, "Gunnery/'Mech": 80, "Interest/Opera": 35, "Communications/Conventional": 20}
    expected |= {"MedTech/General": 30, "Career/Clerk": -10, "Exceptional Attribute": 200, "Compulsion/Cards": -150}
    assert expected.items() <= xp_of(zoe).items()
    assert (zoe.newcomer.earned, zoe.newcomer.unspent) == (4000, 745)
    assert (zoe.unused[0].what, zoe.unused[0].line) == ("Skill Juggling, 40 XP", 36)
    assert (zoe.newcomer.origin.name, zoe.newcomer.age) == ("Lyran Alliance, Skye Province", 27)
    assert zoe.newcomer.appearance == "Hair: Black. Height: 171 cm."
    assert zoe.newcomer.biography == "Home planet: Alkaid\nLife path: Farm, High School, Travel"


def test_btcc_gear_is_paid_from_starting_money_and_the_rest_goes_to_the_notes():
    (zoe,) = people_in(BTCC)

    gear = [(each.item.name, each.quantity, each.equipped, each.reloads) for each in zoe.newcomer.gear]
    assert gear == [("Flak Vest", 1, True, 0), ("Auto-Pistol", 1, True, 3), ("Power Pack", 2, False, 0)]
    assert zoe.newcomer.money == 100 * (5000 + 300 - 50 - 7 - 50 - 6 - 10)
    assert zoe.newcomer.notes.startswith("name: not a key\nOwes Müller")
    assert "Lucky Coin (7 C-bills, From her aunt)" in zoe.newcomer.notes


@pytest.mark.parametrize(
    ("row", "reloads", "cost"),
    [
        ("Small Arms;Revolver;4B/4;8/18/40/90;60;1;6;4;0.06;3;None;2", 3, 132),
        ("Small Arms;Revolver;4B/4;8/18/40/90;60;1;6;4;0.06;3;;0;0;None;2", 3, 132),
        ("Ballistic;Small Arms;Revolver;4B/4;8/18/40/90;60;1;6;4;0.06;0;;0;0;None;2", 0, 120),
    ],
)
def test_the_successor_s_wider_rows_are_read(row, reloads, cost):
    lines = ["name:Ada", "aff:ComStar", "birthaff:Terran", "birthyear:3020", "gameyear:3050", "attr:STR=400"]

    (ada,) = people_in("\n".join([*lines, f"weapon:{row}", "equip:Parka;0;1;TA;1/0/0/1;None;0;1"]))

    assert [(each.item.name, each.quantity) for each in ada.newcomer.gear] == [("Parka", 1), ("Revolver", 2)]
    assert (ada.newcomer.gear[1].reloads, ada.newcomer.money) == (reloads, 100 * (1000 - cost))
    assert (ada.newcomer.age, ada.newcomer.origin.name) == (30, "ComStar, Terran")


def test_a_written_btcc_reads_back_the_same_and_suits_the_original_s_parser():
    (zoe,) = people_in(BTCC.replace("name:Zoë", "name:Zoë: the=;").replace("name: not a key", "name:Other"))

    written = btcc_writer.write(zoe.newcomer)
    (again,) = people_in(written)

    assert xp_of(again) == xp_of(zoe)
    assert all(getattr(again.newcomer, n) == getattr(zoe.newcomer, n) for n in ("unspent", "money", "origin"))
    assert set(again.newcomer.gear) == set(zoe.newcomer.gear)
    # The original splits every line, notes included, and drops empty pieces.
    lines = [[piece for piece in line.split(":") if piece] for line in written.decode("cp1252").splitlines()]
    pairs = [line for line in lines if len(line) == 2]
    assert [value for key, value in pairs if key == "name"] == ["Zoë - the - Brandt"]
    widths = {(key, len(list(filter(None, value.split(";"))))) for key, value in pairs if key in ("equip", "weapon")}
    assert widths == {("equip", 7), ("weapon", 11)}


def test_mekhq_levels_and_scores_come_out_as_they_were():
    ines, odo = people_in(PRSX)

    profile = profile_of(ines)
    assert [each.score for each in profile.attributes.values()] == [4, 5, 7, 6, 5, 4, 3, 2]
    assert {each.name: each.level for each in profile.skills} == {
        "Gunnery/'Mech": 4,
        "Piloting/'Mech": 3,
        "Protocol/Any": 0,
    }
    assert profile.in_force == {"wealth": 2, "unlucky": -3, "fast-learner": 3}
    assert [each.name for each in ines.newcomer.abilities] == ["Hot Dog", "Weapon Specialist (Medium Laser)"]
    assert (ines.newcomer.concept, ines.newcomer.origin.name) == ("MechWarrior, “Kite”", "Invading Clan, Jade Falcon")
    assert (ines.newcomer.born, ines.newcomer.unspent) == (date(3040, 6, 15), 12)
    assert unused(ines) == ["Ability: Tech fixer", "Gunnery/Mek: a bonus of 1", "Skill Scrounge, level 2"]
    assert (odo.absence, unused(odo)) == ("Retired", ["Attributes", "Tech/Mek, level 5"])


def test_an_old_campaign_gives_its_own_people_and_not_those_for_hire():
    (bram,) = people_in(gzip.compress(OLD_CPNX.encode()))

    assert (bram.newcomer.name, bram.newcomer.age, bram.newcomer.gender) == ("Bram Holt", 34, "male")
    assert (bram.absence, bram.newcomer.condition.dead) == ("KIA", True)
    assert {"STR": 400, "Gunnery/'Mech": 170, "Piloting/Air Vehicle": 80}.items() <= xp_of(bram).items()


def test_foundry_s_item_layout():
    (renee,) = people_in(ITEM_ACTOR)

    expected = {"STR": 400, "DEX": 650, "Small Arms": 85, "Piloting/'Mech": 50, "Glass Jaw": -300}
    assert expected.items() <= xp_of(renee).items()
    assert (renee.newcomer.unspent, renee.newcomer.condition.damage) == (715, 3)
    assert renee.newcomer.biography == "Born on Luthien.\nLeft & never wrote."
    assert (renee.newcomer.gear[0].item.name, unused(renee)) == ("Laser Pistol", ["Tea Set (<![x]> Chipped)"])


def test_foundry_s_keyed_layout_is_rebuilt_from_advances_and_modules():
    (tomas,) = people_in(KEYED_ACTOR)

    expected = {"BOD": 400, "WIL": 500, "Navigation/Ground": 30, "Language/French": 50, "Dark Secret/Deserter": -200}
    assert xp_of(tomas) == expected
    assert (tomas.newcomer.age, tomas.newcomer.gear[0].equipped, tomas.unused) == (23, True, ())


def test_foundry_s_keyed_npc_has_plain_numbers():
    (guard,) = people_in(KEYED_NPC)

    assert guard.is_npc
    assert {"BOD": 500, "EDG": 400, "Small Arms": 50, "Toughness": 300, "Impatient": -100}.items() <= xp_of(
        guard
    ).items()


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("comms hpg", "Communications/HPG"),
        ("driving ground", "Driving/Ground Vehicle"),
        ("gunnery air", "Gunnery/Air Vehicle"),
        ("tech jets", "Technician/Jets"),
        ("sleightofhand", "Prestidigitation/Sleight of Hand"),
        ("Gunnery/ProtoMek", "Gunnery/ProtoMech"),
        ("Thrown Weapons/Blunt Weapons", "Thrown Weapons/Blunt"),
    ],
)
def test_other_programs_names_for_skills(theirs, ours):
    assert spellings.stat_called(StatKind.SKILL, spellings.respelled("skill", theirs).ours).name == ours


def test_every_spelling_leads_to_something_in_the_book():
    finders = {"item": spellings.item_called, "origin": spellings.origin_called}
    for (kind, _), spelling in spellings.SPELLINGS.items():
        found = (
            finders[kind](spelling.ours) if kind in finders else spellings.stat_called(StatKind(kind), spelling.ours)
        )
        assert found, spelling


@each_text
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_and_line_end_gives_the_same_people(text, encoding):
    for end in ("\n", "\r\n", "\r"):
        assert people_in(text.replace("\n", end).encode(encoding)) == people_in(text)


@each_text
def test_a_file_cut_short_anywhere_is_refused(text):
    for length in range(0, len(text.rstrip()) - 1, 23):
        with pytest.raises(Invalid):
            people_in(text[:length])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "file: It is empty."),
        ("Version:1.0\nAtlas\nmass:100\n", "not a file from Musterbook"),
        ("<unit><entity/></unit>", "not a file from Musterbook"),
        ({"name": "Rex", "type": "mech", "system": {}}, "type “mech”, and not a person"),
        ({"name": "Elf", "type": "character", "system": {"attributes": {"hp": 9}}}, "from another game"),
        (ITEM_ACTOR | {"items": 3}, "“items” must be a list"),
        ("<personnel></personnel>", "holds no people"),
        (BTCC.replace("BOD=350", "BOD=lots"), "line 22: The XP of BOD: “lots” is not a number."),
        (BTCC.replace("BOD=350", "BOD=99999"), "line 22: BOD may hold at most 10,000 XP."),
        (BTCC.replace("BOD=350", "BOD"), "line 22: “attr” must be followed by"),
        (BTCC.replace("50;2.8;T;", "50;"), "line 40: “equip” needs 7 fields here, not 5."),
        (BTCC.replace("0.14;None;1\nweapon:None;\\", "0.14;None;999\nweapon:None;\\"), "at most 300 lines of gear"),
        (BTCC.replace("sex:", "name:Two\nsex:"), "line 14: A second name starts here"),
        (BTCC.replace("Coin;7;", f"Coin;{10**13};"), "come to more than"),
        (PRSX.replace("<level>4", "<level>NaN"), "line 24: level: “NaN” is not a number."),
        (PRSX.replace("3040-06-15", "3040-02-30"), "line 12: The calendar has no such day"),
        (PRSX.replace("</surname>", "</name>"), "line 5: The XML is damaged: mismatched tag."),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_damaged_or_foreign_file_is_refused_with_its_cause(content, message):
    with pytest.raises(Invalid) as refusal:
        people_in(content)

    assert message in refusal.value.message


@settings(max_examples=150)
@given(st.sampled_from(TEXTS), st.integers(0, 2000), st.integers(0, 12), st.text('09-=;:/<>{}[]",\n é', max_size=4))
def test_a_garbled_file_is_read_or_refused_but_never_crashes(text, place, length, junk):
    place %= len(text)
    try:
        people = people_in(text[:place] + junk + text[place + length :])
    except Invalid as refusal:
        people = refusal.message
    assert people
