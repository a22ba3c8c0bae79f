from dataclasses import replace
from fractions import Fraction
from uuid import uuid4

import pytest

from combat.battles.rules.effects import Aspect, Influence
from combat.battles.rules.turn import Cover, Gait
from combat.battles.rules.unit import Crew, Unit
from combat.designs.rules.blueprint import Fitting, Layout, Role, Section
from combat.designs.rules.record import Location
from combat.designs.rules.weapons import MACHINE_WEAPONS
from combat.gunnery.rules import close, fire, telling
from combat.gunnery.rules.close import Blow
from combat.gunnery.rules.geometry import Arc, Geometry
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import Quality
from core.errors import Invalid
from core.rulebook.house import HouseRules
from tests.combat.designs.panther import PANTHER
from tests.combat.gunnery.test_attack import MECH, SQUAD, TANK, attack, thrown

HOUSE = HouseRules()


def unit(condition=MECH, **state):
    return Unit(uuid4(), 1, "Unit", uuid4(), condition, **{"moved": 1} | state)


def armed(key, section=Section.RIGHT_ARM, rear=False, shots=(10,), carrier=PANTHER):
    weapon = MACHINE_WEAPONS[key]
    bins = [Fitting("Bin", Role.AMMUNITION, section, weapon, shots=each) for each in shots]
    return Condition(replace(carrier, fittings=(Fitting(weapon.name, Role.WEAPON, section, weapon, rear), *bins)))


def aim(firer=None, target=None, at=5, house=HOUSE, gun=None, **geometry):
    firer = firer or unit()
    loaded = replace(fire.guns(firer.condition)[0], **gun or {})
    return fire.aim(loaded, firer, target or unit(), Geometry(at, **geometry), house)


def swing(blow, attacker=None, target=None, at=1):
    return close.swing(blow, attacker or unit(), target or unit(), Geometry(at), HOUSE)


def broken(plan):
    return [advice.rule for advice in plan.obstacles]


def test_the_target_number_names_every_term():
    firer = unit(
        MECH.after(Loss.CRITICAL, "right_arm.upper_arm_actuator"),
        gait=Gait.TOP_SPEED,
        heat=13,
        crew=Crew(gunnery=Quality.ELITE),
        influences=(Influence(Aspect.FIRE, "Glare", 1),),
    )
    target = unit(
        gait=Gait.JUMPING, moved=4, cover=Cover.LIGHT_WOODS, influences=(Influence(Aspect.DEFENCE, "Fog", 2),)
    )
    assert {term.label: term.value for term in aim(firer, target, at=7).attack.tn.terms} == {
        "Medium target": 8,
        "Medium range": 2,
        "Own move: top speed": 2,
        "Target moved 4": 1,
        "Target jumped": 1,
        "Light woods": 2,
        "Fog": 2,
        "Elite shooter": -2,
        "Heat 13": 2,
        "Arm actuators hit": 1,
        "Glare": 1,
    }


def test_a_ppc_by_range():
    assert [aim(at=hexes).attack.tn.value for hexes in (1, 3, 4, 6, 7, 12, 13, 18)] == [11, 9, 8, 8, 10, 10, 12, 12]
    assert broken(aim(at=19)) == ["Out of range"]


def test_a_target_by_the_distance_that_it_moved():
    moves = (0, 1, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 30)
    assert [aim(target=unit(moved=n)).attack.tn.value - 8 for n in moves] == [-1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("cover", "target", "term", "damage"),
    [
        (Cover.LIGHT_BUILDING, MECH, 2, 6),
        (Cover.HEAVY_BUILDING, MECH, 3, 5),
        (Cover.REINFORCED_BUILDING, MECH, 4, 3),
        (Cover.HEAVY_WOODS, MECH, 3, 10),
        (Cover.NATURAL_FORTRESS, SQUAD, 0, 2),
        (Cover.NATURAL_FORTRESS, MECH, 0, 10),
    ],
)
def test_shelter_lets_a_share_through(cover, target, term, damage):
    shot = aim(target=unit(target, cover=cover)).attack
    assert shot.tn.value - aim(target=unit(target)).attack.tn.value == term
    assert thrown(shot, 3, 6, 4).damage == damage


def test_a_fortress_is_no_shelter_from_those_inside_it():
    inside = {"cover": Cover.NATURAL_FORTRESS}
    assert aim(unit(**inside), unit(SQUAD, **inside)).attack.share == 1


@pytest.mark.parametrize(
    ("carrier", "arcs"),
    [
        (armed("ppc"), ["front"]),
        (armed("ppc", Section.CENTER_TORSO, rear=True), ["rear"]),
        (armed("ppc", Section.BODY, carrier=TANK.blueprint), ["front"]),
        (armed("ppc", Section.TURRET, carrier=TANK.blueprint), list(Arc)),
        (armed("ppc", Section.SQUAD, carrier=SQUAD.blueprint), list(Arc)),
    ],
)
def test_arcs(carrier, arcs):
    assert [arc for arc in Arc if aim(unit(carrier), arc=arc).bears] == arcs


def test_the_emptiest_bin_runs_dry_first():
    carrier = armed("rotary-ac-5", shots=(3, 2))
    burst = aim(unit(carrier), gun={"rate": 4})
    after = fire.drained(carrier, burst.gun)
    assert (burst.heat, [after.shots_in(each) for each in after.fitted(Role.AMMUNITION)]) == (4, [1, 0])
    assert broken(aim(unit(after), gun={"rate": 2})) == ["Out of ammunition"]


