import json
import re
from urllib.parse import urlencode

import pytest

from combat.encounters.models import Combatant
from tests.combat.fights import ENDURED, picked
from tests.combat.melee.bouts import series
from tests.support import errors, rules_named, stored_rows

WIN = {"attack": 11, "defence": 4, **ENDURED}
MARKUP = "<img src=x onerror=alert(1)>"


def states(fight, *combatants):
    return [set(fight.row(each)["states"]) for each in combatants]


def stored(combatant):
    return Combatant.objects.get(pk=combatant["id"])


def panel(person, fight, **choices):
    moment = re.search(r'name="_moment" value="(.*?)"', person.browser.get(f"/{fight.path}").text)[1]
    return person.browser.get(f"/{fight.path}?{urlencode({'_moment': moment, '_mode': 'melee'} | choices)}").text


def test_a_grapple_from_the_first_hold_to_letting_go_and_undone(gm, fight, ben, brian):
    before = stored_rows()
    done = [fight.act("melee", ben, brian, grapple="start", dice=WIN)]
    assert (done[0]["text"], states(fight, ben, brian)) == ("Ben takes hold of Brian", [{"Holding"}, {"Held"}])
    fight.act("melee", ben, brian, 409, grapple="start")
    done.append(fight.act("melee", brian, ben, grapple="reverse", dice=WIN))
    assert states(fight, ben, brian) == [{"Held"}, {"Holding"}]
    done.append(fight.act("melee", brian, ben, maneuvers=["Pinning Hold"], dice=WIN))
    assert states(fight, ben, brian) == [{"Pinned", "Prone"}, {"Pinning", "Prone"}]
    done.append(fight.act("let_go", brian))
    assert states(fight, ben, brian) == [{"Prone"}, {"Prone"}]
    fight.act("let_go", brian, status=409)
    for each in reversed(done):
        gm.undo(each)
    assert stored_rows() == before


def test_a_hold_ends_when_the_held_passes_out_or_the_holder_leaves(fight, ben, brian, guards):
    fight.act("melee", ben, guards[0], grapple="start", dice=WIN)
    fight.edit(guards[0], condition={"fatigue": 5})
    fight.act("melee", ben, guards[0], dice=WIN)
    assert (states(fight, ben), stored(guards[0]).marks.count()) == ([set()], 0)
    fight.act("melee", ben, brian, grapple="start", dice=WIN)
    assert rules_named(fight.odds("melee", brian, guards[1])) == ["Grappling"]
    fight.remove(ben)
    assert rules_named(fight.act("melee", brian, guards[1], dice=WIN)) == []
    assert states(fight, brian) == [set()]


def test_a_hidden_holder_holds_all_the_same_and_stays_unnamed(owner, fight, hero, ben, brian):
    fight.edit(ben, hidden=True)
    fight.act("melee", ben, hero, grapple="start", dice=WIN)
    assert "must break free" in errors(fight.act("melee", hero, brian, 409, by=owner))[None]
    fight.act("let_go", hero, status=409, by=owner)
    assert ben["id"] not in panel(owner, fight)


@pytest.mark.one_database
def test_a_flurry_takes_typed_dice_and_one_incidental_action_of_the_defender(fight, ben, brian):
    fight.line_up(ben, brian)
    dice = series("attack", [9, 8, 7, 3]) | series("defence", [5, 5, 5, 6]) | ENDURED
    flurry = fight.act("melee", ben, brian, flurry=True, dice=dice)
    assert flurry["damage"] == 2 + 2
    assert "Ben totals 11 from the best margins: 5, 4, 3, −1." in flurry["lines"]
    assert (stored(ben).simple_spent, stored(brian).incidental_spent) == (1, 1)


@pytest.mark.one_database
def test_a_charge_covers_the_distance_between_spots_and_is_the_run(fight, ben, brian):
    fight.edit(ben, x_m=0, y_m=0)
    fight.edit(brian, x_m=7, y_m=0)
    fight.line_up(brian, ben)
    assert "Reach" in rules_named(fight.odds("melee", ben, brian))
    fight.next()
    charge = fight.act("melee", ben, brian, maneuvers=["charge"], dice=WIN | {"knockdown": 4, "balance": 11})
    assert ({"label": "Charging 7 m", "value": -3} in charge["modifiers"], charge["warnings"]) == (True, [])
    assert picked(vars(stored(ben)), "gait", "moved_m", "x_m", "prone", "simple_spent") == ("run", 7, 6, False, 1)
    assert (charge["damage"], stored(brian).prone) == (2 + 3, True)


