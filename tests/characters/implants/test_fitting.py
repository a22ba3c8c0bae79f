import pytest

from tests.characters.support import trait, url
from tests.support import errors


@pytest.fixture
def agent(gm, mara, campaign):
    gm.post(url(mara, "approve/"))
    return mara


def fit(user, character, name, **options):
    reply = user.post(url(character, "implants/"), name=name, **options)
    return reply, f"implants/{next(each for each in reply['implants'] if each['name'].startswith(name))['id']}/"


def test_a_limb_is_quoted_bought_added_to_and_undone(gm, owner, fellow, agent):
    before = gm.sheet(agent)
    options = {"part": "left arm", "features": ["Laser"]}
    quote = owner.post(url(agent, "implant-quote/"), 200, name="Advanced Prosthetics", **options)
    bought, arm = fit(gm, agent, "Advanced Prosthetics", buy=True, **options)
    added = gm.post(f"{arm}features/", feature="Blade")

    sheet = owner.sheet(agent)
    assert (quote["price"], quote["type"], added["type"], added["tp"]) == (26_000, "4E", "5E", 6)
    assert (sheet["cbills"], sheet["xp"]["unspent"]) == (before["cbills"] - 26_400, before["xp"]["unspent"])
    assert [(each["name"], each["loaded"]) for each in sheet["built_in_weapons"]][1] == (
        "Prosthetic Laser (left arm)",
        5,
    )
    assert "toxin" in errors(owner.patch(arm, 400, toxin="2S/4"))
    assert owner.browser.get(f"/{url(agent, 'assets/implants/?name=flight-wings')}").status_code == 200
    fellow.get(arm, 404)

    gm.undo(added)
    gm.undo(bought)
    assert gm.sheet(agent)["cbills"] == before["cbills"]


def test_an_implant_taken_out_of_a_build_leaves_nothing(owner, mara):
    fit(owner, mara, "Myomer Prosthetics", features=["Lockpick"])
    owner.delete(f"traits/{trait(owner, mara, 'Implant/Prosthetic/Myomer Prosthetics')['id']}/")

    assert owner.sheet(mara)["assets"]["implants"] == []


def test_feedback_wounds_and_only_a_gm_gives_a_margin(gm, owner, agent):
    _, vdni = fit(gm, agent, "Buffered VDNI", free=True)

    owner.post(f"{vdni}feedback/", 403, margin=5)
    owner.post(f"{vdni}feedback/", 409, cause="structure damage")
    gm.post(f"{vdni}feedback/", margin=-1)
    assert owner.sheet(agent)["condition"]["damage"] == 3


def test_the_calendar_settles_a_shunt_refills_pheromones_and_leaves_decay_that_outlasts_a_vdni(gm, campaign, agent):
    def reflexes():
        return gm.sheet(agent)["attributes"]["RFL"]["score"]

    paths = [fit(gm, agent, name, free=True)[1] for name in ("Pain Shunt", "Pheromone Effuser", "Vehicular DNI")]
    assert gm.patch(paths[1], scented=True)["doses"] == 9
    slowed, capacity = reflexes(), gm.sheet(agent)["condition"]["fatigue_capacity"]

    year = int(campaign["date"][:4])
    gm.post(f"campaigns/{campaign['id']}/advance/", to=f"{year + 4}{campaign['date'][4:]}")
    assert (reflexes(), gm.get(paths[1])["doses"], gm.get(paths[2])["decay"]) == (slowed + 1, 10, 2)

    gm.delete(paths[2].replace("implants", "traits"))
    assert gm.sheet(agent)["condition"]["fatigue_capacity"] == capacity - 2
