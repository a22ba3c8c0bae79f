import pytest

from tests.support import stored_rows

HIT = {"attack": [6, 5]}


@pytest.fixture
def throw(fight, hero, grenade):
    """A micro grenade: 2X/8A."""
    return lambda target=None, **options: fight.act("shoot", hero, target, weapon=grenade["id"], **options)


def landed(gm, fight):
    return [(hit["target"], hit["ap"], hit["bd"]) for hit in gm.get(f"{fight.path}hits/")["results"]]


@pytest.mark.one_database
def test_a_blast_on_a_spot_strikes_all_in_reach_with_its_thrower(gm, fight, hero, guards, place, throw):
    place((hero, 0, 0), (guards[0], 7, 1), (guards[1], 10, 4), (guards[2], 15, 0))
    before = stored_rows()
    blast = throw(x_m=7, y_m=0, modifiers=[{"value": 9}], dice=HIT)
    assert landed(gm, fight) == [(guards[0]["id"], 1, 7), (guards[1]["id"], 0, 3), (hero["id"], 0, 1)]
    gm.undo(blast)
    assert stored_rows() == before


@pytest.mark.one_database
def test_without_positions_the_user_names_who_is_caught(gm, fight, foe, guards, throw):
    caught = {"guard 1": 2, guards[1]["id"]: 8}
    (warning,) = throw(foe, caught=caught, route="odds", status=200)["warnings"]
    assert warning["text"] == "A hit catches Guard 1 at 2 m."
    throw(foe, caught=caught, dice=HIT)
    assert landed(gm, fight) == [(foe["id"], 2, 8), (guards[0]["id"], 0, 6)]


@pytest.mark.one_database
def test_a_miss_scatters_by_its_margin(gm, fight, hero, foe, place, throw):
    place((hero, 0, 20), (foe, 0, 0))
    miss = throw(foe, range_m=2, dice={"attack": 3, "scatter": 1})
    assert (miss["text"], miss["success"]) == ("Mara Okonkwo misses Pirate", False)
    assert landed(gm, fight) == [(foe["id"], 0, 8 + miss["margin"])]


@pytest.mark.one_database
def test_a_miss_off_the_sketch_is_for_the_gm_to_place(gm, owner, fight, hero, foe, grenade, throw):
    assert throw(foe, by=owner, dice={"attack": 2})["lines"] == ["The GM says where it goes off."]
    fight.act("blast", hero, status=403, by=owner, caught={"Pirate": 3})
    fight.act("blast", hero, caught={"Pirate": 3})
    assert (landed(gm, fight), gm.get(f"gear/{grenade['id']}/")["quantity"]) == ([(foe["id"], 0, 5)], 2)


@pytest.mark.one_database
def test_splash_reaches_the_next_metre(gm, fight, hero, foe, guards, place):
    place((hero, 0, 0), (foe, 3, 0), (guards[0], 4, 0), (guards[1], 5, 0))
    fight.act("shoot", hero, foe, weapon=fight.give(hero, "Pump Shotgun", free=True)["id"], dice=HIT)
    assert landed(gm, fight) == [(foe["id"], 1, 6), (guards[0]["id"], 0, 5)]


@pytest.mark.one_database
def test_a_player_cannot_type_the_dice_of_those_caught(owner, hero, foe, place, throw):
    place((hero, 0, 0), (foe, 5, 0))
    assert "own attack dice" in str(throw(x_m=5, y_m=0, by=owner, status=403, dice=HIT | {"consciousness": 2}))


@pytest.mark.parametrize("kind", ["shoot", "suppress"])
def test_a_players_fire_strikes_the_hidden_and_reads_as_if_they_were_not_there(
    gm, owner, campaign, fight, hero, grenade, rifle, place, kind
):
    lurker = fight.add("Guard", hidden=True)
    aim = {"weapon": grenade["id"]} if kind == "shoot" else {"weapon": rifle["id"], "radius_m": 3}
    options = {"by": owner, "x_m": 10, "y_m": 0, "modifiers": [{"value": 30}], **aim}

    def as_the_player_sees_it(lurking_at):
        place((hero, 0, 0), (lurker, lurking_at, 0))
        odds = fight.odds(kind, hero, None, **options)
        reply = fight.act(kind, hero, dice=HIT, **options)
        entry = owner.get(f"journal/{reply['entry']}/")
        return (
            odds,
            reply | {"entry": None},
            {k: v for k, v in entry.items() if k not in ("id", "at", "number", "cursor")},
        )

    assert as_the_player_sees_it(90) == as_the_player_sees_it(11)
    told = gm.get(f"journal/?campaign={campaign['id']}")["results"][0]
    assert lurker["name"] in str(told)
