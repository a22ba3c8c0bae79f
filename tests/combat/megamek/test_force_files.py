import random
import re
from dataclasses import replace

import pytest

from combat.designs.rules import refits
from combat.designs.rules.blueprint import Section
from combat.designs.rules.stock import STOCK
from combat.megamek.rules import mul
from combat.megamek.rules.damage import converted
from combat.megamek.rules.forces import Fate, Warrior
from core.errors import Invalid
from tests.combat.megamek.files import entity, force, read_design, read_force, upload

MARTEN = read_design().blueprint


def at(index, *inside, gone=False):
    return f'<location index="{index}" isDestroyed="{str(gone).lower()}">Name{"".join(inside)}</location>'


def left(points, kind=""):
    return f'<armor points="{points}"{kind and f" type={kind!r}"}/>'


def hit(index, holds="System"):
    return f'<slot index="{index}" type="{holds}" isHit="true"/>'


def condition(*locations, of=MARTEN):
    return converted(of, read_force(entity("".join(locations))).units[0].wear)


def losses(*locations, of=MARTEN):
    return {f"{loss} {key}": amount for (loss, key), amount in condition(*locations, of=of).losses.items()}


def test_a_force_gives_its_pilots_and_lists_what_is_no_machine():
    found = read_force(entity(), entity(chassis="MechWarrior", kind="Leg"), entity(chassis="Kite", kind="Aerodyne"))

    assert [unit.warrior for unit in found.units] == [Warrior("Ida Brandt", 3, 5, 2)]
    assert [each.name for each in found.skipped] == ["Ida Brandt", "Kite MRT-1"]


def test_an_after_battle_file_gives_each_unit_s_fate_and_the_first_of_a_crew():
    crew = '<entity chassis="Marten"><crew ejected="true"><crewMember name="Bo" hits="Dead"/></crew></entity>'
    text = f"<record><survivors>{entity()}</survivors><devastated>{crew}</devastated><kills><kill/></kills></record>"

    first, second = mul.read(upload(text)).units

    assert (first.fate, second.fate) == (Fate.SURVIVORS, Fate.DEVASTATED)
    assert second.warrior == Warrior("Bo", hits=6, ejected=True)
    assert converted(MARTEN, (), devastated=True).destroyed


def test_a_limb_loses_its_armor_and_structure_point_for_point():
    assert losses(at(0, left(3)), at(5, left("Destroyed"), left(4, "Internal")), at(6, gone=True)) == {
        "damage head": 6,
        "damage left_arm": 12,
        "damage right_leg": 20,
    }


def test_the_torso_loses_three_quarters_of_the_center_and_of_the_mean_of_the_sides():
    assert losses(at(1, left(6), left(3, "Rear")), at(2, left(2))) == {"damage torso": 9, "damage rear": 3}


def test_only_a_lost_center_torso_destroys_the_torso():
    stripped = at(1, left(0), left(0, "Rear"), left(1, "Internal"))

    assert not condition(stripped, at(2, gone=True), at(3, gone=True)).destroyed
    assert condition(at(1, gone=True)).destroyed


def test_a_lost_side_torso_wrecks_what_it_held():
    assert losses(at(2, gone=True)).keys() >= {f"critical right_torso.medium-laser.{n}" for n in (1, 2)}


def test_criticals_and_ammunition_find_their_parts():
    bins = '<slot index="1" type="IS Ammo SRM-4" shots="25"/><slot index="2" type="ISSRM4 Ammo" shots="19"/>'

    assert losses(
        at(1, hit(1), hit(5), hit(9)),
        at(2, hit(1, "Medium Laser"), hit(2, "Medium Laser")),
        at(3, bins),
        at(4, hit(4), hit(5, "PPC"), hit(7, "PPC")),
    ) == {
        "critical torso.engine": 2,
        "critical torso.gyro": 1,
        "critical right_torso.medium-laser.1": 1,
        "critical right_torso.medium-laser.2": 1,
        "shots left_torso.srm-4-ammunition.2": 6,
        "critical right_arm.hand_actuator": 1,
        "critical right_arm.ppc.1": 1,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (force(entity(chassis="")), "line 2: A unit lacks its “chassis”"),
        (force(entity(pilot='gunnery="good"')), "gunnery of this “pilot”, “good”"),
        (force(entity())[:-9], "cut short"),
        (force("<a>" * 60), "nested at most"),
        ('<!DOCTYPE unit [<!ENTITY a "b">]><unit/>', "document type"),
        (force(*['<entity chassis="A"/>'] * 2001), "at most 2,000 units"),
    ],
    ids=range(6),
)
def test_a_bad_force_is_refused_with_its_cause(text, cause):
    assert mul.recognises(upload(text))
    with pytest.raises(Invalid, match=cause):
        mul.read(upload(text))


def test_a_mangled_force_converts_within_bounds_or_is_refused():
    luck, read = random.Random(9), 0
    whole = force(entity(at(1, left(3), hit(4)) + at(4, left(2, "Internal"), hit(5, "PPC")) + at(0, hit(3))))
    values = ["", "-3", "0", "7", "8", "12", "99", "1e9", "N/A", "Destroyed", "true", "²", "System", "PPC"]
    for _ in range(300):
        text = re.sub('"[^"]*"', lambda old: f'"{luck.choice(values)}"' if luck.random() < 0.1 else old[0], whole)
        try:
            units = mul.read(upload(text)).units
        except Invalid:
            continue
        for unit in units:
            read += 1
            found = converted(MARTEN, unit.wear)
            assert all(0 < amount <= found.most(*name) for name, amount in found.losses.items())
    assert 0 < read < 300


@pytest.mark.parametrize(
    ("design", "locations", "expected"),
    [
        ("ditchwarden", [at(1, left(30)), at(4, left(0))], {"damage body": 6}),
        ("ditchwarden", [at(2, left(0), left(3, "Internal")), at(3, left(20))], {"damage tracks": 30}),
        ("ditchwarden", [at(5, gone=True)], {"damage turret": 37}),
        ("ditchwarden", [at(4, gone=True), at(1, left(30))], {"damage body": 41}),
        ("gadwall", [at(5, left(1)), at(2, left(0))], {"damage tracks": 10}),
        ("rifle-squad", [at(0, left(4, "Internal"))], {"damage squad": 3}),
        ("rifle-squad", [at(0, left(21, "Internal"))], {}),
        ("breacher-squad", [at(1, gone=True), at(2, left(3)), at(4, gone=True)], {"damage squad": 2}),
    ],
)
def test_vehicles_and_squads_have_locations_of_their_own(design, locations, expected):
    assert losses(*locations, of=STOCK[design].blueprint) == expected


def test_a_vehicle_s_ammunition_is_found_wherever_its_design_keeps_it():
    tank = refits.fitted(replace(STOCK["ditchwarden"].blueprint, fittings=()), "AC/10", Section.TURRET)

    lost = losses(at(0, '<slot index="1" type="IS Ammo AC/10" shots="4"/>'), at(5, hit(1, "Autocannon/10")), of=tank)

    assert lost == {"shots turret.ac-10-ammunition.1": 6, "critical turret.ac-10.1": 1}