def test_a_streak_lands_whole_and_spends_nothing_on_a_miss():
    streak = aim(unit(armed("streak-srm-6")), at=2)
    hit, miss = thrown(streak.attack, 3, 6, 6), thrown(streak.attack, 1, 1, 1)
    assert (hit.damage, hit.cluster_roll, streak.launches(hit), streak.launches(miss)) == (12, None, True, False)


def test_an_ultra_at_double_rate_uses_the_cluster_table_and_can_jam():
    firer = unit(armed("ultra-ac-10"))
    double = aim(firer, gun={"rate": 2})
    assert [thrown(double.attack, 3, 6, 6, cluster=roll).damage for roll in (7, 8)] == [10, 20]
    snake_eyes = thrown(double.attack, 1, 1, 6)
    assert double.jams(snake_eyes)
    assert not double.jams(thrown(double.attack, 1, 2, 1))
    assert not aim(firer).jams(snake_eyes)
    assert not aim(firer, gun={"rate": 2}, house=HouseRules({"mech_jams": False})).jams(snake_eyes)
    with pytest.raises(Invalid, match="cannot fire 3 shots"):
        aim(firer, gun={"rate": 3})


def test_an_lb_x_fires_a_slug_or_pellets():
    slug, pellets = (aim(unit(armed("lb-10-x-ac")), gun={"pellets": each}).attack for each in (False, True))
    assert (slug.tn.value, str(slug.payload), pellets.tn.value, str(pellets.payload)) == (8, "10", 7, "3–10")


def test_a_weapon_in_a_lost_arm_does_not_bear():
    assert broken(aim(unit(MECH.after(Loss.DAMAGE, "right_arm", 16)))) == ["Destroyed"]


def test_the_five_close_attacks_of_a_panther():
    attacks = [swing(blow).attack for blow in Blow]
    assert [(each.tn.value - 8, each.payload.each) for each in attacks] == [(1, 4), (2, 7), (3, 9), (3, 7), (3, 7)]
    assert [swing(blow, target=unit(TANK)).recoil for blow in Blow] == [0, 0, 0, 5, 0]


def test_close_attacks_go_by_piloting_and_ignore_heat():
    attacker = unit(crew=Crew(gunnery=Quality.GREEN, piloting=Quality.ACE), heat=20)
    assert swing(Blow.KICK, attacker).attack.tn.value == 8 + 2 - 3


def test_a_kick_at_a_vehicle_uses_the_vehicle_table():
    assert thrown(swing(Blow.KICK, target=unit(TANK)).attack, 3, 6, 2).impact.location == "turret"


def test_what_each_close_attack_needs():
    assert [broken(swing(blow)) for blow in Blow] == [[], [], ["Needs a jump"], ["Needs top speed"], ["Infantry only"]]
    assert not broken(swing(Blow.CHARGE, unit(gait=Gait.TOP_SPEED)))
    assert not broken(swing(Blow.DEATH_FROM_ABOVE, unit(gait=Gait.JUMPING)))
    assert not broken(swing(Blow.STOMP, target=unit(SQUAD)))
    assert broken(swing(Blow.KICK, target=unit(SQUAD))) == ["Not against infantry"]
    assert broken(swing(Blow.KICK, at=2)) == ["Out of reach"]
    assert broken(swing(Blow.KICK, unit(made_close_attack=True))) == ["One attack"]
    assert broken(swing(Blow.KICK, unit(TANK))) == ["'Mechs only"]


def test_a_blow_needs_a_limb_and_uses_the_better_one():
    hurt = MECH.after(Loss.CRITICAL, "right_arm.lower_arm_actuator")
    one_armed = hurt.after(Loss.DAMAGE, "left_arm", 16)
    punches = [swing(Blow.PUNCH, unit(each)).attack for each in (hurt, one_armed)]
    assert [(each.tn.value, each.payload.each) for each in punches] == [(9, 4), (11, 2)]
    for blow, condition in [
        (Blow.PUNCH, one_armed.after(Loss.CRITICAL, "right_arm.shoulder")),
        (Blow.PUNCH, Condition(replace(PANTHER, layout=Layout.QUAD))),
        (Blow.KICK, MECH.after(Loss.CRITICAL, "left_leg.hip")),
        (Blow.KICK, MECH.after(Loss.DAMAGE, "left_leg", 20)),
    ]:
        assert broken(swing(blow, unit(condition))) == ["No limb for it"]


def test_each_die_is_explained():
    outcome = thrown(aim(unit(armed("srm-4")), at=4).attack, 5, 4, 4, cluster=7, critical=6, critical_again=3)
    assert telling.gist(outcome, Layout.BIPED) == "does 9 to the right leg, with 2 criticals"
    aloft = replace(outcome, impact=replace(outcome.impact, location=Location.TRACKS))
    assert telling.gist(aloft, Layout.VTOL) == "does 9 to the rotor, with 2 criticals"
    assert [(each.die, each.meaning) for each in telling.readings(outcome, Fraction(1), Layout.BIPED)] == [
        ("white", "half as much again, 9"),
        ("blue", "penetration 3 against thickness 2"),
        ("red", "right leg"),
        ("cluster", "3 on target, for 6"),
        ("critical", "two criticals, the attacker's picks"),
    ]


def test_nothing_is_picked_from_a_location_that_is_destroyed_outright():
    hurt = thrown(attack(), 6, 6, 6, critical=5, critical_2=6, critical_again=6).hurt("Gun")
    assert (hurt.destroys, hurt.picks) == (True, ())
