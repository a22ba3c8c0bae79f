import pytest

from tests.combat.fights import ENDURED, picked
from tests.support import errors, rules_named, stored_rows

MISS = {"attack": [1, 2]}


def terms(reply):
    return {each["label"]: each["value"] for each in reply["modifiers"] if each["value"]}


def loaded(gm, weapon):
    return gm.get(f"gear/{weapon['id']}/")["loaded"]


@pytest.mark.one_database
def test_range_and_cover_come_from_the_sketch_or_else_the_last_attack(fight, hero, foe, guards, place):
    fight.act("shoot", hero, foe, range_m=30, cover="light", dice=MISS)
    assert {"Long range", "Light cover"} <= set(terms(fight.odds("shoot", hero, foe)))
    assert "Light cover" not in terms(fight.odds("shoot", hero, guards[0]))
    place((hero, 0, 0))
    place((foe, 6, 8), cover="heavy")
    assert {"Medium range", "Heavy cover"} <= set(terms(fight.odds("shoot", hero, foe)))


@pytest.mark.one_database
def test_evident_situations_count_once_and_can_be_waived(fight, hero, foe, guards, place):
    fight.edit(guards[0], side="Lancers")
    fight.line_up(hero, foe, *guards)
    place((hero, 0, 0), (foe, 4, 0), (guards[0], 5, 0), (guards[1], 0, 1))
    fight.act("shoot", hero, guards[2], dice=MISS)
    evident = ["second-target", "friend-in-melee", "engaged"]
    found = [
        fight.odds("shoot", hero, foe, **more)["modifier"]
        for more in ({}, {"situations": evident}, {"waived": evident})
    ]
    assert found == [-2, -2, 3]
    fight.edit(guards[1], hidden=True)
    fight.line_up(hero, foe, *guards)
    assert fight.odds("shoot", hero, foe)["modifier"] == 1


@pytest.mark.one_database
def test_a_burst_spends_its_rounds(gm, fight, hero, foe, rifle):
    shot = fight.act("shoot", hero, foe, weapon=rifle["id"], shots=5, dice={"attack": 8, **ENDURED})
    assert picked(shot, "text", "margin", "damage") == ("With a burst of 5, Mara Okonkwo hits Pirate", 3, 6)
    assert loaded(gm, rifle) == 25


def test_snap_shots_land_one_by_one_and_undo_together(gm, fight, hero, foe, pistol):
    odds, before = fight.odds("snap_shots", hero, foe, shots=2), stored_rows()
    assert odds["chance"] == pytest.approx(21 / 36 + 14 / 36 * 21 / 36)
    assert rules_named(odds) == ["Odds"]
    volley = fight.act("snap_shots", hero, foe, dice={"attack": 7, "attack_2": 6, "attack_3": 8, **ENDURED})
    assert picked(volley, "text", "damage", "fatigue") == ("With 2 of 3 snap shots, Mara Okonkwo hits Pirate", 4, 2)
    assert loaded(gm, pistol) == 7
    gm.undo(volley)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_jam_ends_a_volley_and_lasts_until_it_is_cleared(gm, owner, fight, hero, foe, pistol):
    fight.act("snap_shots", hero, foe, by=owner, dice={"attack": 3, "attack_2": 2})
    assert (loaded(gm, pistol), fight.row(hero)["states"]) == (8, ["Weapon jammed"])
    assert "jammed" in errors(fight.act("shoot", hero, foe, 409, by=owner))[None]
    assert [fight.act("clear_jam", hero, by=owner, dice={"check": n})["success"] for n in (4, 5)] == [False, True]
    assert fight.row(hero)["states"] == []
    fight.act("clear_jam", hero, status=409)


@pytest.mark.one_database
def test_suppression_rolls_at_each_target_for_a_complex_action(gm, fight, hero, foe, guards, rifle):
    fight.line_up(hero, foe, *guards)
    dice = {"attack": 3, "attack_2": 7, **ENDURED}
    fire = fight.act("suppress", hero, weapon=rifle["id"], targets=[guards[0]["id"], foe["id"]], dice=dice)
    assert [roll["label"] for roll in fire["rolls"][:2]] == ["Small Arms at Guard 1", "Small Arms at Pirate"]
    assert (fire["success"], fight.condition(foe)["damage"], loaded(gm, rifle)) == (True, 3, 15)
    assert "Actions" in rules_named(fight.odds("shoot", hero, foe))


@pytest.mark.one_database
def test_careful_aim_builds_on_one_target_and_is_lost_by_firing_or_being_hit(owner, fight, hero, foe, guards):
    aims = [fight.act("aim", hero, target, by=owner) for target in (guards[0], foe, foe, foe)]
    assert [rules_named(aim) for aim in aims[-2:]] == [[], ["Careful Aim"]]
    assert terms(fight.act("shoot", hero, foe, by=owner, dice=MISS))["Careful Aim"] == 2  # she is Impatient
    assert fight.row(hero)["states"] == []
    fight.act("shoot", hero, foe, 403, by=owner, aim=3)
    fight.act("aim", hero, foe)
    fight.act("shoot", guards[0], hero, dice={"attack": 11, **ENDURED})
    assert "Careful Aim +1" not in fight.row(hero)["states"]


@pytest.mark.one_database
def test_a_flamer_sets_its_victim_burning_until_it_is_put_out(owner, fight, hero, foe, place):
    fight.give(foe, "Flamer Pistol", free=True)
    fight.line_up(foe, hero)
    hit = fight.act("shoot", foe, hero, dice={"attack": 5, **ENDURED})
    fight.next()
    fight.next(dice={f"{hero['id']}: {name}": faces for name, faces in ENDURED.items()})
    assert fight.condition(hero)["damage"] == hit["damage"] + 2
    assert "Has fired" not in fight.row(foe)["states"]
    fight.act("put_out", foe, hero, 403, by=owner)
    place((hero, 0, 0), (foe, 5, 0))
    assert "Range" in rules_named(fight.act("put_out", foe, hero))
    assert "Burning" not in fight.row(hero)["states"]
    fight.act("put_out", foe, status=409)


def test_bad_input_names_its_field_and_saves_nothing(fight, hero, foe, rifle, grenade):
    gun, bomb = {"weapon": rifle["id"]}, {"weapon": grenade["id"]}
    cases = [
        ("shots", "shoot", foe, {"shots": 0}),
        ("shots", "snap_shots", foe, {"shots": 31}),
        ("sight", "shoot", foe, {"sight": "psychic"}),
        ("target", "shoot", None, bomb),
        ("y_m", "shoot", None, bomb | {"x_m": 3}),
        ("x_m", "shoot", None, gun | {"x_m": 3, "y_m": 3}),
        ("caught.Nobody", "shoot", foe, bomb | {"caught": {"Nobody": 1}}),
        ("caught.Pirate", "shoot", foe, bomb | {"caught": {"Pirate": -1}}),
        ("target", "suppress", None, gun),
        ("targets", "suppress", foe, gun | {"targets": [hero["id"]]}),
        ("radius_m", "suppress", foe, gun | {"radius_m": 3}),
        ("weapon", "blast", foe, gun),
        ("target", "aim", hero, {}),
    ]
    before = stored_rows()
    for field, kind, target, options in cases:
        assert list(errors(fight.act(kind, hero, target, 400, **options))) == [field]
    assert stored_rows() == before
