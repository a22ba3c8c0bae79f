import datetime

import pytest

from characters.assets.rules.book import MACHINES
from characters.gear.rules.book import ITEMS
from characters.gear.rules.laws import Law
from characters.gear.rules.ratings import Here
from characters.gear.rules.realms import TERRITORIES
from characters.legality.rules.vehicles import PARTS, UNITS, FireControl, Outfit, outfit_of
from characters.legality.rules.verdicts import Jurisdiction, Lawfulness, Licence

VEHICLES = [item for item in ITEMS if item.vehicle]
HEAVY = (PARTS["heavy-weapon"],)


def judged(name, **jurisdiction):
    return Jurisdiction(**jurisdiction).on_item(None, ITEMS.find(name), ITEMS)


def test_the_catalogue_has_the_fifteen_vehicles_and_knows_all_that_they_carry():
    assert len(VEHICLES) == 15
    for item in VEHICLES:
        outfit = outfit_of(item.vehicle, ITEMS)
        assert (item.kind, outfit.unit.key) == ("vehicle", item.vehicle.unit)
        assert (len(outfit.parts), len(outfit.weapons)) == (len(item.vehicle.parts), len(item.vehicle.weapons))


def test_every_type_of_machine_has_a_legality():
    assert [UNITS[each.key].legality for each in MACHINES] == list("ECEEEEE")


@pytest.mark.parametrize(
    ("outfit", "legality"),
    [
        ({}, "C"),
        ({"parts": (PARTS["fusion-engine"], PARTS["armored-chassis"])}, "D"),
        ({"parts": (PARTS["concealed-weapon"],)}, "F"),
        ({"fire_control": FireControl.BASIC}, "D"),
        ({"fire_control": FireControl.ADVANCED}, "E"),
        ({"parts": HEAVY}, "E"),
        ({"parts": HEAVY, "weapons_kg": 1000}, "D"),
        ({"parts": HEAVY, "weapons_kg": 1001}, "E"),
        ({"parts": HEAVY, "weapons_kg": 500, "fire_control": FireControl.ADVANCED}, "E"),
        ({"parts": HEAVY, "weapons_kg": 7000, "fire_control": FireControl.ADVANCED, "defensive": True}, "D"),
        ({"weapons": (ITEMS["auto-pistol"],)}, "D"),
        ({"weapons": (ITEMS["mauser-iic-ias"],), "defensive": True}, "F"),
    ],
)
def test_the_highest_letter_counts(outfit, legality):
    assert Outfit(UNITS["industrialmech"], **outfit).legality == legality


def test_a_listed_vehicle_keeps_its_own_rating_and_shows_the_tables_too():
    verdict = judged("Assuan Armored Bike")

    assert verdict.legality == "D"
    assert ("Advanced fire control", "E") in [(each.reason, each.legality) for each in verdict.working]
    assert judged("Eagre Firefighting ATV").legality == "A"


def test_an_import_is_a_letter_higher():
    abroad = Here(realm=next(each for each in TERRITORIES if not each.makes(("CC",))))

    assert judged("Assuan Armored Bike", here=abroad).legality == "E"


@pytest.mark.parametrize(
    ("item", "permit", "lawfulness"),
    [
        ("Auto-Pistol", None, Lawfulness.FREE),
        ("Grenade Launcher", None, Lawfulness.UNPERMITTED),
        ("Grenade Launcher", Licence("Militia", "D"), Lawfulness.PERMITTED),
        ("Dune Buggy", Licence("Militia", "D"), Lawfulness.UNPERMITTED),
        ("Dune Buggy", Licence("Militia", "E", "Weapons"), Lawfulness.UNPERMITTED),
        ("Dune Buggy", Licence("Militia", "E", "vehicles"), Lawfulness.PERMITTED),
        ("Mauser IIC IAS", Licence("Militia", "E"), Lawfulness.BANNED),
    ],
)
def test_d_and_e_take_a_permit_that_covers_them(item, permit, lawfulness):
    assert judged(item, permits=[permit] if permit else []).lawfulness is lawfulness


def test_a_permit_holds_on_its_last_day():
    day = datetime.date(3067, 3, 1)
    permit = Licence("Militia", "E", expires_on=day)

    assert (permit.expired(day), permit.expired(day + datetime.timedelta(1))) == (False, True)


def test_the_narrowest_law_overrides_a_rating_either_way():
    laws = [Law("El Dorado", "Weapons", "F"), Law("The wilds", "Grenade Launcher", "B")]

    assert [judged(name, laws=laws).legality for name in ("Knife", "Grenade Launcher", "Hoverpod")] == list("FBB")
