import io

import pytest
from pypdf import PdfReader

from characters.gear import services as gear
from characters.gear.rules.book import ITEMS
from characters.identity.services import editing_character
from characters.stats.rules import refs
from tests.characters.support import buy, picture, trait, upload_portrait, url

PAPERS = ["a4", "letter"]
MARKUP = '#panic("x") *a* _b_ $c$ @d <e> [f] `g` \\h // i'
NOTE = " ".join(f"note{number:03}" for number in range(75))
LONG_WORD = "Donaudampfschiff" * 6


def printed(user, character, paper="a4"):
    response = user.call("GET", url(character, f"sheet.pdf?paper={paper}"))
    assert response["Content-Type"] == "application/pdf"
    return PdfReader(io.BytesIO(response.content))


def squeezed(text):
    """Without the spaces and breaks that layout adds and removes."""
    return "".join(text.split()).replace("\u200b", "")


def text_of(pdf):
    return squeezed("".join(page.extract_text() for page in pdf.pages))


@pytest.fixture
def hoarder(gm, make):
    """Has 60 skills, 25 traits, 80 items and a portrait."""
    character = make(
        name="Zoë Ångström Жанна 李小龍 さくら 김민준",
        concept=MARKUP,
        skills=dict.fromkeys(refs.skill_names()[:59], 2) | {f"Interest/{LONG_WORD}": 1},
        traits={f"Enemy/Rival {number:02}": -1 for number in range(24)} | {f"Compulsion/{LONG_WORD}": -1},
        notes=NOTE,
        biography=f"{LONG_WORD * 4}\n\n{MARKUP}",
    )
    gm.patch(f"traits/{trait(gm, character, 'Enemy/Rival 03')['id']}/", note=NOTE.replace("note", "memo"))
    with editing_character(gm.user, character["id"]) as (change, row):
        for each in list(ITEMS)[::6][:80]:
            gear.add(change, row, each, equipped=False)
        change.describe("Looted")
    upload_portrait(gm, character, picture())
    return character


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.one_database
def test_an_ordinary_character_fits_one_page(owner, make, paper, size):
    character = make(template="Martial Artist", appearance="Wiry, with a broken nose.")
    for name in ("Auto-Pistol", "Knife", "Flak Vest", "Medical Kit", "Basic Field Kit"):
        buy(owner, character, name)
    upload_portrait(owner, character, picture())
    (page,) = printed(owner, character, paper).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    assert len(page.images) == 1


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.one_database
def test_long_lists_lose_nothing_and_repeat_their_headings(owner, hoarder, paper):
    sheet, pdf = owner.sheet(hoarder), printed(owner, hoarder, paper)
    assert [len(sheet[part]) for part in ("skills", "traits", "gear")] == [60, 25, 80]
    pages = [squeezed(page.extract_text()) for page in pdf.pages]
    weapons = [each for each in sheet["gear"] if each["kind"] == "weapon"]
    for heading, rows in (("SKILLS", sheet["skills"]), ("TRAITS", sheet["traits"]), ("WEAPONS", weapons)):
        for row in rows:
            assert any(squeezed(row["name"]) in page and heading in page for page in pages), row["name"]
    wanted = [*(each["name"] for each in sheet["gear"]), *NOTE.split(), *NOTE.replace("note", "memo").split()]
    assert [text for text in wanted if squeezed(text) not in "".join(pages)] == []
    assert sum("SKILLS" in page for page in pages) > 1


@pytest.mark.one_database
def test_a_trait_note_taller_than_a_page_carries_on(owner, mara):
    owner.post("traits/", character=mara["id"], name="Enemy/Kai", note="\n".join(f"deed{n}" for n in range(150)))
    pages = [page.extract_text() for page in printed(owner, mara).pages]
    assert "deed149" not in pages[0]
    assert "deed149" in "".join(pages)


def test_rank_and_title_stand_under_the_name(owner, make):
    ines = make(affiliation="Lyran Alliance", gender="female", traits={"Rank": 4, "Title": 6})
    assert text_of(printed(owner, ines)).startswith("InesCorporal,Baroness·age21")


def test_markup_is_printed_as_typed(owner, make):
    texts = dict.fromkeys(("name", "concept", "appearance", "biography", "notes"), MARKUP)
    character = make(**texts)
    owner.post("skills/", character=character["id"], name=f"Interest/{MARKUP}", specialty=MARKUP)
    owner.post("traits/", character=character["id"], name=f"Enemy/{MARKUP}", note=MARKUP)
    in_the_footer = 1
    assert text_of(printed(owner, character)).count(squeezed(MARKUP)) == 9 + in_the_footer


def test_every_script_gets_a_font_that_has_its_letters(owner, make):
    name = "Zoë Łukasz Nguyễn Жанна 李小龍 张伟 さくら 김민준"
    pdf = printed(owner, make(name=name))
    assert squeezed(name) in text_of(pdf)
    fonts = [str(font["/BaseFont"]) for font in pdf.pages[0]["/Resources"]["/Font"].values()]
    for family in ("BarlowCondensed", "IBMPlexSans", "NotoSansCJK"):
        assert any(family in font for font in fonts)


def test_the_totals_agree_everywhere_after_shopping_and_raising_a_skill(gm, owner, mara):
    gm.post(url(mara, "awards/"), xp=1234)
    owner.delete(f"gear/{buy(owner, mara, 'Flak Jacket')['id']}/")
    price = owner.get("book/items/auto-pistol/")["cost"]
    buy(owner, mara, "Auto-Pistol")
    quote = next(each for each in owner.sheet(mara)["skills"] if each["name"] == "Small Arms")["next_level_xp"]
    reply = owner.patch(url(mara), skills={"Small Arms": 3})
    sheet = owner.sheet(mara)
    assert (price, quote, sheet["cbills"], sheet["xp"]["unspent"]) == (50, 24, 950, 1210)
    assert reply["xp"] == owner.get(url(mara, "build/"))["xp"] == sheet["xp"]
    text = text_of(printed(owner, mara))
    assert all(figure in text for figure in ("C-bills950", "XPspent5,024", "XPunspent1,210"))
    for page in ("build/", "sheet/"):
        assert "1,210" in owner.browser.get(f"/{url(mara, page)}").text


def test_the_gms_notes_are_never_printed(gm, mara):
    gm.patch(url(mara), gm_notes="Zanzibar", notes="Timbuktu")
    text = text_of(printed(gm, mara))
    assert "Timbuktu" in text
    assert "Zanzibar" not in text


def test_an_unknown_paper_is_a_field_error(owner, mara):
    assert owner.get(url(mara, "sheet.pdf?paper=a5"), 400)["errors"][0]["attr"] == "paper"
