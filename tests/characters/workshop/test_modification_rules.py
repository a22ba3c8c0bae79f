from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest

from characters.gear.rules import modifications
from characters.gear.rules.armor_work import POWERED
from characters.gear.rules.book import ITEMS
from characters.gear.rules.modifications import BARS, Figure, Finish, Work
from characters.gear.rules.quality import QUALITIES, STANDARD
from characters.gear.rules.workmanship import crafted
from characters.health.rules.armor import plates_of
from characters.workshop.rules import choices, previews
from characters.workshop.rules.jobs import Ending, Job, Piece
from combat.fighters.rules.fighter import from_sheet
from combat.fighters.rules.senses import Sense, camouflage
from combat.fighters.rules.stance import Stance
from core.dice.checks import Check
from core.dice.modifiers import Modifier, total
from core.dice.roller import Roller
from core.errors import Invalid
from tests.characters.support import item, profile, sheet_for

CLAYMORE, RIFLE, LASER = "Pistol (Sternsnacht Claymore)", "Rifle (Automatic)", "Laser Rifle"
BOMB_SUIT = replace(
    suit := ITEMS["flak-suit"],
    cost=75_000,
    rating=replace(suit.rating, tech="C", availability=("B", "B", "B"), legality="B"),
    armor=replace(suit.armor, bar=(1, 2, 1, 4), coverage=("full",)),
)


def stock(name):
    return ITEMS.find(name) if isinstance(name, str) else name


def made(name, codes="", quality="standard"):
    return crafted(stock(name), QUALITIES[quality], modifications.read(codes))


def worn(thing):
    return replace(item("Flak Vest", equipped=True), item=thing)


def job(name, work, done="", **figures):
    piece = Piece(stock(name), STANDARD, modifications.read(done))
    return Job(piece, choices.chosen(piece.item, Work(work), **{k: Figure(v) for k, v in figures.items()}))


def figures(thing):
    return f"{thing.weapon.damage} {'/'.join(map(str, thing.weapon.ranges))}"


def now(thing):
    return f"{thing.rating.tech}/{thing.rating.availability[-1]}/{thing.rating.legality}"


def test_the_claymore_of_the_book():
    once, twice = made(CLAYMORE, "power:clean:bd::range"), made(CLAYMORE, "power:clean:bd::range " * 2)
    assert [(each.cost, now(each)) for each in (once, twice)] == [(60_000, "C/E/D"), (200_000, "D/E/D")]
    assert figures(twice) == "3B/8 3/8/19/35"
    assert figures(made(CLAYMORE, "power:clean:bd::ap power:clean:bd::range")) == "2B/8 4/11/29/53"


def test_the_bomb_suit_of_the_book():
    suit = made(BOMB_SUIT, "reinforcement:clean:melee:ballistic reinforcement:clean:explosive:explosive")
    assert (suit.armor.bar, suit.cost, now(suit)) == ((2, 3, 1, 6), 225_000, "C/C/B")
    assert suit.armor.patch_cost == 3 * BOMB_SUIT.armor.patch_cost
    sheet = sheet_for(profile(), worn(suit))
    attempts = [sheet.attempt(attributes=["RFL"]), sheet.attempt(attributes=["DEX"]), sheet.attempt("Perception")]
    assert all(Modifier(suit.name, -2) in sheet.check(each).modifiers for each in attempts)
    assert Modifier(suit.name, -2) not in sheet.check(sheet.attempt(attributes=["STR"])).modifiers


@pytest.mark.parametrize(
    ("codes", "expected", "tag"),
    [
        ("power:rough:ap::bd", "4B/5 5/15/38/70", "jams on fumble"),
        ("power:flawed:ap::bd", "4B/5 4/11/29/53", "jams on fumble"),
        ("power:flawed:bd::range", "2B/7 4/11/29/53", "jams on fumble"),
        ("power:rough:ap::bd power:rough:bd::ap", "3B/6 5/15/38/70", "jams on 3 or less"),
        ("range:clean:::ap range:clean:::bd", "2B/5 8/23/57/105", "modified for range"),
        ("range:flawed:::bd", "3B/5 6/17/42/77", "modified for range"),
        ("precision:flawed:attack", "3B/4 5/15/38/70", "jams on fumble"),
    ],
)
def test_trades_and_mishaps_of_a_pistol(codes, expected, tag):
    pistol = made(CLAYMORE, codes)
    assert (figures(pistol), pistol.tags[-1]) == (expected, tag)


