from dataclasses import replace
from math import sqrt

import pytest

from characters.gear.rules.book import Damage, DamageType
from combat.fighters.rules.stance import HELD, HOLDING, Cover, Spot, Stance, Status
from combat.forecast.rules import caveats
from combat.forecast.rules.fight import MOST_QUIET_TURNS
from combat.forecast.rules.matchups import WhatIf, matchup_of
from combat.forecast.rules.memory import Memory
from combat.forecast.rules.simulation import Simulation
from combat.melee.rules.holds import Hold
from combat.personal.rules.attacks import IMMOBILE
from combat.ranged.rules.shots import Shot, ShotSetup
from core.errors import Invalid
from creatures.blocks.rules.block import Manner, Special
from tests.characters.suits.builds import suit
from tests.combat.forecast.scenarios import beast, person, runs, scenario, share, soldier, squads, story

ROOTED = {"statuses": (Status("Tied up", IMMOBILE),)}
SUITED = {"Piloting/Battlesuit": 1, "Gunnery/Battlesuit": 2}


def near(rate, exact, count):
    return abs(rate - exact) < 4 * sqrt(exact * (1 - exact) / count)


def loaded_with(entrant, shots, spare=0):
    sheet = entrant.makings.sheet
    gun, *rest = sheet.possessions
    sheet = replace(sheet, possessions=(replace(gun, loaded=shots, spare=spare), *rest))
    return replace(entrant, makings=replace(entrant.makings, sheet=sheet))


def told(setting, words, tries=60):
    simulation = Simulation(setting)
    turns = (turn for number in range(tries) for turn in simulation.run(1, number, log=True).log)
    return any(words in line for turn in turns for line in turn.lines)


def test_a_one_shot_duel_agrees_with_the_exact_odds():
    """Any hit kills, each has one round, and neither can walk over."""
    build = {"stance": ROOTED, "BOD": 1}
    red = loaded_with(person("Red", "Red", "Laser Rifle", skills={"Small Arms": 1}, **build), 1)
    blue = loaded_with(person("Blue", "Blue", "Laser Rifle", **build), 1)
    hits = [
        float(Shot(one.fighter, one.fighter.arms[0], other.fighter, ShotSetup(range_m=400)).chance)
        for one, other in ((red, blue), (blue, red))
    ]
    results = runs(scenario(red, blue, range_m=400), 4000)

    assert 0.2 < hits[1] < hits[0] < 0.95
    assert near(share(results, "Red"), hits[0] * (1 - hits[1] / 2), 4000)
    assert near(share(results, "Blue"), hits[1] * (1 - hits[0] / 2), 4000)
    assert near(share(results, None), (1 - hits[0]) * (1 - hits[1]), 4000)


def test_a_seed_and_a_number_repeat_a_run_whatever_came_before():
    setting = squads(2)
    results = runs(setting, 30)
    assert [Simulation(setting).run(1, number) for number in (29, 7)] == [results[29], results[7]]
    assert runs(setting, 30, seed=2) != results


TRAP = Special(Manner.TRAP, "", damage=Damage(1, DamageType.MELEE, 3))
MIXED = {
    "grenades": lambda: scenario(
        person("Ann", "Red", "Grenade", skills={"Thrown Weapons/Blunt": 3}, stance={"spot": Spot(0, 0)}),
        *(person(f"Guard {x}", "Blue", stance=ROOTED | {"spot": Spot(x, 0)}) for x in (13, 15)),
        range_m=None,
    ),
    "coils": lambda: scenario(person("Ann", "Red", BOD=7), beast("Toorima", "Wild", "Toorima"), range_m=1, turn=1),
    "trap": lambda: scenario(
        person("Ann", "Red"), beast("Jaws", "Wild", "Strana Mechty Wolf", special=TRAP), range_m=1, turn=1
    ),
    "rifles": lambda: squads(2, range_m=90),
    "fists": lambda: squads(2, make=person, range_m=12),
    "locations": lambda: squads(2, house={"hit_locations": "expanded", "hero_hit_points": 3}),
    "rage": lambda: scenario(soldier("Ann", "Red"), *(beast(f"Ki-rian {n}", "Wild", "Ki-rian") for n in range(3))),
    "wolves": lambda: scenario(
        *squads(2, ("Red",)).entrants, *(beast(f"Wolf {n}", "Wild", "Strana Mechty Wolf") for n in range(3))
    ),
    "poison": lambda: scenario(person("Ann", "Red", "Knife"), beast("Crana", "Wild", "Crana"), range_m=2),
    "suits": lambda: scenario(person("Ann", "Red", suit=suit(), skills=SUITED), person("Bo", "Blue", suit=suit())),
}


