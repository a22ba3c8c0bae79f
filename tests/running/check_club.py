"""Two instances of two workers each, started at once on one empty database, and raced against each other."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, timedelta
from functools import partial
from http.client import HTTPConnection
from itertools import count
from random import Random

import pytest

from benchmarks.server import LOOPBACK, PASSWORD, WAIT_SECONDS, serving
from tests.combat.fights import ENDURED
from tests.running.test_serve import MUSTERBOOK, SERVE, finish

CLIENTS = 12
START = date(3067, 3, 1)
FORCES = """
from types import SimpleNamespace
from tests.campaigns.trinaries.forces import legal_force
for number in range(6):
    legal_force(SimpleNamespace(user=User.objects.get(username="gm")), {{"id": "{}"}}, f"Force {{number}}")
"""


class Club:
    """Sends each request to the other instance than the last, on a new connection."""

    def __init__(self, servers):
        self.servers, self.turn, self.statuses = servers, count(), []

    def call(self, token, method, path, key=None, /, **body):
        port = self.servers[next(self.turn) % 2].port
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Token {token}"} if token else {})
        with closing(HTTPConnection(LOOPBACK, port, timeout=WAIT_SECONDS)) as line:
            line.request(
                method, f"/api/v1/{path}", json.dumps(body), headers | ({"Idempotency-Key": key} if key else {})
            )
            reply = line.getresponse()
            content = json.loads(reply.read() or "null")
        self.statuses.append(reply.status)
        assert reply.status < 500, (path, content)
        return reply.status, content

    def must(self, token, method, path, /, **body):
        status, content = self.call(token, method, path, **body)
        assert status < 300, (path, content)
        return content

    def member(self, name, **invite):
        return self.must("", "POST", "accounts/", username=name, password=PASSWORD, **invite)["token"]


def at_once(jobs):
    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(lambda job: job(), jobs))


def accepted(replies):
    return [content for status, content in replies if status < 300]


@pytest.fixture
def club(tmp_path, environment, monkeypatch):
    monkeypatch.setattr("benchmarks.server.WAIT_SECONDS", 3 * WAIT_SECONDS)  # one waits for the other's migration
    with ExitStack() as stack:

        def start(name):
            (folder := tmp_path / name).mkdir()
            return stack.enter_context(serving(SERVE, folder, environment | {"MUSTERBOOK_OPEN_SIGNUP": "1"}))

        servers = at_once([partial(start, name) for name in "ab"])
        assert sum("Another instance is updating" in server.output() for server in servers) == 1
        yield (running := Club(servers))
        print(Counter(running.statuses))
        assert not [server.output() for server in servers if "Traceback" in server.output()]


class Table:
    """One campaign, with two GMs so that their own locks do not put the requests in order."""

    def __init__(self, club, environment):
        self.club, self.gm = club, club.member("gm")
        self.undone = []
        self.days = []  # that the steps which stand went to
        self.get, self.post = (partial(club.must, self.gm, method) for method in ("GET", "POST"))
        self.id = self.post("campaigns/", name="Grey Lancers", date=str(START))["id"]
        self.gms = [self.gm, club.member("second", invite=self.post("invites/", campaign=self.id, role="gm")["code"])]
        self.fight = self.post("encounters/", campaign=self.id, name="Depot")["id"]
        self.foes = [self.post("combatants/", encounter=self.fight, character=self.person(n)) for n in "ABCDEF"]
        self.buyers = [self.person(name) for name in "XY"]
        self.unit = self.post("units/", campaign=self.id, name="Lancers", treasury=1_000_000)["id"]
        self.post("personnel/", unit=self.unit, role="MechWarrior", name="Kai")
        done = finish([*MUSTERBOOK, "shell", "-c", FORCES.format(self.id)], environment)
        assert not done.returncode, done.stderr
        self.forces = [each["id"] for each in self.get("trinaries/")["results"]]
        track = self.post("tracks/", campaign=self.id, name="Raid", cost=50)["id"]
        mission = self.post("missions/", campaign=self.id, track=track)["id"]
        for force in self.forces:
            self.post(f"missions/{mission}/attend/", trinary=force)
        self.matches = [
            self.post("matches/", mission=mission, trinaries=self.forces[n : n + 2])["id"] for n in (0, 2, 4)
        ]
        for match in self.matches:
            self.post(f"matches/{match}/toss/", dice={"first": 3})

    def person(self, name):
        character = self.post("characters/", name=name, campaign=self.id, template="Hot Shot")["id"]
        self.post(f"characters/{character}/approve/")
        return character

    def send(self, number, path, key=None, /, **body):
        return self.club.call(self.gms[number % 2], "POST", path, key, **body)

    def several(self, times, path, /, **body):
        return accepted(at_once([partial(self.send, number, path, **body) for number in range(times)]))

    def stands(self, number, receipt):
        """Every third is undone, by both GMs at once. It stands if something later already rests on it."""
        undos = [] if number % 3 else self.several(2, f"journal/{receipt['entry']}/undo/")
        assert len(undos) <= 1
        self.undone += undos
        return not undos

    def hit(self, number):
        foe = self.foes[number % len(self.foes)]
        blow = {"type": "damage", "target": foe["id"], "bd": 1, "ap": 9, "damage_type": "B", "dice": ENDURED}
        (hit,) = accepted([self.send(number // 6, f"encounters/{self.fight}/actions/", **blow)])
        return {foe["character"]: hit["damage"] * self.stands(number // 2, hit)}

    def buy(self, number):
        """Sent twice at once with one key, as by a client that lost patience."""
        buyer = self.buyers[number // 2 % 2]
        first, second = at_once(
            [partial(self.send, number, "gear/", f"buy {number}", character=buyer, item="Knife")] * 2
        )
        assert (first[0], first) == (201, second)
        return {buyer: int(self.stands(number, first[1]))}

    def advance(self, number):
        """Both GMs press the button. One is too late, or both are if another step has overtaken them."""
        path = f"campaigns/{self.id}/"
        day = date.fromisoformat(self.get(path)["date"]) + timedelta(days=11)
        steps = [step for step in self.several(2, path + "advance/", to=str(day)) if step["entry"]]
        self.days += [day for step in steps if self.stands(number, step)]
        return {"steps": len(steps)}

    def bid(self, match):
        bids = self.several(4, f"matches/{match}/bid/", number=1, points=[f"1.{n}" for n in range(1, 6)])
        return {"bids": len(bids), "concessions": len(self.several(4, f"matches/{match}/concede/", number=2))}

    def ledger(self, path):
        lines = self.get(f"{path}?page_size=500")["results"][::-1]
        running = 0
        for line in lines:
            running += line["amount"]
            assert line["balance"] == pytest.approx(running, abs=0.001)
        return lines

    def items(self, character):
        return sum(each["quantity"] for each in self.get(f"gear/?character={character}&page_size=500")["results"])

    def purse(self, character):
        return self.ledger(f"characters/{character}/purse/")


def check_play(table):
    before = {buyer: table.purse(buyer) for buyer in table.buyers}
    owned = {buyer: table.items(buyer) for buyer in table.buyers}
    total = Counter()

    def race(*work):
        jobs = [partial(job, argument) for job, arguments in work for argument in arguments]
        Random(13).shuffle(jobs)
        for outcome in at_once(jobs):
            total.update(outcome)

    race((table.hit, range(42)), (table.buy, range(20)), (table.bid, table.matches))
    total.update(table.hit(0))  # nothing rests on this one, so one of its two undos must win
    for foe in table.foes:
        assert table.get(f"characters/{foe['character']}/sheet/")["condition"]["damage"] == total[foe["character"]] > 0
    # Only now, as time heals.
    race((table.advance, range(24)), (table.buy, range(20, 40)))
    total.update(table.advance(0))

    print(f"{total['steps']} calendar steps, {len(table.undone)} undos")
    assert len(table.undone) >= 2
    for buyer in table.buyers:
        lines = table.purse(buyer)
        assert len([line for line in lines[len(before[buyer]) :] if "Knife" in line["reason"]]) == total[buyer]
        assert table.get(f"characters/{buyer}/sheet/")["cbills"] == lines[-1]["balance"]
        assert table.items(buyer) - owned[buyer] == total[buyer]
    today = max(table.days)
    assert len(table.days) == len(set(table.days))
    assert table.get(f"campaigns/{table.id}/")["date"] == str(today)
    paid = [line for line in table.ledger(f"units/{table.unit}/ledger/") if line["category"] == "wages"]
    assert len(paid) == today.month - START.month > 0
    assert len({line["date"] for line in paid}) == len(paid)
    assert (total["bids"], total["concessions"]) == (3, 3)
    chests = [table.ledger(f"trinaries/{force}/ledger/") for force in table.forces]
    assert [line["amount"] for lines in chests for line in lines if "track cost" in line["reason"]] == [-50] * 3


def check_accounts(table, environment):
    club = table.club
    club.member("player", invite=table.get(f"campaigns/{table.id}/")["invite"])
    link = finish([*MUSTERBOOK, "reset-password", "player", "--link"], environment).stdout.splitlines()[1]
    reset = partial(club.call, "", "POST", "accounts/reset-password/", code=link, new_password=PASSWORD)
    assert len(accepted(at_once([reset] * 4))) == 1
    leaving = at_once([partial(table.send, number, "accounts/delete/", password=PASSWORD) for number in range(2)])
    assert sorted(status for status, _ in leaving) == [204, 409]


def test_everything_adds_up(club, environment):
    table = Table(club, environment)
    check_play(table)
    check_accounts(table, environment)


def test_check_deploy_is_clean(environment):
    documented = {"MUSTERBOOK_URL": "https://club.test", "MUSTERBOOK_PROXIES": "1"}
    done = finish([*MUSTERBOOK, "check", "--deploy", "--fail-level=WARNING"], environment | documented)
    assert done.returncode == 0, done.stderr