@pytest.mark.one_database
def test_a_swept_rider_falls_as_far_as_the_mount_moved(fight, enter):
    rider, pikeman = enter("Rider", "Sword", skills={"Animal Handling/Riding": 1}), enter("Pikeman", "Staff")
    fight.act("melee", rider, pikeman, maneuvers=["mounted-charge"], metres=10, dice={"attack": 3, "defence": 3})
    assert states(fight, rider) == [{"Mounted"}]
    dice = WIN | {"knockdown": 3, "consciousness_2": 11, "bleeding_2": 11}
    sweep = fight.act("melee", pikeman, rider, maneuvers=["weapon-sweep"], dice=dice)
    assert "Animal Handling/Riding" in [roll["label"] for roll in sweep["rolls"]]
    assert (sweep["damage"], states(fight, rider)) == (4 + 2, [{"Prone", "Stunned"}])


@pytest.mark.one_database
def test_a_trip_stuns_and_a_throw_hurts(fight, ben, brian, guards):
    trip = fight.act("melee", ben, brian, maneuvers=["trip"], dice=WIN | {"knockdown": 11})
    assert (trip["damage"], states(fight, brian)) == (0, [{"Prone", "Stunned"}])
    fight.edit(ben, x_m=0, y_m=0)
    fight.edit(guards[0], x_m=0, y_m=1)
    throw = fight.act("melee", ben, guards[0], maneuvers=["throw"], dice=WIN)
    assert (throw["text"], states(fight, ben, guards[0])) == (
        "Throw: Ben throws Guard 1",
        [set(), {"Prone", "Stunned"}],
    )
    assert stored(guards[0]).y_m == 1 + 2


@pytest.mark.one_database
def test_a_disabling_hold_on_an_arm_deals_standard_damage(fight, house, ben, brian):
    assert rules_named(fight.odds("melee", ben, brian, maneuvers=["disabling-hold"])) == ["Maneuvers"]
    house(hit_locations="core")
    hold = fight.act("melee", ben, brian, maneuvers=["disabling-hold"], dice=WIN | {"location": 5})
    assert (hold["text"], hold["damage"]) == ("Disabling Hold: Ben hits Brian in the left arm", 2)
    assert "Held" in fight.row(brian)["states"]


@pytest.mark.one_database
def test_an_anchoring_blade_holds_the_target_until_it_is_pulled_free(fight, enter, brian):
    fencer = enter("Fencer", "Sword")
    anchoring = fight.act("melee", fencer, brian, maneuvers=["anchoring"], dice=WIN)
    assert (anchoring["damage"], states(fight, fencer, brian)) == (0, [{"Blade stuck"}, {"Anchored", "Stunned"}])
    assert picked(fight.odds("melee", fencer, brian), "weapon", "modifier", "defence") == ("Unarmed", 4 + 4, None)
    assert rules_named(fight.odds("melee", fencer, brian, weapon="Sword")) == ["Actions"]
    fight.act("pull_free", fencer)
    assert states(fight, fencer, brian) == [set(), {"Stunned"}]
    fight.act("pull_free", fencer, status=409)


@pytest.mark.one_database
def test_a_disarming_strike_takes_the_weapon_out_of_the_hand(fight, enter):
    fencer, thug = enter("Fencer", "Sword"), enter("Thug", "Staff")
    strike = fight.act("melee", fencer, thug, maneuvers=["disarming-strike"], dice=WIN)
    assert (picked(strike, "damage", "margin"), strike["lines"][-1]) == ((1, 2), "Thug drops the Staff.")
    assert fight.odds("melee", thug, fencer)["weapon"] == "Unarmed"


@pytest.mark.one_database
def test_two_weapons_cost_the_defender_a_simple_action_now_or_next_turn(fight, enter, brian):
    fencer = enter("Fencer", "Sword", "Riot Shield")
    dice = series("attack", [7, 8]) | series("defence", [5, 5])
    fight.line_up(fencer, brian)
    both = fight.act("melee", fencer, brian, maneuvers=["dual-weapon-combat"], dice=dice)
    assert both["text"] == "Dual-Weapon Combat: Brian blocks Fencer twice"
    assert (stored(fencer).simple_spent, stored(brian).simple_spent) == (1, 1)
    fight.edit(brian, acted=True)
    fight.act("melee", fencer, brian, second_weapon="riot shield", dice=dice)
    assert states(fight, brian) == [{"Owes a Simple action"}]