def test_a_jam_step_raises_the_trouble_that_a_weapon_has_and_spares_a_blade():
    touchy = replace(stock(CLAYMORE), tags=("misfires on fumble",))
    assert made(touchy, "precision:rough:attack").tags[-1] == "misfires on 3 or less"
    assert made("Auto-Pistol", "precision:rough:attack").tags == ("modified for precision", "jams on 3 or less")
    assert made("Knife", "power:rough:ap::bd").tags == ("modified for power",)


def test_a_weapon_traded_below_zero_does_no_damage():
    blunt = made("Knife", "power:flawed:bd::ap")
    assert (str(blunt.weapon.damage), blunt.tags[-1]) == ("0M/0", "does no real damage")


def test_precision_is_a_term_of_its_own_or_takes_off_recoil():
    (line,) = sheet_for(profile(), worn(made(RIFLE, "precision:clean:attack"))).weapons
    assert (Modifier("Precision", 1) in line.check.modifiers, line.weapon.attack_modifier) == (True, 1)
    assert total(line.check.modifiers) == 1 + total(sheet_for(profile(), item(RIFLE)).weapons[0].check.modifiers)
    assert made(RIFLE, "precision:clean:recoil " * 2).weapon.recoil == 0


@pytest.mark.parametrize(("finish", "recoil"), [("clean", -1), ("rough", -2), ("flawed", -3)])
def test_rate_of_fire(finish, recoil):
    plain = replace(stock(RIFLE), tags=())
    rifle = made(plain, f"rate:{finish}")
    assert (plain.weapon.burst, plain.weapon.recoil, plain.weapon.ranges[1]) == (15, -1, 75)
    assert (rifle.weapon.burst, rifle.weapon.recoil, rifle.weapon.ranges[1]) == (22, recoil, 68)
    assert "jams on fumble" in rifle.tags


def test_a_burst_is_never_more_than_the_magazine():
    assert made(replace(stock(RIFLE), weapon=replace(stock(RIFLE).weapon, shots=20)), "rate:clean").weapon.burst == 20


def test_capacity_adds_shots_at_a_price_or_saves_power():
    pistol = made("Auto-Pistol", "capacity:clean:shots").weapon
    assert (pistol.shots, pistol.reload_cost, pistol.reload_mass) == (15, 250, Decimal("0.175"))
    assert made("Auto-Pistol", "capacity:flawed:shots").weapon.shots == 13
    usual, codes = stock(LASER).weapon, ("capacity:clean:economy", "capacity:clean:economy " * 2)
    assert [usual.power_per_shot, *(made(LASER, each).weapon.power_per_shot for each in codes)] == [5, 3, 2]
    assert made(LASER, codes[0]).weapon.reload_cost == usual.reload_cost


@pytest.mark.parametrize(
    ("codes", "bar"),
    [
        ("specialization:clean:melee", (3, 5, 0, 1)),
        ("specialization:clean:ballistic", (0, 7, 0, 3)),
        ("specialization:flawed:ballistic", (0, 6, 0, 3)),
        ("specialization:clean:energy", (1, 3, 3, 2)),
        ("specialization:clean:explosive", (0, 4, 1, 5)),
        ("reinforcement:flawed:melee:energy::energy", (2, 5, 1, 3)),
        ("reinforcement:clean:ballistic:ballistic " * 3, (1, 8, 1, 3)),
        ("flexibility:clean", (0, 4, 0, 2)),
        ("flexibility:flawed::::explosive", (0, 4, 0, 1)),
        ("stealth:clean:ir", (0, 4, 0, 2)),
    ],
)
def test_the_bar_of_a_flak_vest(codes, bar):
    assert made("Flak Vest", codes).armor.bar == bar


