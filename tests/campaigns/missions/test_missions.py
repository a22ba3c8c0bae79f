import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.missions import selectors
from campaigns.trinaries import warchest
from campaigns.trinaries.models import Trinary
from core.journal.change import changing
from core.ledger.models import Category, Line
from tests.campaigns.trinaries.forces import legal_force
from tests.support import errors, in_threads, rules_named, stored_rows

SECRET = 7391
OPENING = 664


def stars(*numbers):
    return [f"{star}.{point}" for star in numbers for point in range(1, 6)]


def refusal(reply):
    return " ".join(errors(reply).values())


class Night:
    """The owner's Wolves and the fellow's Falcons, at one table in that order."""

    def __init__(self, gm, owner, fellow, campaign):
        self.gm, self.campaign = gm, campaign
        self.wolves, self.falcons = legal_force(owner, campaign, "Wolves"), legal_force(fellow, campaign, "Falcons")
        aims = [{"name": "Hill", "reward": 200, "victory_points": SECRET}, {"name": "Depot", "reward": 75}]
        self.track = gm.post("tracks/", campaign=campaign["id"], name="Raid", cost=50, objectives=aims)
        self.mission = gm.post("missions/", campaign=campaign["id"], track=self.track["id"])["id"]
        self.attend(owner, self.wolves)
        self.attend(fellow, self.falcons)
        seated = [self.wolves.trinary.pk, self.falcons.trinary.pk]
        self.match = gm.post("matches/", mission=self.mission, trinaries=seated)["id"]

    def attend(self, person, force, status=200, **body):
        return person.post(f"missions/{self.mission}/attend/", status, trinary=force.trinary.pk, **body)

    def latecomer(self, name):
        self.attend(self.gm, force := legal_force(self.gm, self.campaign, name))
        return force

    def do(self, person, verb, status=200, **body):
        return person.post(f"matches/{self.match}/{verb}/", status, **body)

    def start(self):
        self.do(self.gm, "toss", dice={"first": 3})

    def page(self, person, query=""):
        return person.browser.get(f"/matches/{self.match}/{query}").text

    def changing(self):
        return changing(self.gm.user, self.wolves.trinary.campaign_id)

    def leave(self, force, points):
        with self.changing() as change:
            warchest.post(change, force.trinary, [(points - warchest.balance(force.trinary), "Spent", Category.OTHER)])
            change.announce("Spent")


@pytest.fixture
def night(gm, owner, fellow, campaign):
    return Night(gm, owner, fellow, campaign)


