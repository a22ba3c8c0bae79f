import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import errors, named, rules_named

ZAP = "Electrical Discharge"


class Firefight:
    def __init__(self, gm, campaign):
        self.gm, self.id = gm, gm.post("battlelords/fights/", campaign=campaign["id"], name="Docks")["id"]
        self.path = f"battlelords/fights/{self.id}/"

    def seat(self, fighter, **how):
        seats = self.gm.post("battlelords/seats/", fight=self.id, fighter=fighter["id"], **how)["seats"]
        return f"battlelords/seats/{seats[0]['id']}/"

    def next(self, times=1, **dice):
        return [self.gm.post(f"{self.path}next/", dice=dice) for _ in range(times)][-1]

    def sheet(self, name):
        return self.gm.get(f"battlelords/fighters/{named(self.gm.get(self.path)['seats'], name)['fighter']}/")


@pytest.fixture
def fight(gm, campaign, enlist, owner):
    """Brakk, a player's, acts before a guard who is 20 m off. Both have yet to declare."""
    fight = Firefight(gm, campaign)
    fight.brakk = fight.seat(enlist(by=owner, weapons=["Savage-B", "Sword"], skills={"Projectile Weapons": 3}))
    figures = {"body_points": 40, "weapons": ["Sword"], "matrices": [ZAP], "energy_bracket": 1, "iq_modifier": 4}
    fight.template = enlist("Guard", **figures)
    fight.guard = fight.seat(fight.template, copies=1)
    fight.opening = fight.next(**{"Brakk": 2, "Guard 1": 7})
    return fight


def test_a_burst_locates_each_round_and_can_be_undone(gm, owner, fellow, fight):
    assert fight.opening["to_declare"] == [each["id"] for each in fight.opening["seats"]][::-1]
    fellow.post(f"{fight.brakk}declare/", 403)
    owner.post(f"{fight.brakk}declare/", 403, first={"type": "aim"}, second={"type": "burst"})
    owner.post(f"{fight.brakk}declare/", first={"type": "burst"})
    fight.next()
    assert owner.post(f"{fight.brakk}odds/", modifiers=["braced"])["checks"][0]["needs"] == 70 + 12 - 40 - 10 + 10
    assert "dice.rounds" in errors(owner.post(f"{fight.brakk}act/", 400, dice={"attack": 1, "rounds": 4}))
    dice = {"attack": 42, "rounds": 2, "damage": 3, "damage_2": [4, 4], "location": 20, "location_2": 90}
    shot = owner.post(f"{fight.brakk}act/", dice=dice, modifiers=["braced"])
    assert fight.sheet("Guard 1")["body_points_left"] == 29
    assert named(fight.sheet("Brakk")["weapons"], "Savage-B")["rounds"] == 12
    seen = str(owner.get(f"journal/{shot['entry']}/"))
    assert "chest" in seen
    assert "right leg" in seen
    assert "8 damage rolled" in seen
    assert "of 40" not in seen
    owner.post(f"{fight.brakk}act/", 409)
    owner.undo(shot)
    assert fight.sheet("Guard 1")["body_points_left"] == 40
    assert len(gm.get(fight.path)["due"]) == 1
    owner.post(f"{fight.brakk}act/", dice={"attack": 90}, modifiers=["braced"])
    fight.next()
    assert 'value="Braced" checked' in owner.browser.get(f"/{fight.path}").text


def test_only_a_gm_changes_a_declaration_in_the_action_phase(gm, owner, fight):
    owner.post(f"{fight.brakk}declare/", first={"type": "automatic"})
    before = fight.next()
    owner.post(f"{fight.brakk}declare/", 403, first={"type": "reload"})
    owner.post(f"{fight.brakk}drop/")
    gm.post(f"{fight.path}next/", 409, moment=before["moment"])
    assert rules_named(gm.post(f"{fight.brakk}declare/", first={"type": "shot"})) == ["Declaration"]


def test_a_malfunction_stops_the_gun_until_it_is_cleared(gm, fight):
    gm.post(f"{fight.brakk}declare/", first={"type": "shot"}, second={"type": "reload"})
    fight.next()
    gm.post(f"{fight.brakk}act/", modifier=100, dice={"attack": 99, "malfunction": 60})
    assert named(fight.sheet("Brakk")["weapons"], "Savage-B")["fault"] == "Jammed"
    fight.next(2)
    gun = named(fight.sheet("Brakk")["weapons"], "Savage-B")
    assert (gun["fault"], gun["rounds"], fight.sheet("Guard 1")["body_points_left"]) == ("", 15, 40)


def test_a_move_closes_the_range_and_repeats_until_told_otherwise(gm, fight):
    gm.post(f"{fight.guard}declare/", first={"type": "full_move"})
    assert named(fight.next(6)["seats"], "Guard 1")["position_m"] == 2
    assert named(fight.next(3)["seats"], "Guard 1")["position_m"] == 1


