from dataclasses import replace

import pytest

from characters.affiliations.rules import AFFILIATIONS, SUB_AFFILIATIONS, Origin
from characters.gear.rules import ratings
from characters.gear.rules.book import ITEMS, Rating
from characters.gear.rules.failures import Fault, broken
from characters.gear.rules.kit import Reserve
from characters.gear.rules.laws import Law
from characters.gear.rules.ratings import Here
from characters.gear.rules.realms import TERRITORIES, home_of
from characters.legality.rules.verdicts import Jurisdiction, Licence
from characters.shop.rules.browsing import STAPLES, Shopper, Wanted, browse, listing
from characters.shop.rules.selling import sale_price
from core.errors import Invalid
from core.rulebook.house import HouseRules
from tests.characters.support import item, profile

UNLOADED = Reserve("standard", "Standard", 10, 2_00)
ONE_SHOT = next(each.name for each in ITEMS if "no reload" in each.tags)
HAWK_EAGLE = ITEMS.find("Auto-Pistol (Hawk Eagle)")


def shopper(equipped=2, realm="FW", era=2, budget=100_00):
    here = Here(era, TERRITORIES[realm])
    return Shopper(
        here, ratings.allowance(profile({"Equipped": equipped * 100}), None, here), budget, Jurisdiction(here=here)
    )


@pytest.mark.parametrize(
    ("makers", "realm", "rating"),
    [
        (("FW",), "FW", "C/X-F-C/C"),
        (("FW",), "LA", "C/X-F-D/D"),
        ((), "LA", "C/X-F-C/C"),
        (("DC", "FR"), "FR", "C/X-F-C/C"),
        (("CLAN",), "HC", "C/X-F-C/C"),
        (("IC",), "HC", "C/X-F-D/D"),
        (("Per",), "TC", "C/X-F-C/C"),
        (("TC",), "MC", "C/X-F-D/D"),
    ],
)
def test_outside_its_home_realm_an_item_is_one_letter_rarer_and_less_legal(makers, realm, rating):
    assert str(Here(realm=TERRITORIES[realm]).rating_of(replace(HAWK_EAGLE, affiliations=makers))) == rating


def test_every_maker_in_the_tables_is_at_home_somewhere():
    assert all(any(each.makes([code]) for each in TERRITORIES) for listed in ITEMS for code in listed.affiliations)


def test_every_affiliation_has_a_realm_and_the_house_can_overrule_it():
    assert all(home_of(Origin(each)) for each in AFFILIATIONS)
    taurian = Origin(AFFILIATIONS["major-periphery-state"], sub_affiliation=SUB_AFFILIATIONS["taurian-concordat"])
    home = home_of(taurian)
    assert ratings.here(HouseRules(), 3025, home) == Here(1, TERRITORIES["TC"])
    assert ratings.here(HouseRules({"campaign_realm": "DC"}), 3067, home) == Here(2, TERRITORIES["DC"])


def test_nothing_is_an_import_in_an_unknown_realm():
    assert Here().rating_of(HAWK_EAGLE) == HAWK_EAGLE.rating


def test_the_filters_leave_exactly_what_could_be_bought_with_no_objection_and_no_permit():
    for who in (shopper(), shopper(5, "LA", 0), shopper(0, "IC", 1, 20_00)):
        found = browse(ITEMS, Wanted(affordable=True, findable=True, legal=True), who)
        assert {each.key for each in found} == {
            each.key
            for each in ITEMS
            if each.cost <= who.budget
            and not who.allowance.objection(each)
            and who.law.on_item(None, each, ITEMS).lawful
        }


def test_finding_and_owning_are_judged_apart():
    common_but_banned = replace(HAWK_EAGLE, rating=Rating("B", ("A",) * 3, "F"))
    rare_but_legal = replace(HAWK_EAGLE, rating=Rating("B", ("F",) * 3, "A"))
    seen = [listing(each, ITEMS, shopper()) for each in (common_but_banned, rare_but_legal)]
    assert [(each.findable, each.legal) for each in seen] == [(True, False), (False, True)]


def test_local_laws_and_permits_decide_what_is_legal():
    def legal(**law):
        who = replace(shopper(), law=Jurisdiction(**law))
        return {each.name for each in browse(ITEMS, Wanted(legal=True), who)}

    assert legal() - legal(laws=[Law("Tharkad", "Auto-Pistol", "E")]) == {"Auto-Pistol"}
    assert legal(permits=[Licence("Militia", "D", "Rifle (Automatic)")]) - legal() == {"Rifle (Automatic)"}


def test_without_a_character_only_the_era_filters():
    assert HAWK_EAGLE not in browse(ITEMS, Wanted(findable=True), Shopper(Here(era=0)))
    assert HAWK_EAGLE in browse(ITEMS, Wanted(findable=True), Shopper(Here(era=1)))
    with pytest.raises(Invalid, match="needs a character"):
        browse(ITEMS, Wanted(legal=True), Shopper(Here()))


def test_browsing_by_kind_category_and_order():
    assert {each.key for each in browse(ITEMS, Wanted(), shopper())[: len(STAPLES)]} == set(STAPLES)
    assert {each.kind for each in browse(ITEMS, Wanted(kind="Vehicle"), shopper())} == {"vehicle"}
    kits = browse(ITEMS, Wanted(category="medical kits", ordering="-cost"), shopper())
    assert [each.cost for each in kits] == [800_00, 250_00, 10_00]
    with pytest.raises(Invalid, match="“weapon”"):
        browse(ITEMS, Wanted(kind="wepon"), shopper())


@pytest.mark.parametrize(
    ("held", "quantity", "share", "price"),
    [
        (item("Auto-Pistol"), 1, 50, 25_00),
        (item("Auto-Pistol", loaded=10, spare=29, reload_price=2_00), 1, 50, 27_00),
        (item("Flak Jacket", wear=(0, 2, 0, 1), patch_price=10_00), 1, 50, 40_00),
        (item("Medical Kit", quantity=5), 3, 33, 9_90),
        (item("Laser Pistol", spare=200, reload_price=50_00), 1, 50, 375_00),
        (item("Auto-Pistol", munition="Rubber", loaded=10, reload_price=50, reserves=(UNLOADED,)), 1, 50, 25_25),
        (replace(item("Auto-Pistol"), item=broken(ITEMS["auto-pistol"], Fault.FEED)), 1, 50, 0),
        (item(ONE_SHOT, loaded=0), 1, 50, 0),
    ],
)
def test_a_sale_fetches_the_houses_share_of_what_it_is_worth(held, quantity, share, price):
    assert sale_price(held, quantity, HouseRules({"sale_share_percent": share})).value == price