def ledger(force):
    lines = Line.objects.filter(account=force.trinary.account_id, reason__startswith="Raid").order_by("number")
    return [line.amount // 100 for line in lines]


def test_a_night_from_the_first_bid_to_the_next_pick(night, gm, owner, fellow, campaign):
    night.do(owner, "agree", trinary=night.wolves.trinary.pk, withholding=True)
    night.do(owner, "agree", 403, trinary=night.falcons.trinary.pk, withholding=True)
    night.do(fellow, "agree", trinary=night.falcons.trinary.pk, withholding=True)
    night.start()
    assert "Taking turns" in refusal(night.do(fellow, "concede", 409))
    owner.undo(night.do(owner, "bid", points=stars(1)))
    night.do(owner, "bid", points=stars(2, 3))
    night.do(fellow, "agree", 409, trinary=night.falcons.trinary.pk, withholding=False)
    assert "Bids only go down" in refusal(night.do(fellow, "bid", 400, points=stars(1, 2)))
    night.do(fellow, "bid", points=[*stars(1), "2.1"])
    assert owner.get(f"matches/{night.match}/options/")["to_beat"] == "6 Points"
    assert rules_named(night.do(owner, "bid", points=[*stars(2), "3.1"], withheld=["3.1"])) == ["Avatar"]
    conceded = night.do(fellow, "concede")
    assert conceded["winner"] == str(night.wolves.trinary.pk)
    fellow.undo(conceded, 403)
    night.do(fellow, "recall", 403)
    owner.undo(night.do(owner, "recall"), 403)
    night.do(owner, "recall", 409)
    fielded = selectors.winning_bid(selectors.MATCHES.get())
    assert (len(fielded.bid), len(fielded.reinforcements), len(fielded.withheld)) == (6, 4, 1)
    assert night.page(gm).count("Called in") == 4

    before, met = stored_rows(), [aim["id"] for aim in night.track["objectives"]]
    night.do(owner, "result", 403, objectives=met)
    gm.undo(night.do(gm, "result", objectives=met))
    assert stored_rows() == before
    night.do(gm, "result", objectives=met, margin=2)
    night.do(gm, "result", 409, objectives=met)
    assert (ledger(night.wolves), ledger(night.falcons)) == ([-50, -100, 200, 75, 45], [120])
    assert [force.games for force in Trinary.objects.all()] == [1, 1]
    assert f"/trinaries/{night.wolves.trinary.pk}/after-battle/" in night.page(owner)

    pick = {"campaign": campaign["id"], "track": night.track["id"]}
    fellow.post("missions/", 403, **pick)
    owner.post("missions/", **pick)
    owner.post("missions/", 403, **pick)


@pytest.mark.one_database
def test_victory_points_are_secret_until_every_table_has_finished(night, gm, owner, fellow, campaign):
    def shown():
        api = [owner.call("GET", f"{path}/") for path in ("tracks", "objectives", "missions", "matches", "journal")]
        paths = (f"tracks/{night.track['id']}", f"missions/{night.mission}", f"matches/{night.match}")
        pages = [owner.browser.get(f"/{path}/") for path in (*paths, f"campaigns/{campaign['id']}/missions")]
        assert {reply.status_code for reply in api + pages} == {200}
        return [bool(re.search(rf"[ :>]({SECRET}|{SECRET:,})\b", reply.text)) for reply in api + pages]

    night.attend(fellow, late := legal_force(fellow, campaign, "Adders"))
    night.start()
    night.do(owner, "bid", points=stars(1))
    night.do(fellow, "concede")
    night.do(gm, "result", objectives=[night.track["objectives"][0]["id"]])
    assert not any(shown())
    assert not selectors.results(campaign["id"])
    left = night.attend(fellow, late, coming=False)
    assert left["over"]
    fellow.undo(left, 403)
    assert shown() == [True, True, True, True, False, True, True, True, False]


def test_a_force_that_cannot_pay_must_concede_and_nobody_is_told_early(night, gm, owner, fellow):
    night.leave(night.falcons, 49)
    night.start()
    assert not any("must concede" in night.page(person) for person in (owner, fellow))
    night.do(owner, "bid", points=stars(1, 2))
    assert ["must concede" in night.page(person) for person in (owner, fellow)] == [False, True]
    assert "Track cost" in refusal(night.do(fellow, "bid", 409, points=stars(1), overspend=True))
    night.do(gm, "bid", 409, points=stars(1))
    assert rules_named(night.do(gm, "bid", points=stars(1), overspend=True)) == ["Track cost"]
    night.do(owner, "concede")
    assert warchest.balance(night.falcons.trinary) == -1


def test_a_bid_does_not_win_if_the_track_cost_has_been_spent_since(night, gm, owner, fellow):
    night.start()
    night.do(owner, "bid", points=stars(1))
    night.leave(night.wolves, 0)
    assert night.do(fellow, "concede")["turn"] == str(night.wolves.trinary.pk)
    with night.changing() as change:
        change.update(night.wolves.avatar, archived=True)
        change.announce("The Avatar dies")
    night.do(owner, "concede")
    assert [seat["logistics"] for seat in night.do(gm, "result")["seats"]] == [0, 120]
    assert gm.get(f"missions/{night.mission}/")["chooser"] is None


@pytest.mark.one_database
def test_an_avatar_who_falls_in_the_battle_still_earns_its_whole_bonus(night, gm, owner, fellow):
    night.start()
    night.do(owner, "bid", points=stars(1))
    night.do(fellow, "concede")
    with night.changing() as change:
        change.update(night.wolves.elements[0], wear=4, crew_dead=1)
        change.update(night.wolves.avatar, archived=True, died_at_game=1)
        change.announce("The Avatar falls")
    assert night.do(gm, "result")["seats"][0]["logistics"] == 60


def test_late_changes_redraw_only_tables_without_a_bid(night, gm, owner, fellow, house):
    def sizes():
        return sorted(len(match["seats"]) for match in gm.post(f"missions/{night.mission}/pair/")["matches"])

    night.attend(owner, night.falcons, 403, coming=False)
    third = night.latecomer("Adders")
    assert sizes() == [3]
    assert len(night.attend(gm, third, coming=False)["waiting"]) == 2
    house(odd_one_out="alone")
    night.attend(gm, third)
    assert sizes() == [1, 2]
    night.match = gm.get("matches/")["results"][-1]["id"]
    assert night.do(gm, "bid", points=stars(1))["stage"] == "battle"
    night.latecomer("Vipers")
    assert sizes() == [1, 1, 2]
    gm.delete(f"matches/{night.match}/", 409)


@pytest.mark.one_database
def test_the_page_offers_only_legal_steps(night, gm, owner, fellow):
    def steps(page):
        return {
            label: html.unescape(query) for query, label in re.findall(r'href="(\?turn[^"]*)".*?Point (\d\.\d)<', page)
        }

    with night.changing() as change:
        change.update(night.wolves.elements[1], wear=4)
        change.update(night.wolves.elements[2], sold_at_game=0)
        change.announce("Losses")
    night.start()
    assert "Only what can fight: Points 1.2 and 1.3" in refusal(night.do(owner, "bid", 400, points=stars(1)))
    assert not steps(night.page(fellow))
    opening = steps(night.page(owner))
    assert list(opening) == ["1.1", "1.4", "1.5", *stars(2, 3)]
    page = night.page(owner, opening["3.5"])
    assert list(steps(page)) == stars(3)
    form = {"points": re.findall(r'name="points" value="(.*?)"', page), "number": 1}
    assert owner.submit(f"/matches/{night.match}/bid/", form).status_code == 204
    assert "To beat: <b>12 Points" in night.page(fellow)


@pytest.mark.one_database
def test_queries_do_not_grow_with_players_bids_or_missions(night, gm, campaign):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for url in (
                f"/matches/{night.match}/",
                f"/missions/{night.mission}/",
                f"/campaigns/{campaign['id']}/missions/",
            ):
                assert gm.browser.get(url).status_code == 200
        return len(made)

    night.start()
    night.do(gm, "bid", points=stars(1, 2, 3))
    queries()
    few = queries()
    night.do(gm, "bid", points=stars(1, 2))
    night.do(gm, "bid", points=stars(1))
    night.latecomer("Adders")
    gm.post(f"missions/{night.mission}/pair/")
    assert rules_named(gm.post("missions/", campaign=campaign["id"], track=night.track["id"])) == ["Next mission"]
    assert queries() == few


@pytest.mark.django_db(transaction=True)
def test_bids_made_at_once_resolve_to_one_order(night, gm):
    night.start()
    body = {"points": stars(1), "trinary": night.wolves.trinary.pk}
    statuses = in_threads(3, lambda: gm.call("POST", f"matches/{night.match}/bid/", body).status_code)
    assert sorted(statuses) == [200, 409, 409]
    statuses = in_threads(3, lambda: gm.call("POST", f"matches/{night.match}/concede/", {"number": 2}).status_code)
    assert sorted(statuses) == [200, 409, 409]
    assert warchest.balance(night.wolves.trinary) == OPENING - 50
