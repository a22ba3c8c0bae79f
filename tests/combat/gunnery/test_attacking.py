"""Attacks on stored battles, through the API and the page."""

from dataclasses import replace
from types import SimpleNamespace
from uuid import UUID

import pytest

from combat.battles.models import Participant
from combat.battles.services.acting import editing_battle
from combat.battles.services.phases import next_phase
from combat.battles.services.setup import create_battle
from combat.designs.models import Design
from combat.designs.rules.blueprint import Fitting, Role, Section
from combat.designs.rules.weapons import MACHINE_WEAPONS
from combat.designs.stored import columns
from combat.machines.rules.condition import Loss
from combat.machines.services import commission
from tests.combat.designs.panther import PANTHER
from tests.combat.gunnery.test_attack import SQUAD, TANK
from tests.support import errors, named, rules_named, stored_rows

PPC, SRM = "right_arm.ppc.1", "center_torso.srm-4.1"
ROTARY = MACHINE_WEAPONS["rotary-ac-5"]
GUNBOAT = replace(
    PANTHER,
    fittings=(
        *[Fitting("Rotary", Role.WEAPON, Section.RIGHT_ARM, ROTARY)] * 2,
        Fitting("Shells", Role.AMMUNITION, Section.LEFT_ARM, ROTARY, shots=3),
    ),
)


def dice(white, blue, red, **more):
    return {"white": white, "blue": blue, "red": red, **more}


def row(unit):
    return Participant.objects.get(pk=unit)


def lost(unit, loss):
    return row(unit).machine.condition.all_lost(loss)


@pytest.fixture
def duel(gm, owner, campaign):
    """Brings the owner's unit and the GM's to the first fire phase."""

    def begin(mine=PANTHER, theirs=PANTHER):
        battle = create_battle(actor=gm.user, campaign_id=UUID(campaign["id"]), name="Ford").value.pk
        with editing_battle(gm.user, battle) as (change, board):
            change.update(board.sides[0], commander=owner.user)
            machines = [
                commission(change, change.create(Design(campaign=change.campaign, **columns(blueprint))), 1, name)
                for name, blueprint in (("Blue One", mine), ("Red One", theirs))
            ]
            blue, red = (
                str(change.create(Participant(battle=board.battle, side=side, machine=machine, number=side.number)).pk)
                for side, [machine] in zip(board.sides, machines, strict=True)
            )
            change.update(board.battle, turn=1, phase="fire")
            change.announce("They meet")
        return SimpleNamespace(
            id=battle,
            blue=blue,
            red=red,
            fire=lambda status=200, **body: owner.post(
                f"participants/{blue}/fire/", status, **{"target": red, "range": 4} | body
            ),
            end_phase=lambda **dice: next_phase(
                actor=gm.user, battle_id=battle, dice={"upright_1": 12, "upright_2": 12, "crew_2": 12} | dice
            ),
        )

    return begin


def test_all_that_bear_fire_with_their_own_dice_and_one_undo_takes_it_all_back(duel, owner):
    fight, before = duel(), stored_rows()
    plan = owner.post(f"participants/{fight.blue}/fire-preview/", target=fight.red, range=4)
    assert [(each["name"], each["tn"]) for each in plan["weapons"]] == [("PPC", 7), ("SRM 4", 9)]
    assert (plan["weapons"][0]["chance_to_hit"], plan["heat"]) == (196 / 216, 13)

    own = {f"{SRM}: {name}": face for name, face in dice(3, 3, 4, cluster=7).items()}
    fired = fight.fire(dice=dice(3, 6, 6) | own)
    assert [(shot["location"], shot["damage"]) for shot in fired["shots"]] == [("torso", 10), ("left_leg", 6)]
    assert (fired["warnings"], row(fight.blue).heat_gained, row(fight.blue).acted) == ([], 13, True)
    assert (list(lost(fight.blue, Loss.SHOTS).values()), lost(fight.red, Loss.DAMAGE)) == ([1], {})
    assert owner.get(f"shots/?battle={fight.id}")["count"] == 2
    owner.undo(fired)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_unit_that_is_destroyed_in_the_phase_still_fires(duel, gm):
    fight = duel()
    fight.fire(weapons=["PPC"], dice=dice(4, 6, 6, critical=6, critical_again=5))
    reply = gm.post(f"participants/{fight.red}/fire/", target=fight.blue, range=4, weapons=[PPC], dice=dice(3, 6, 6))
    fight.end_phase()
    assert (reply["warnings"], lost(fight.blue, Loss.DAMAGE)) == ([], {"torso": 10})
    assert row(fight.red).machine.condition.destroyed


