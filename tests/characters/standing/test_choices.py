from tests.characters.standing.support import BLAKE, CANOPUS, MARIK, STEINER
from tests.characters.support import breaches, queue, trait, unspent, url
from tests.support import errors, named, rules_named, stored_rows


def test_the_sheet_names_rank_and_title_with_no_set_up(owner, hauptmann):
    standing = owner.sheet(hauptmann)["standing"]
    assert (standing["styled_name"], standing["address"]) == ("Hauptmann, Baroness", "My Lady")
    assert (standing["rank"]["grade"], standing["rank"]["era"], standing["title"]["title_rank"]) == ("O3", "AFFC", 4)
    assert standing["at_court"]["home"]["text"] == "No standing"


def test_choices_are_journalled_cleared_and_undone(owner, hauptmann, choose):
    before = stored_rows()
    first = choose(hauptmann, service="draconis combine", branch="Naval")
    assert first["styled_name"] == "Dai-i, Baroness"
    assert choose(hauptmann, branch="naval")["entry"] is None
    cleared = choose(hauptmann, service=None, branch="")
    assert cleared["rank"]["name"] == "Hauptmann"
    owner.undo(cleared)
    owner.undo(first)
    assert stored_rows() == before


def test_a_name_lasts_until_the_promotion(owner, hauptmann, choose):
    assert choose(hauptmann, rank_name="Rittmeister", title_name="Freifrau")["styled_name"] == "Rittmeister, Freifrau"
    owner.patch(url(hauptmann), traits={"Rank": 4, "Title": 7})
    assert owner.sheet(hauptmann)["standing"]["styled_name"] == "Kommandant, Gräfin"


def test_bad_choices_name_their_field_and_save_nothing(make, choose):
    ines, bad = make(affiliation=STEINER), {"era": "dcms", "branch": "home guard", "peerage": "sheng"}
    before = stored_rows()
    for name, value in (bad | {"service": "Atlantis", "years_in_grade": 101, "rank_name": "Boss"}).items():
        assert list(errors(choose(ines, 400, **{name: value}))) == [name]
    assert stored_rows() == before


def test_only_the_owner_and_the_gm_see_or_change_it(gm, fellow, outsider, hauptmann):
    route = url(hauptmann, "standing/")
    assert gm.get(route)["next_rank"]["cost"] == 100
    fellow.get(route, 404)
    fellow.patch(route, 403, corps="enlisted")
    fellow.post(url(hauptmann, "renounce-title/"), 403)
    outsider.patch(route, 404, corps="enlisted")


def test_a_commission_in_play_waits_for_the_gm(gm, owner, veteran, choose):
    assert rules_named(choose(veteran, corps="officer")) == ["Rank", "Rank"]
    assert queue(gm) == ["Mara Okonkwo"]
    assert breaches(owner, veteran) == ["Rank", "Rank"]


def test_long_service_is_counted_by_the_campaigns_calendar(gm, owner, campaign, make, choose):
    adept = make(affiliation="ComStar", traits={"Rank": 1})
    assert choose(adept, corps="officer", designation="epsilon", years_in_grade=25)["respect"]["text"] == "O5"
    gm.patch(f"campaigns/{campaign['id']}/", date="3068-03-01")
    rank = owner.sheet(adept)["standing"]["rank"]
    assert (rank["grade"], rank["name"], rank["years_in_grade"]) == ("O2", "Adept Epsilon", 0)


def test_the_lowest_grade_costs_50_xp(owner, make):
    ines = make()
    before = unspent(owner, ines)
    assert owner.post(url(ines, "enlist/"), corps="officer")["rank"]["name"] == "Officer Cadet"
    assert unspent(owner, ines) == before - 50
    owner.post(url(ines, "enlist/"), 409)


def test_spare_xp_comes_back_even_in_play(gm, owner, make, choose):
    josh = make(affiliation=MARIK, traits={"Rank": 5})
    choose(josh, corps="officer")
    gm.post(url(josh, "approve/"))
    before = unspent(owner, josh)
    done = owner.post(url(josh, "release-rank-xp/"))
    assert (done["rank"]["name"], done["rank"]["spare_xp"], done["warnings"]) == ("Force Commander", 0, [])
    assert unspent(owner, josh) == before + 100
    owner.post(url(josh, "release-rank-xp/"), 409)


def test_a_canopian_buys_a_commission(gm, owner, make, mara):
    ines = make(affiliation="Major Periphery State", sub_affiliation=CANOPUS)
    gm.post(url(ines, "awards/"), cbills=10_000)
    purse = owner.sheet(ines)["cbills"]
    assert owner.post(url(ines, "buy-commission/"))["rank"]["name"] == "Ensign"
    assert owner.sheet(ines)["cbills"] == purse - 10_000
    assert "Rank" not in breaches(owner, ines)
    owner.post(url(ines, "buy-commission/"), 409)
    owner.post(url(mara, "buy-commission/"), 409)


def test_a_lyran_trades_connections_5_for_title_2_but_not_wealth_3(owner, make):
    ines = make(affiliation=STEINER, traits={"Connections": 5, "Wealth": 3})
    before, rows = unspent(owner, ines), stored_rows()
    assert "give_up" in errors(owner.post(url(ines, "trade-for-title/"), 400, give_up="wealth"))
    done = owner.post(url(ines, "trade-for-title/"), give_up="Connections")
    assert (done["title"]["tp"], done["title"]["tenure"], done["warnings"]) == (2, "heir", [])
    assert "Connections" not in [each["name"] for each in owner.sheet(ines)["traits"]]
    assert unspent(owner, ines) == before
    owner.undo(done)
    assert stored_rows() == rows


def test_traded_wealth_takes_its_starting_money_along(owner, make):
    rich = make(traits={"Wealth": 8})
    assert rules_named(owner.post(url(rich, "trade-for-title/"), give_up="wealth")) == ["Title"]
    assert owner.sheet(rich)["cbills"] == owner.sheet(make())["cbills"]


def test_a_blakist_keeps_or_renounces_a_title_and_gains_no_xp(gm, owner, campaign, make):
    ines = make(affiliation=BLAKE, birth_affiliation=STEINER, traits={"Title": 6, "Reputation": 1})
    owner.post(url(ines, "keep-title/"), 409)
    gm.patch(f"campaigns/{campaign['id']}/", date="3068-01-01")
    before = unspent(owner, ines)
    assert "expel" in owner.post(url(ines, "keep-title/"))["warnings"][0]["text"]
    assert trait(owner, ines, "Reputation")["tp"] == -3
    assert owner.post(url(ines, "renounce-title/"))["title"] is None
    assert unspent(owner, ines) == before


def test_a_bloodname_may_be_won_in_play_but_not_raised(gm, owner, make):
    ines = make(affiliation="Invading Clan", traits={"Trueborn": 2})
    gm.post(url(ines, "approve/"))
    assert "Title" not in rules_named(owner.patch(url(ines), traits={"Bloodname": 4}))
    assert "Title" in rules_named(owner.patch(url(ines), traits={"Bloodname": 5}))


def test_the_book_lists_ranks_and_titles(owner):
    assert named(owner.get("book/ranks/tdf/")["ranks"], "Cornet")["grade"] == "O3"
    graf = named(owner.get("book/titles/Lyran Alliance/")["titles"], "Graf")
    assert (graf["title_rank"], graf["tp"], graf["feminine"], graf["address_feminine"]) == (5, 7, "Gräfin", "My Lady")


def test_the_public_card_is_styled_too(fellow, hauptmann):
    assert fellow.get(url(hauptmann))["styled_name"] == "Hauptmann, Baroness"