def test_a_bar_above_six_encumbers_once_and_very_encumbering_is_two_steps():
    thick = "reinforcement:clean:ballistic:ballistic "
    vest, plate = made("Flak Vest", thick * 3), made("Ballistic Plate Suit", thick)
    assert [(each.tags[-1], *each.particulars) for each in (vest, plate)] == [
        ("encumbering", "RFL rolls −3"),
        ("very encumbering", "RFL rolls −1"),
    ]
    assert [sheet_for(profile({"STR": 800}), worn(each)).load.burden for each in (vest, plate)] == [1, 2]


def test_flexibility_lifts_penalties_then_encumbrance_and_then_conceals():
    steps = ["reinforcement:clean:ballistic:ballistic", "flexibility:clean", "flexibility:clean"]
    states = [made("Flak Vest", " ".join(steps[:count])) for count in (1, 2, 3)]
    assert [(each.armor.reflexes, "encumbering" in each.tags) for each in states] == [(-1, 1), (0, 1), (0, 0)]
    assert "concealable" in made("Flak Vest", "flexibility:clean").tags


def test_reinforcement_hinders_by_what_it_covers_and_reaches_thinner_sleeves():
    code = "reinforcement:clean:melee:melee"
    armors = (made(name, code).armor for name in ("Combat Boots", "Heavy Combat Gloves", "Flak Helmet"))
    assert [(a.reflexes, a.dexterity, a.perception) for a in armors] == [(-1, 0, 0), (0, -1, 0), (0, 0, -1)]
    sleeved = next(each for each in ITEMS if "arms BAR 1/2/2/1" in each.tags)
    assert next(plates_of(worn(made(sleeved, code)))).bar == (3, 2, 2, 1)


def test_stealth_takes_power_unless_it_is_plain_camouflage():
    codes = ("stealth:flawed:ecm", "stealth:clean:camo " * 2, "stealth:clean:camo " * 3)
    vests = [made("Flak Vest", each) for each in codes]
    assert [each.armor.stealth for each in vests] == [(1, 0, 0), (0, 0, 4), (0, 0, 6)]
    assert [POWERED in each.tags for each in vests] == [True, False, True]
    hidden = from_sheet("", sheet_for(profile(), worn(vests[0]), worn(vests[1])), Stance())
    assert [camouflage(hidden, sense) for sense in (Sense.ELECTRONICS, Sense.INFRARED, Sense.SIGHT)] == [1, 0, 4]


@pytest.mark.parametrize(
    ("name", "work", "cause"),
    [
        ("Knife", "range", "no range"),
        (CLAYMORE, "rate", "no bursts"),
        ("Knife", "capacity", "magazine"),
        ("Grenade", "power", "payload"),
        (CLAYMORE, "stealth", "only in power"),
        ("Flak Helmet", "stealth", "torso"),
        ("Concealed Flak Vest", "flexibility", "already concealable"),
    ],
)
def test_work_that_does_not_fit_is_refused_with_its_cause(name, work, cause):
    with pytest.raises(Invalid, match=cause):
        job(name, work)


def test_a_single_shot_weapon_takes_no_larger_magazine():
    single = [each for each in ITEMS if each.weapon and each.weapon.shots == 1]
    assert single
    assert not any(Work.CAPACITY in choices.works_for(each) for each in single)


