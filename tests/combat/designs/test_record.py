from dataclasses import astuple, replace

import pytest

from combat.designs.rules.blueprint import Blueprint, Layout, Section
from combat.designs.rules.record import plates, size_of
from tests.combat.designs.panther import PANTHER


def record(blueprint):
    return {location: astuple(plate) for location, plate in plates(blueprint).items()}


def test_the_panther_converts_as_printed():
    assert PANTHER.armor_total == 104
    assert record(PANTHER) == {
        "head": (12, 1),
        "torso": (32, 3),
        "rear": (16, 2),
        "left_arm": (16, 2),
        "right_arm": (16, 2),
        "left_leg": (20, 2),
        "right_leg": (20, 2),
    }


def test_a_quads_front_limbs_are_legs():
    assert record(replace(PANTHER, layout=Layout.QUAD, tons=55))["left_arm"] == (23, 3)


def test_a_vehicle_without_a_turret_has_no_such_location():
    carrier = Blueprint("Carrier", "", Layout.TRACKED, 55, 3, {Section.BODY: 40, Section.TRACKS: 20})
    assert record(carrier) == {"body": (40, 4), "tracks": (20, 3)}


@pytest.mark.parametrize(
    ("tons", "size"), [(20, "medium"), (40, "medium"), (45, "big"), (60, "big"), (65, "huge"), (85, "gargantuan")]
)
def test_a_mechs_size_goes_by_its_tonnage(tons, size):
    assert size_of(replace(PANTHER, tons=tons)) == size