@pytest.mark.parametrize("name", MIXED)
def test_remembering_and_keeping_a_log_change_no_result(name):
    setting = MIXED[name]()
    warm = runs(setting, 15)[-2:]
    for most, log in ((40, False), (1000, True)):
        fresh = Simulation(setting, most)
        assert [replace(fresh.run(1, number, log), log=()) for number in (13, 14)] == warm


def test_memory_is_bounded():
    memory = Memory(10)
    assert [memory.recall(key, lambda key=key: 2 * key) for key in range(100)] == list(range(0, 200, 2))
    assert memory.size <= 10


@pytest.mark.parametrize("sides", [("Red", "Blue"), ("A", "B", "C", "D")])
def test_mirrored_sides_win_equally_often(sides):
    results = runs(squads(4 // len(sides), sides), 800)
    assert all(near(share(results, side), 1 / len(sides), 800) for side in sides)


def test_mirrored_sides_on_the_sketch_win_equally_often():
    pair = (person(side, side, "Sword", stance={"spot": Spot(x, 0)}) for side, x in (("Red", 0), ("Blue", 9)))
    assert near(share(runs(scenario(*pair, range_m=None), 600), "Red"), 0.5, 600)


def test_the_order_of_listing_changes_nothing():
    setting = squads(2)
    forwards, backwards = runs(setting, 20), runs(replace(setting, entrants=setting.entrants[::-1]), 20)
    assert [(each.winner, each.fates) for each in forwards] == [(each.winner, each.fates[::-1]) for each in backwards]


def test_those_who_cannot_reach_each_other_draw_at_once():
    (run,) = runs(scenario(person("Ann", "Red", stance=ROOTED), person("Bo", "Blue", stance=ROOTED)), 1)
    assert (run.winner, run.cut_off, run.turns) == (None, True, 1)


def test_those_who_cannot_harm_each_other_draw():
    tough = replace(suit(), fittings=(), punch_ap=0, punch_bd=0, bar=(10,) * 4)
    (run,) = runs(scenario(*(person(side, side, suit=tough, skills=SUITED) for side in ("Red", "Blue"))), 1)
    assert (run.winner, run.cut_off) == (None, True)
    assert run.turns < MOST_QUIET_TURNS


def test_the_turn_under_way_goes_on_from_those_who_have_yet_to_act():
    ann = replace(soldier("Ann", "Red"), initiative=12, acted=True)
    bo = replace(soldier("Bo", "Blue", stance={"simple_spent": 1}), initiative=3)
    for number in range(10):
        first = Simulation(scenario(ann, bo, turn=4)).run(1, number, log=True).log[0]
        assert (first.number, [deed.actor for deed in first.deeds if deed.type == "shoot"]) == (4, [bo.id])


def test_fates_count_from_now():
    fallen = soldier("Cy", "Red", condition={"damage": 10})
    for run in runs(scenario(fallen, soldier("Ann", "Red"), soldier("Bo", "Blue")), 20):
        loser = run.fates[1 if run.winner == "Blue" else 2]
        assert (any(run.fates[0]), loser.wounded, loser.downed) == (False, True, True)


def test_a_squad_shares_its_initiative():
    setting = squads(3)
    together = tuple(replace(each, rolls_as=each.side, in_squad=True) for each in setting.entrants)
    rolled = story(replace(setting, entrants=together))[0].removeprefix("Initiative: ").rstrip(".").split(", ")
    assert [len({(each.split()[0], each.split()[-1]) for each in half}) for half in (rolled[:3], rolled[3:])] == [1, 1]


def test_an_empty_weapon_is_reloaded_or_else_given_up():
    dummy, gunner = person("Bo", "Blue", stance=ROOTED), person("Ann", "Red", "Auto-Pistol")
    assert story(scenario(loaded_with(gunner, 0, spare=5), dummy, range_m=5))[1] == "Ann reloads Auto-Pistol."
    assert story(scenario(loaded_with(gunner, 0), dummy, range_m=5))[1] == "Ann closes 4 m on Bo (walk)."


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("rifles", "a burst of"),
        ("fists", "is countered by"),
        ("fists", "shakes off the stun"),
        ("rage", "flies into a Blood Rage"),
        ("wolves", "The pack has lost its alpha"),
        ("wolves", "flees"),
        ("poison", "is poisoned"),
        ("grenades", "Guard 15 is 2.0 m from the impact"),
        ("grenades", "off its mark"),
        ("coils", "Ann is constricted"),
        ("trap", "Ann is trapped"),
        ("suits", "critical hit"),
        ("suits", "from the strain of the suit"),
    ],
)
def test_the_log_tells_of(name, words):
    assert told(MIXED[name](), words)


