import csv
import io
import uuid

import pytest
from openpyxl import Workbook, load_workbook

from characters.homebrew import files
from characters.homebrew.rules.brewing import Brewery
from characters.homebrew.rules.kinds import KINDS
from characters.homebrew.services.exchange import intake_of, template
from core.errors import Invalid
from core.files.uploads import opened
from tests.characters.homebrew.support import RAILGUN, brewed, file

CLEAN = "Kind,Name,Cost,Mass (kg),BAR\narmor,Épée Mail,1500,0.5,1/5/1/3\n"
EVERY_KIND = [
    ("weapon", "=Railgun()", RAILGUN | {"recoil": "-2", "mass_kg": "1.1250", "skill": "Xenology", "note": "@home"}),
    ("weapon", "Auto-Pistol", {"tags": "", "banned": True}),
    ("armor", "#1 Mail", {"bar": "1/2/3/4", "coverage": "head;torso"}),
    ("gear", "Lamp", {"effects": "+1 to Perception; Stealth -2", "doses": "3", "cost": "0.25"}),
    ("skill", "Xenology", {"links": "INT", "tn": "8", "social": "yes"}),
    ("trait", "Ash Born", {"min_tp": "-2", "opposed_by": "Toughness"}),
    ("ability", "Tamer", {"xp": "80", "traits": "Ash Born; Fit", "abilities": "Marksman; Hopper"}),
]


def read(content):
    with opened(file(content)) as upload:
        intake = intake_of(uuid.uuid4(), Brewery(()), upload, *files.read(upload))
    return [each.brew for each in intake.entries]


def written(format):
    brews = list(brewed(*EVERY_KIND).brews.values())
    return brews, files.write(brews, list(KINDS.values()), name="Test", format=format).content


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        "Our gear\n\nKIND;name;Price;Weight;bar\n\nArmour;Épée Mail;1 500 C-bills;0,5 kg;1/5/1/3\nTotal;;1500\n",
        "Name\tBAR\tCost\tmass_kg\tShots\nÉpée Mail\t1/5/1/3\t1.5E+03\t.5\t-\n",
        "Name;Cost;Mass;BAR\n;$;kg;-\nÉpée Mail;1.500;0,5;1/5/1/3\n",
        "```csv\nKind,Name,Cost,Mass (g),BAR\narmor,Épée Mail,1500,500,1/5/1/3\n```\n",
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(content):
    assert read(content) == read(CLEAN) != []


@pytest.mark.parametrize(
    ("rows", "kilograms"),
    [("A;1,125\nB;0,5", 1.125), ("A;1.125\nB;2.5", 1.125), ("A;1,125\nB;2.5", 1125), ("A;1.125 kg\nB;0,125", 1125)],
)
def test_a_files_other_figures_say_which_mark_is_the_decimal_one(rows, kilograms):
    assert float(read(f"Name;Mass\n{rows}")[0].cells["mass_kg"]) == kilograms


@pytest.mark.parametrize("recoil", ["(1)", "1-", "−1"])
def test_a_weapon_can_be_typed_as_a_rulebook_prints_it(recoil):
    printed = f"Item,AP/BD,Range,Cost/Reload,Mass/Reload,Recoil\nGun,3B/2B,5/15/30/70,50/2,1.5 kg/140 g,{recoil}"
    apart = "Name,AP,BD,Flags,Ranges,Cost,Reload cost,Mass,Reload mass,Recoil\nGun,3,2,B,5/15/30/70,50,2,1.5,0.14,-1"
    assert read(printed) == read(apart)


def test_a_number_in_a_workbook_is_never_ambiguous():
    book, content = Workbook(), io.BytesIO()
    for row in (["Name", "Mass"], ["Lamp", 1.125]):
        book.active.append(row)
    book.save(content)
    assert float(read(content.getvalue())[0].cells["mass_kg"]) == 1.125


def test_a_workbook_may_have_a_sheet_for_each_kind():
    def workbook(**sheets):
        book, content = Workbook(write_only=True), io.BytesIO()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(content)
        return content.getvalue()

    sheets = {"Read me": [["Name"], ["Ours"]], "Abilities": [["Name", "Summary"], ["Tamer", "Calm"]]}
    brews = read(workbook(**sheets, Loot=[["Name", "Cost"], ["Lamp", 5]]))
    assert [(each.kind, each.cells["name"]) for each in brews] == [("ability", "Tamer"), ("gear", "Lamp")]
    with pytest.raises(Invalid, match="line 2 of “Loot”, column Cost"):
        read(workbook(**sheets, Loot=[["Name", "Cost"], ["Lamp", "dear"]]))


@pytest.mark.parametrize("format", ["csv", "xlsx", "pack"])
def test_every_kind_comes_back_unchanged(format):
    brews, content = written(format)
    assert read(content) == brews


def test_no_exported_cell_can_run_as_a_formula():
    cells = [cell for row in csv.reader(io.StringIO(written("csv")[1].decode("utf-8-sig"))) for cell in row]
    assert {cell for cell in cells if cell.startswith(("=", "+", "-", "@"))} == {"-2"}
    sheet = load_workbook(io.BytesIO(written("xlsx")[1])).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_templates_example_is_skipped_until_it_is_made_ones_own(kind):
    text = template(kind=kind).content.decode("utf-8-sig")
    with pytest.raises(Invalid, match="nothing under them"):
        read(text)
    assert [brew.kind for brew in read(text.replace(f"# {kind},", f"{kind},My "))] == [kind]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "gear,Lamp,cheap,,", "line 3, column Cost: “cheap” is not a number"),
        ("Name,Cost\nLamp,1.500", "line 2, column Cost: Does “1.500” mean 1500"),
        ("Name,Weight (lb)\nLamp,2", "must be in kilograms, grams or tons"),
        ("Name,Mass\nLamp,2 lb", "line 2, column Mass .kg.: “2 lb” is not a number"),
        (CLEAN + "armor,Vest,1,,", "line 3, column BAR: It cannot be left empty"),
        (CLEAN + "pet,Dog,1,,", "line 3, column Kind “pet”"),
        (CLEAN + "gear,,1,,", "line 3, column Name"),
        (CLEAN + "armor,epee mail,1,,1/1/1/1", "line 3, column Name “epee mail”: That name is in line 2 too"),
        ("Cost,BAR\n1,2", "No column is headed “Name”"),
        ('{"format": "musterbook-homebrew", "entries": [{"name": "X", "cost": "y"}]}', "entry 1, column Cost"),
        ('{"format": "musterbook-homebrew", "version": 9}', "newer Musterbook"),
        ("[1]", "neither a spreadsheet nor a pack"),
    ],
)
def test_an_error_names_the_row_and_the_column(content, message):
    with pytest.raises(Invalid, match=message):
        read(content)
