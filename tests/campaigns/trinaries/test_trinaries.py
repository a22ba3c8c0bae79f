from tests.campaigns.trinaries.forces import legal_force


def test_a_force_from_paper_opens_its_warchest_at_once(owner, campaign):
    force = owner.post("trinaries/", campaign=campaign["id"], name="Striker", clan="Wolf", bv_spent=37000)
    assert force["warchest"] == 620


def test_a_mustered_force_keeps_what_it_did_not_spend(owner, campaign):
    force = legal_force(owner, campaign)
    shown = owner.get(f"trinaries/{force.trinary.pk}/")
    assert (force.problems, shown["bv_spent"], shown["warchest"]) == ([], 34800, 664)


def test_a_gm_who_founds_a_force_turns_the_league_on(gm, campaign):
    page = f"/campaigns/{campaign['id']}/"
    assert f"{page}forces/" not in gm.browser.get(page).text
    gm.post("trinaries/", campaign=campaign["id"], name="Striker", clan="Wolf")
    assert f"{page}forces/" in gm.browser.get(page).text
