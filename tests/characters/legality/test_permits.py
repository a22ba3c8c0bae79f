def holdings(person, character):
    rows = person.get(f"characters/{character['id']}/legality/")["holdings"]
    return {each["name"]: (each["legality"], each["lawfulness"]) for each in rows}


def test_both_sorts_of_vehicle_answer_to_permits_and_local_law(gm, owner, fellow, campaign, mara):
    buggy = gm.post("gear/", character=mara["id"], item="Dune Buggy", free=True, equipped=True)
    outfit = {"parts": ["heavy-weapon"], "weapons_kg": 500}
    gm.post("vehicles/", character=mara["id"], name="Digger", type="IndustrialMech", weight="light", **outfit)
    assert (buggy["kind"], buggy["equipped"], buggy["mass_kg"]) == ("vehicle", False, 0)
    assert holdings(owner, mara) == {"Digger": ("D", "needs a permit"), "Dune Buggy": ("E", "needs a permit")}

    permit = owner.post("permits/", character=mara["id"], issuer="Militia", legality="D")
    assert [each["kind"] for each in permit["warnings"]] == ["breach"]
    assert fellow.get("permits/")["results"] == []

    law = {"campaign": campaign["id"], "place": "Antallos", "covers": "dune buggy", "legality": "A"}
    owner.post("laws/", 403, **law)
    made = gm.post("laws/", **law)
    assert holdings(owner, mara) == {"Digger": ("D", "permit held"), "Dune Buggy": ("A", "no permit needed")}

    gm.patch(f"laws/{made['id']}/", in_force=False)
    assert holdings(owner, mara)["Dune Buggy"] == ("E", "needs a permit")
    assert owner.get("laws/")["results"] == []


def test_an_expired_permit_covers_nothing(gm, mara):
    gm.post("gear/", character=mara["id"], item="Grenade Launcher", free=True)
    gm.post("permits/", character=mara["id"], issuer="Militia", legality="E", expires_on="28 February 3067")

    assert holdings(gm, mara) == {"Grenade Launcher": ("D", "needs a permit")}
