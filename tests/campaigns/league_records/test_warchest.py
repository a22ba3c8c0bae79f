import io

import pytest
from pypdf import PdfReader

from tests.campaigns.trinaries.forces import legal_force


@pytest.fixture
def force(owner, campaign):
    return f"trinaries/{legal_force(owner, campaign).trinary.pk}/"


def printed(person, path):
    return "".join(page.extract_text() for page in PdfReader(io.BytesIO(person.browser.get(path).content)).pages)


def test_a_gm_adjusts_and_reverses_once_and_can_undo(gm, owner, force):
    assert gm.post(force + "ledger/", amount=-700, reason="Fine")["warnings"]
    assert owner.get(force + "warchest/")["balance"] == -36
    reversal = gm.post(force + "reverse-line/", number=3)
    assert (reversal["amount"], reversal["balance"], reversal["reverses"]) == (700, 664, 3)
    assert gm.call("POST", force + "reverse-line/", {"number": 3}).status_code == 409
    gm.undo(reversal)
    assert [line["amount"] for line in owner.get(force + "ledger/")["results"]] == [-700, 64, 600]


def test_only_a_gm_adjusts_and_only_by_whole_points(gm, owner, force):
    assert owner.call("POST", force + "ledger/", {"amount": 5, "reason": "Luck"}).status_code == 403
    assert owner.call("POST", force + "reverse-line/", {"number": 1}).status_code == 403
    for amount in (0, 2.5, 10**9):
        assert gm.call("POST", force + "ledger/", {"amount": amount, "reason": "Luck"}).status_code == 400
    assert owner.get(force + "warchest/")["balance"] == 664


@pytest.mark.one_database
def test_a_rival_sees_no_figure_until_warchests_are_open(gm, fellow, campaign, force, house):
    def journal():
        return str(fellow.get(f"journal/?campaign={campaign['id']}"))

    gm.post(force + "ledger/", amount=-7, reason="Bribes")
    for route in ("warchest/", "ledger/", "ledger.csv", "ledger.xlsx", "ledger.pdf"):
        assert fellow.call("GET", force + route).status_code == 403
    assert fellow.browser.get(f"/{force}warchest/").status_code == 403
    assert fellow.get(force)["warchest"] is None
    for page in (f"/{force}", f"/campaigns/{campaign['id']}/forces/"):
        assert ">657" not in (html := fellow.browser.get(page).text)
        assert " 657 " not in html
    assert "Bribes" not in journal()
    assert "664 W" not in journal()

    house(open_warchests=True)
    gm.post(force + "ledger/", amount=3, reason="Wager")
    assert fellow.get(force)["warchest"] == fellow.get(force + "warchest/")["balance"] == 660
    assert "Bribes" in fellow.browser.get(f"/{force}warchest/").text
    assert "Wager" in journal()


@pytest.mark.one_database
def test_the_ledger_and_the_roster_print(owner, campaign, force):
    assert owner.call("GET", force + "ledger.csv").content.decode("utf-8-sig").splitlines()[1:] == [
        "1,3067-03-01,Opening Warchest,Opening,600,600",
        '2,3067-03-01,"3,200 BV left unspent",Opening,64,664',
    ]
    ledger = printed(owner, f"/{force}ledger.pdf")
    assert "in Warchest Points" in ledger
    assert "C-bills" not in ledger
    roster = printed(owner, f"/{force}roster.pdf")
    for words in ("34,800 of 38,000 BV", "Vlad, Avatar", "1/3", "5 × Elemental Prime", "Whole"):
        assert words in roster
    begun = owner.post("trinaries/", campaign=campaign["id"], name="#panic() *Keshik*", clan="Wolf")
    unfinished = printed(owner, f"/trinaries/{begun['id']}/roster.pdf")
    assert "#panic() *Keshik*" in unfinished
    assert "Roll for Stars" in unfinished
    assert "opens when" in owner.browser.get(f"/trinaries/{begun['id']}/warchest/").text