@pytest.mark.one_database
def test_a_weapon_fires_once_a_turn_and_breaches_are_advice(duel):
    fight = duel()
    assert not rules_named(fight.fire(weapons=["PPC"], dice=dice(1, 1, 1)))
    assert not row(fight.blue).acted
    assert rules_named(fight.fire(weapons=["PPC"], arc="rear", range=30)) == ["Fired", "Out of arc", "Out of range"]
    assert [shot["name"] for shot in fight.fire()["shots"]] == ["SRM 4"]


def test_each_side_picks_its_own_criticals_and_the_rest_are_picked_as_the_phase_ends(duel, gm, owner, fellow):
    fight = duel()
    fight.fire(weapons=["PPC"], dice=dice(6, 6, 6, critical=5, critical_2=4))
    route = f"battles/{fight.id}/criticals/"
    firers, targets = owner.get(route)["criticals"]
    assert (firers["mine"], targets["mine"]) == (True, False)
    assert named(firers["options"], "SRM 4 ammunition")["consequence"] == "explodes for 200"
    owner.post(route, 403, critical=targets["id"])
    fellow.post(route, 409)
    assert "Gyro" in errors(owner.post(route, 400, critical=firers["id"], part="PPC"))["part"]
    assert [each["id"] for each in owner.post(route, critical=firers["id"], part="gyro")["criticals"]] == [
        targets["id"]
    ]
    owner.post(route, 409, critical=firers["id"], part="engine")
    fight.end_phase()
    assert lost(fight.red, Loss.CRITICAL) == {"torso.gyro": 1, targets["suggested"]: 1}


@pytest.mark.one_database
def test_guns_share_a_bin_and_a_jam_lasts_until_it_is_cleared(duel, gm, owner):
    fight = duel(GUNBOAT)
    first, second = "right_arm.rotary.1", "right_arm.rotary.2"
    [shot] = fight.fire(rates={first: 2, second: 2}, dice=dice(1, 1, 1))["shots"]
    assert (shot["weapon"], shot["jammed"]) == (first, True)
    for _ in range(4):
        fight.end_phase()

    def bearing():
        return owner.post(f"participants/{fight.blue}/fire-preview/", target=fight.red, range=4)["chosen"]

    assert bearing() == [second]
    clear = f"participants/{fight.blue}/clear-jam/"
    assert not owner.post(clear, weapon="Rotary", dice={"gunnery": 6})["success"]
    owner.post(clear, 403, weapon="Rotary", margin=0)
    assert gm.post(clear, weapon="Rotary", margin=0)["success"]
    assert bearing() == [first]


def test_a_charge_hurts_both_and_both_must_keep_their_footing(duel, gm, owner):
    fight = duel()
    fight.end_phase()
    gm.patch(f"participants/{fight.blue}/", gait="top_speed", moved=8)
    plan = owner.post(f"participants/{fight.blue}/strike-preview/", target=fight.red)
    assert (named(plan["attacks"], "Charge")["tn"], named(plan["attacks"], "Charge")["own_damage"]) == (12, 4)
    blow = owner.post(f"participants/{fight.blue}/strike/", target=fight.red, attack="charge", dice=dice(3, 6, 6))
    assert (blow["damage"], blow["warnings"]) == (7, [])
    assert [due["name"] for due in gm.get(f"battles/{fight.id}/")["rolls_due"]] == ["upright_1", "upright_2"]
    fight.end_phase()
    assert (lost(fight.blue, Loss.DAMAGE), lost(fight.red, Loss.DAMAGE)) == ({"torso": 4}, {"torso": 7})


