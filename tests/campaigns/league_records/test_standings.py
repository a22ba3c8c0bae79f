import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.campaigns.trinaries.forces import legal_force

pytestmark = pytest.mark.one_database


def test_standings_count_missions_that_are_over_and_take_no_more_queries_as_they_grow(gm, owner, fellow, campaign):
    home = f"campaigns/{campaign['id']}/"
    wolves, falcons = (str(legal_force(who, campaign, name).trinary.pk) for who, name in ((owner, "W"), (gm, "F")))
    aims = [{"name": "Hill", "reward": 100, "victory_points": 7}, {"name": "Depot", "victory_points": 2}]
    track = gm.post("tracks/", campaign=campaign["id"], name="Raid", cost=50, objectives=aims)
    hill, depot = (aim["id"] for aim in track["objectives"])

    def call(*forces):
        mission = gm.post("missions/", campaign=campaign["id"], track=track["id"])["id"]
        for force in forces:
            gm.post(f"missions/{mission}/attend/", trinary=force)
        return mission

    def win(mission, winner, loser, *met):
        match = f"matches/{gm.post('matches/', mission=mission, trinaries=[winner, loser])['id']}/"
        gm.post(match + "toss/", dice={"first": 1})
        gm.post(match + "bid/", points=[f"1.{number}" for number in range(1, 6)])
        gm.post(match + "concede/")
        return gm.post(match + "result/", objectives=met)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert "By mission" in fellow.browser.get(f"/{home}standings/").text
        return len(made)

    overview = fellow.browser.get(f"/{home}").text
    assert "The GM picks the first mission" in overview
    assert "You have no force here" in overview
    win(call(wolves, falcons), wolves, falcons, hill)
    few = queries()
    assert "You pick the next mission" in owner.browser.get(f"/{home}").text
    assert fellow.get(home + "standings/")["picks_next"]["id"] == wolves
    assert "Hill" not in str(fellow.get(f"journal/?campaign={campaign['id']}"))

    late = fellow.post("trinaries/", campaign=campaign["id"], name="L", clan="Wolf", bv_spent=38000)["id"]
    second = call(wolves, falcons, late)
    win(second, falcons, wolves, hill, depot)
    secret = fellow.get(home + "standings/")
    assert [each["victory_points"] for each in secret["forces"]] == [7, 0, 0]
    assert (secret["under_way"]["id"], secret["picks_next"]) == (second, None)

    gm.post(f"missions/{second}/attend/", trinary=late, coming=False)
    final = fellow.get(home + "standings/")
    assert final["picks_next"]["id"] == falcons
    assert [
        (f["trinary"]["name"], f["rank"], f["victory_points"], f["played"], f["bids_won"]) for f in final["forces"]
    ] == [
        ("F", 1, 9, 2, 1),
        ("W", 2, 7, 2, 1),
        ("L", 3, 0, 0, 0),
    ]
    assert final["forces"][2]["games"] == [None, None]
    assert queries() == few