def test_a_parry_lowers_the_chance_and_fists_do_temporary_damage(gm, owner, fight):
    gm.patch(fight.guard, position_m=1)
    gm.post(f"{fight.guard}declare/", first={"type": "parry"})
    gm.post(f"{fight.brakk}declare/", first={"type": "hand_attack", "weapon": "Unarmed"})
    fight.next(2)
    assert gm.post(f"{fight.brakk}odds/")["checks"][0]["needs"] == 50 - 45
    (seen,) = owner.post(f"{fight.brakk}odds/")["checks"]
    assert (seen["label"], seen["needs"]) == ("Unarmed, before the parry", 50)
    gm.post(f"{fight.brakk}act/", dice={"attack": 5, "damage": 4})
    assert fight.sheet("Guard 1")["temporary_damage"] == 4


@pytest.mark.parametrize(("void", "left"), [(50, 20), (51, 15)])
def test_a_shot_may_void_a_matrix_whose_power_is_spent_either_way(gm, fight, void, left):
    gm.post(f"{fight.guard}declare/", first={"type": "matrix", "boost": 1})
    gm.post(f"{fight.brakk}declare/", first={"type": "shot"})
    fight.next()
    gm.post(f"{fight.brakk}act/", dice={"attack": 1, "damage": 2, "void": void})
    if fight.next(2)["due"]:
        gm.post(f"{fight.guard}act/", dice={"survival": 90, "damage": 3})
    assert (fight.sheet("Brakk")["body_points_left"], fight.sheet("Guard 1")["power_points_left"]) == (left, 3)


@pytest.mark.one_database
def test_a_slow_matrix_runs_into_the_next_round_where_a_blow_voids_it(gm, fight):
    (matrix,) = fight.sheet("Guard 1")["matrices"]
    gm.patch(f"battlelords/carried-matrices/{matrix['id']}/", generation_time=5)
    gm.patch(fight.guard, position_m=1)
    gm.post(f"{fight.guard}declare/", first={"type": "matrix"})
    second_round = fight.next(4)
    assert second_round["to_declare"] == [named(second_round["seats"], "Brakk")["id"]]
    gm.post(f"{fight.brakk}declare/", first={"type": "hand_attack"})
    fight.next(2)
    gm.post(f"{fight.brakk}act/", dice={"attack": 1, "damage": 2})
    assert fight.next()["due"] == []
    assert fight.sheet("Guard 1")["power_points_left"] == 4


@pytest.mark.one_database
def test_a_second_hit_on_a_critical_is_one_too_and_an_injection_heals(gm, owner, enlist, fight):
    sniper = fight.seat(enlist("Sniper", weapons=["Savage-B"], hidden=True))
    gm.post(f"{sniper}declare/", first={"type": "burst"})
    owner.post(f"{fight.brakk}declare/", first={"type": "other"}, second={"type": "injection"})
    fight.next()
    located = {"location": 20, "location_2": 20, "system_shock": 1, "system_shock_2": 1}
    gm.post(f"{sniper}act/", dice={"attack": 1, "rounds": 2, "damage": 8, "damage_2": 2} | located)
    assert len(fight.sheet("Brakk")["criticals"]) == 2
    fight.next(2)
    owner.post(f"{fight.brakk}act/", dice={"healing": 6})
    assert fight.sheet("Brakk")["body_points_left"] == 16
    page = owner.browser.get(f"/{fight.path}").text
    assert "takes a critical hit" in page
    lists = [owner.get(path) for path in (fight.path, "battlelords/seats/", "journal/")]
    assert "Sniper" not in page + str(lists)
    owner.get(sniper, 404)
    fight.seat(fight.template, copies=1, hidden=True)
    revealed = gm.patch(f"battlelords/fighters/{fight.sheet('Guard (hidden 1)')['id']}/", hidden=False)
    assert revealed["name"] == "Guard 2"


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_fighters(gm, owner, fight):
    def counts():
        for person in (gm, owner):
            for path in (f"/{fight.path}", f"/api/v1/{fight.path}"):
                client = person.client if "api" in path else person.browser
                with CaptureQueriesContext(connection) as queries:
                    assert client.get(path).status_code == 200
                yield len(queries)

    gm.post(f"{fight.guard}declare/", first={"type": "hand_attack"})
    few = list(counts())
    gm.post(f"{fight.seat(fight.template, copies=20)}declare/", first={"type": "hand_attack"}, whole_side=True)
    assert len(gm.get(fight.path)["to_declare"]) == 1
    assert list(counts()) == few
    assert (
        "200"
        in errors(gm.post("battlelords/seats/", 400, fight=fight.id, fighter=fight.template["id"], copies=179))[
            "copies"
        ]
    )


@pytest.mark.one_database
def test_with_the_game_off_a_fight_is_not_there(gm, house, fight):
    house(battlelords=False)
    assert gm.browser.get(f"/{fight.path}").status_code == 404
    assert gm.get("battlelords/fights/")["results"] == gm.get("battlelords/seats/")["results"] == []
    gm.post(f"{fight.path}next/", 409)
