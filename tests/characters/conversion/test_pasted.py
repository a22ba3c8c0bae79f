import pytest

from characters.conversion.rules import pasted, recognition
from core.errors import Invalid
from tests.characters.conversion.support import converted, line, skills, traits

LAYOUTS = {
    "commas": "Name: Old Hand, BODY 9, DEX 8, Glass Jaw, Pistol 2, Pilot/'Mech 4, XP 1,200",
    "one line": "Name: Old Hand\nBODY 9 DEX 8 Pistol +2 Pilot/'Mech +4 XP 1200 Glass Jaw",
    "windows": "\ufeffName: Old Hand\r\nBODY: 9\r\nDEX:\u00a08\r\n\r\n"
    "Glass Jaw\rPistol-2\r\nPilot/’Mech = 4\r\nXP: 1\u202f200",
    "headings": "# Old Hand\n== ATTRIBUTES ==\n* Body 9\n* Dexterity 8\n-----\n**Abilities:** Glass Jaw\n"
    "Skills:\n1. Pistol ..... 2 (7+)\n2. Piloting Mech (4) [TN 5]\n1200 XP",
    "columns": "Name: Old Hand   Hair: red\nAttributes    Skills\nBODY  9       Pistol  2  7+\n"
    "DEX   8       Pilot / Mech  4  5+\nGlass Jaw     Experience: 1,200",
    "table": "Name\tOld Hand\nBODY\tDEX\n9\t8\nGlass Jaw\t\t\n"
    "Skill\tTN\tLevel\nPistol\t7\t2\nPilot/'Mech\t5\t4.0\nXP\t1200",
    "numbers first": "```text\nName: Old Hand\nLevel,Name,Notes\n9,BODY\n8,DEX\n,Glass Jaw\n2,Pistol\n"
    "4,Pilot/`Mech\n1200,XP\n```",
    "csv": '"Name","Old Hand"\n"BODY","9"\nDEX;8\nGlass Jaw,\n| Pistol | 2 |\nPilot/\'Mech\n4\nXP,"1,200"',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_the_same_character(layout):
    made = converted("MW1", LAYOUTS[layout])
    assert (made.newcomer.name, made.newcomer.unspent) == ("Old Hand", 1200)
    assert (made.scores["STR"], made.scores["RFL"]) == (6, 5)
    assert (traits(made), skills(made)) == ({"Glass Jaw": -3}, {"Small Arms": 1, "Piloting/'Mech": 3})


@pytest.mark.parametrize("text", ["Reputation −2", "Reputation: –2", "Reputation (-2 TP)", "Reputation-2"])
def test_any_minus_is_a_minus(text):
    assert traits(converted("MW3", text)) == {"Reputation": -2}


def test_equipment_and_prose_are_kept_and_not_mistaken_for_skills():
    made = converted("MW1", "Rifle 2\nRifle scope\nEquipment\nPistol 3, knife\nXP 5")
    assert (skills(made), made.newcomer.unspent) == ({"Small Arms": 1}, 5)
    assert line(made, "Pistol 3, knife").outcome == line(made, "Rifle scope").outcome == "kept"


@pytest.mark.parametrize("xp", ["XP 1.500", "XP 2k", "XP 2E+04"])
def test_an_ambiguous_number_is_not_guessed(xp):
    made = converted("MW1", f"DEX 8, {xp}")
    assert made.newcomer.unspent == 0
    assert "plain whole number" in line(made, xp).reason


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        ("BODY 6 DEX 8 LRN 8 CHA 6", "MW1"),
        ("Build 4, Reflexes 5, Intuition 4, Learn 4, Charisma 3", "MW2"),
        ("STR 4 BOD 4 DEX 5 CHA 3", "MW3"),
        ("MechWarrior, 2nd edition\nLeadership 2", "MW2"),
    ],
)
def test_the_edition_is_detected(text, edition):
    assert recognition.detect(pasted.read(text)).key == edition


def test_an_edition_that_is_not_plain_is_asked_for():
    with pytest.raises(Invalid, match="Choose the edition"):
        recognition.detect(pasted.read("Leadership 2"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear Kim, lunch is at 12.", "names no attribute"),
        ("%PDF-1.7 DEX 8", "inside of a file"),
        ('{"DEX": 8}', "inside of a file"),
        ("PK\x03\x04", "inside of a file"),
    ],
)
def test_what_is_no_sheet_is_refused_with_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        recognition.require_sheet(pasted.read(text))