@pytest.mark.one_database
def test_the_books_shield_on_stored_fighters(fight, enter, house, ben):
    house(melee_defence_modifier=-1)
    leon = enter("Leon", "Sword", "Riot Shield", skills={"Melee Weapons": 5})
    assert fight.odds("melee", ben, leon)["modifier"] == 4 - 1
    fight.act("defend", leon, maneuvers=["shield"], counter=True)
    bash = fight.act("melee", ben, leon, dice={"attack": 6, "defence_shield": 7, "defence": 9, **ENDURED})
    assert ([roll["margin"] for roll in bash["rolls"][:3]], bash["damage"]) == ([2, 2, 7], 2 + 2 + 2)


@pytest.mark.one_database
def test_a_player_sets_their_own_defence_at_any_time_and_the_gm_can_override_it(owner, fellow, fight, hero, ben):
    fight.line_up(ben, hero)
    fight.act("defend", hero, status=403, by=fellow, counter=True)
    fight.act("defend", hero, status=409, by=owner, maneuvers=["defensive-stance"])
    chosen = fight.act("defend", hero, by=owner, maneuvers=["trip"])
    plain = fight.odds("melee", ben, hero, defence={})["defence"]["modifier"]
    assert (fight.odds("melee", ben, hero)["defence"]["modifier"], stored(hero).simple_spent) == (plain - 2, 0)
    owner.undo(chosen)
    assert fight.odds("melee", ben, hero)["defence"]["modifier"] == plain


@pytest.mark.one_database
def test_an_npcs_choice_of_defence_is_not_for_players_to_read_or_make(owner, fight, hero, ben):
    fight.act("defend", ben, maneuvers=["defensive-stance"])
    for route in ("odds", "actions"):
        fight.act("melee", hero, ben, 403, by=owner, route=route, defence={})
    replies = [fight.odds("melee", hero, ben, by=owner), fight.act("melee", hero, ben, by=owner, flurry=True)]
    seen = json.dumps([*replies, fight.seen(owner), owner.get("journal/")]) + panel(owner, fight, flurry="true")
    assert not re.search("defensive.stance|Ben totals|dice.defence", seen, re.IGNORECASE)


def test_what_cannot_be_represented_is_refused(fight, ben, brian):
    before = stored_rows()
    for field, options in [
        ("maneuvers", {"maneuvers": ["trip", "charge"]}),
        ("maneuvers.0", {"maneuvers": ["headbutt"]}),
        ("maneuvers", {"maneuvers": ["trip"], "grapple": "start"}),
        ("defence.maneuvers", {"defence": {"maneuvers": ["trip", "parry-stance"]}}),
        ("second_weapon", {"maneuvers": ["dual-weapon-combat"]}),
        ("metres", {"metres": -1}),
    ]:
        assert list(errors(fight.act("melee", ben, brian, 400, **options))) == [field]
    fight.act("melee", ben, brian, 409, grapple="escape")
    assert stored_rows() == before


@pytest.mark.one_database
def test_the_panel_offers_only_what_fits_and_keeps_names_as_text(gm, fight, enter, house, brian):
    def offered(**choices):
        page = panel(gm, fight, actor=fencer["id"], target=brian["id"], **choices)
        assert MARKUP not in page
        return set(re.findall(r'name="(?:maneuvers|grapple|flurry)" value="(.+?)"', page.replace('value=""', "")))

    house(hit_locations="core")
    fencer = enter(MARKUP, "Sword", skills={"Melee Weapons": 1})
    assert offered() == {"start", "true", "armed-charge", "power-offense", "weapon-sweep"}
    assert offered(_mode="defend") == {"crippling-strike", "defensive-stance", "disabling-hold", "trip", "weapon-sweep"}
    fight.act("melee", brian, fencer, grapple="start", dice=WIN)
    assert offered(weapon="Unarmed") == {"escape", "reverse", "true", "disabling-hold", "trip"}
    house(flurries=False, melee_maneuvers=False)
    assert offered() == {"escape", "reverse"}


@pytest.mark.one_database
def test_the_panels_form_overrides_the_defence(gm, fight, ben, brian):
    fight.act("defend", brian, maneuvers=["defensive-stance"])
    form = {"actor": ben["id"], "target": brian["id"], "grapple": "", "maneuvers": "", "defence.maneuvers": ""}
    assert gm.submit(f"/{fight.path}act/melee/", form | {"dice.attack": "7", "dice.defence": "6"}).status_code == 204
    assert fight.condition(brian)["damage"] == 3