def test_difficulty_time_and_price_follow_the_count():
    jobs = [job(CLAYMORE, "capacity"), job(CLAYMORE, "range", "rate:clean", paid="ap")]
    jobs += (job("Flak Jacket", "stealth", "flexibility:clean " * count, raised="ir") for count in range(3))
    assert [(total(each.terms), each.hours, each.price // 100, each.skill.subject) for each in jobs] == [
        (-1, 8, 400, "Weapons"),
        (-5, 8, 1400, "Weapons"),
        (-1, 3, 50, "Mechanical"),
        (-3, 3, 150, "Mechanical"),
        (-5, 3, 700, "Mechanical"),
    ]


def test_the_margin_decides_the_ending():
    def endings(attempt):
        return " ".join(attempt.ending(margin) for margin in (2, 1, -1, -2, -3, -4, -9, -10))

    assert endings(job(CLAYMORE, "precision")) == "clean rough flawed flawed failed failed failed ruined"
    assert endings(job(CLAYMORE, "range", paid="ap")) == "clean clean flawed flawed flawed failed failed ruined"
    assert endings(job("Flak Vest", "flexibility")) == "clean clean flawed flawed failed failed failed failed"


def test_the_preview_gives_each_ending_its_exact_chance_and_result():
    found = previews.prospects(job(CLAYMORE, "precision"), Check("", 9))
    assert [(each.ending, 36 * each.chance) for each in found] == [
        (Ending.CLEAN, 3),
        (Ending.ROUGH, 7),
        (Ending.FLAWED, 11),
        (Ending.FAILED, Fraction(15)),
    ]
    assert [str(each) for each in found[1].differences] == [
        "Damage 3B/6 → 3B/5",
        "Attack +0 → +1",
        "jams on fumble",
    ]


def test_a_die_picks_the_rating_that_a_near_miss_costs():
    def lost(attempt, **dice):
        return attempt.rolled(Ending.FLAWED, Roller(dice)).done[-1].lost

    both = job("Flak Vest", "reinforcement", raised="melee", also="energy")
    assert [lost(both, mishap=face) for face in (3, 4)] == ["melee", "energy"]
    assert lost(job("Flak Vest", "flexibility"), mishap=5, mishap_2=2) == "ballistic"
    assert lost(job("Flak Vest", "reinforcement", raised="melee")) == "melee"


def test_quality_sets_price_ratings_and_the_skill_of_equipment_alone():
    kit = replace(stock("Medical Kit"), cost=1000, rating=replace(stock(CLAYMORE).rating, availability=("X", "A", "E")))
    grades = [crafted(kit, quality) for quality in QUALITIES]
    assert [(each.cost, str(each.rating), total(each.terms)) for each in grades] == [
        (500, "C/X-A-D/D", -1),
        (1000, "C/X-A-E/D", 0),
        (3000, "C/X-B-F/D", 1),
        (10_000, "D/X-B-F/D", 2),
        (50_000, "D/X-C-F/E", 3),
    ]
    assert made(CLAYMORE, quality="platinum").terms == made("Flak Vest", quality="gold").terms == ()


def test_quality_and_modifications_do_not_compound():
    costs = [made(CLAYMORE, "range:clean:::ap", quality).cost for quality in ("discount", "gold", "platinum")]
    assert costs == [60_000, 60_000, 200_000]


def test_only_the_best_tool_for_a_job_counts():
    def medtech(*qualities):
        sheet = sheet_for(profile({"MedTech": 20}), *(worn(made("Medical Kit", quality=each)) for each in qualities))
        return sheet.check(sheet.attempt("MedTech")).modifier

    assert [medtech(*each) - medtech() for each in (["discount"], ["discount", "standard"], ["gold", "platinum"])] == [
        -1,
        0,
        2,
    ]


def test_each_work_across_the_catalogue_gives_sound_figures_and_is_stored_faithfully():
    for each in list(ITEMS)[::4]:
        for work in choices.works_for(each) if each.kind != "equipment" else ():
            raised = next(iter(choices.raisable(each, work)), None)
            for paid, finish in product(choices.payable(each, work, raised) or [None], (Finish.CLEAN, Finish.FLAWED)):
                done = (replace(choices.chosen(each, work, raised, paid=paid), finish=finish),) * 2
                result = crafted(each, STANDARD, done)
                assert modifications.read(modifications.written(done)) == done
                if weapon := result.weapon:
                    assert min(weapon.damage.ap, weapon.damage.bd, *weapon.ranges, 0) == 0
                else:
                    assert len(result.armor.bar) == len(BARS)
                    assert min(result.armor.bar) >= 0


@pytest.mark.parametrize("code", ["power", "magic:clean", "power:clean:luck", "power:clean:ap:ap:ap:ap:ap"])
def test_a_garbled_modification_is_named(code):
    with pytest.raises(Invalid, match="is not a modification"):
        modifications.read(code)