@pytest.mark.one_database
@pytest.mark.parametrize(("target", "red", "destroyed"), [(TANK, 1, True), (SQUAD, 5, False)])
def test_the_red_die_blows_up_a_vehicle_or_shakes_a_squad(duel, target, red, destroyed):
    fight = duel(theirs=target.blueprint)
    fight.fire(weapons=["PPC"], dice=dice(3, 6, red))
    fight.end_phase()
    assert (row(fight.red).machine.condition.destroyed, bool(row(fight.red).shaken_in)) == (destroyed, not destroyed)


@pytest.mark.one_database
def test_bad_input_and_other_peoples_units_change_nothing(duel, owner, fellow, outsider):
    fight, before = duel(), stored_rows()
    for body, field in [
        ({"weapons": ["PCP"]}, "weapons"),
        ({"weapons": ["PPC", "PPC"]}, "weapons"),
        ({"weapons": []}, "weapons"),
        ({"range": 40}, "weapons"),
        ({"target": fight.blue}, "target"),
        ({"rates": {"PPC": 2}}, "rates"),
        ({"pellets": ["PPC"]}, "pellets"),
        ({"dice": dice(3, 6, 6, white_2=7)}, "dice.white_2"),
        ({"dice": {"green": 1}}, "dice.green"),
        ({"weapons": ["PPC"], "dice": {f"{SRM}: red": 1}}, f"dice.{SRM}: red"),
    ]:
        assert field in errors(fight.fire(400, **body)), body
    assert "range" in errors(owner.post(f"participants/{fight.blue}/fire/", 400, target=fight.red))
    for route in ("fire", "fire-preview"):
        fellow.post(f"participants/{fight.blue}/{route}/", 403, target=fight.red, range=4)
        outsider.post(f"participants/{fight.blue}/{route}/", 404, target=fight.red, range=4)
    assert stored_rows() == before


@pytest.mark.one_database
def test_the_page_ticks_what_bears_fires_it_and_explains_the_dice(duel, owner):
    fight = duel()

    def page(**query):
        return owner.browser.get(f"/battles/{fight.id}/", {"_moment": "1-fire-0"} | query).text

    assert "Type the range" in page()
    assert "It must be from 0" in page(range=-2)
    assert "Fire 2 weapons" in page(range=4)
    assert "Fire 1 weapon " in page(range=4, _bearing=[PPC, SRM], weapons=SRM)
    assert "Out of range" in page(range=12, _bearing=[PPC, SRM], weapons=[PPC, SRM])
    assert "Fire 2 weapons" in page(range=4, _moment="1-fire-3", _unit=fight.blue), "others' goes leave its aim alone"
    assert "Needs a jump" in page(_mode="close")
    typed = {f"dice.{PPC}: {name}": face for name, face in dice(4, 6, 6, critical=5, cluster="").items()}
    form = {"target": fight.red, "range": 4, "weapons": ["", PPC], "arc": "", "from_rear": "", "cover": ""} | typed
    assert owner.submit(f"/participants/{fight.blue}/fire/", form | {"finish": "true"}).status_code == 204
    assert all(words in page() for words in ("penetration 5 against thickness 3", "Pick for me: SRM 4 ammunition"))
    assert owner.post(f"battles/{fight.id}/criticals/")["criticals"] == []
    assert all(words in page() for words in ("has nothing left to do", "as things stand: <b>Red One</b>"))
    fight.end_phase()
    assert row(fight.red).machine.condition.destroyed