def test_cover_numbers_and_hero_mode_each_help():
    setting = squads(2)
    helped = (
        setting.with_cover("Red", Cover.HEAVY),
        setting.with_more(setting.entrants[0].id, 2),
        setting.without(setting.entrants[-1].id),
        setting.with_hero_level(3),
    )
    assert all(share(runs(each, 100), "Red") > 0.6 for each in helped)


def test_range_favours_the_rifle_over_the_sword():
    setting = scenario(soldier("Ann", "Red"), person("Bo", "Blue", "Sword", skills={"Melee Weapons": 4}))
    assert share(runs(setting.at_range(200), 100), "Red") > share(runs(setting.at_range(1), 100), "Red") + 0.15


def test_copies_are_unhurt_and_have_names_of_their_own():
    setting = scenario(soldier("Guard 1", "Blue", condition={"damage": 3}), soldier("Guard 2", "Blue"))
    copies = setting.with_more(setting.entrants[0].id, 2).entrants[2:]
    assert [(each.name, each.fighter.health.condition.damage) for each in copies] == [("Guard 3", 0), ("Guard 4", 0)]


def test_it_says_what_it_leaves_out_of_this_very_fight():
    lurker = replace(beast("Toorima", "Wild", "Toorima"), hidden=True)
    said = caveats.particulars(scenario(person("Guard 2", "Red", "Grenade"), lurker))
    starts = (
        "The sides start 30 m",
        "Guard 2: Grenade strikes only",
        "Toorima: no use",
        "Toorima: may flee",
        "Toorima: hid",
    )
    assert all(each.startswith(start) for each, start in zip(said, starts, strict=True))
    assert not any("Grenade" in each for each in caveats.particulars(MIXED["grenades"]()))


def test_it_says_that_there_are_no_allies_and_why_the_sketch_is_not_used():
    setting = scenario(person("Ann", "Red", stance={"spot": Spot(0, 0)}), person("Bo", "Blue"), person("Cy", "Green"))
    assert caveats.particulars(setting)[1:] == [
        "Every side fights every other. Put allies on one side.",
        "The sketch is not used, since it lacks Bo and Cy.",
    ]


def test_cover_is_kept_while_the_foe_comes_on():
    assert share(runs(squads(2, range_m=200).with_cover("Red", Cover.HEAVY), 100), "Red") > 0.8


def test_cover_is_left_for_a_foe_who_will_not_come():
    setting = scenario(person("Ann", "Red", "Sword", stance={"cover": Cover.FULL}), person("Bo", "Blue", stance=ROOTED))
    assert share(runs(setting, 10), None) == 0


def test_no_grenade_is_thrown_at_a_foe_beside_a_friend():
    friend = person("Di", "Red", stance=ROOTED | {"spot": Spot(14, 5)}, BOD=8)
    setting = MIXED["grenades"]()
    assert not told(replace(setting, entrants=(*setting.entrants, friend)), "(Grenade", tries=10)


def test_copies_spread_over_the_spots_of_their_kind():
    setting = MIXED["grenades"]()
    copies = setting.with_more(setting.entrants[1].id, 2).entrants[3:]
    assert [each.stance.spot for each in copies] == [Spot(13, 0), Spot(15, 0)]


def test_a_hold_ends_with_its_holder():
    ann, leech = person("Ann", "Red", "Sword"), beast("Leech", "Wild", "Clamp Leech")
    held = replace(ann, stance=Stance(statuses=(Status("Being drained", HELD, Hold.SUCKER, leech.id),)))
    holding = replace(leech, stance=Stance(statuses=(Status("Sucking blood", HOLDING, Hold.SUCKER, ann.id),)))
    far = person("Bo", "Wild", stance=ROOTED)
    assert told(scenario(held, holding, range_m=1, turn=1), "Leech drains Ann")
    assert told(scenario(held, far, turn=1), "Ann closes", tries=1)


def test_hero_mode_is_not_varied_for_nobody():
    with pytest.raises(Invalid, match="has none"):
        matchup_of(squads(1, ("Green", "Blue")), None, 10).varied(WhatIf(hero_mode=2))
