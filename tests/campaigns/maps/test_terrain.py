import zlib
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.maps.rules import globe, terrain
from campaigns.maps.rules.legend import TERRAINS
from campaigns.maps.rules.terrain import Climate
from core.rulebook.house import HouseRules

CELLS = globe.cells()
EUCLID = Climate(32, 53, air=True, plants=True)

seeds = st.text(max_size=12)
climates = st.builds(
    Climate, st.none() | st.integers(-60, 90), st.integers(0, 100), st.booleans(), st.booleans(), st.booleans()
)
some = settings(max_examples=40)


def generated(seed, climate, **house):
    return terrain.generate(seed, climate, HouseRules(house))


def sea_of(world):
    return {key for key, each in world.items() if each.water}


def kinds(world):
    return {each.key for each in world.values()}


@some
@given(seeds, climates)
def test_a_map_agrees_with_its_planet(seed, climate):
    world = generated(seed, climate)

    assert world.keys() == CELLS.keys()
    assert abs(len(sea_of(world)) - 2.52 * climate.water_percent) <= 0.5001
    assert terrain.water_percent(world.values()) == climate.water_percent
    assert list(terrain.objections(world, climate)) == []
    for key, each in world.items():
        temperature = climate.temperature_of(CELLS[key])
        freezing = temperature is not None and temperature <= 0 and climate.water_percent > 0
        assert (each.key in ("sea_ice", "ice_cap")) == freezing
        assert each.key not in ("jungle", "desert") or temperature >= 22
        assert each.key != "tundra" or temperature <= 6
        assert each.key != "volcanoes" or climate.volcanic
        assert not each.green or (climate.air and climate.plants and climate.water_percent)


@some
@given(seeds)
def test_land_gathers_into_continents(seed):
    sea = sea_of(generated(seed, EUCLID))
    borders = [(key in sea) != (near in sea) for key, cell in CELLS.items() for near in cell.neighbors]

    assert sum(borders) < len(borders) / 4  # scattered at random, half would be coast


@some
@given(seeds, st.integers(0, 99))
def test_more_water_floods_the_same_continents(seed, water):
    drier, wetter = (sea_of(generated(seed, replace(EUCLID, water_percent=each))) for each in (water, water + 1))

    assert drier < wetter


def test_a_seed_gives_the_map_that_it_always_gave():
    belt = " ".join(each.key for key, each in generated("Euclid", EUCLID).items() if key[0] == "H")

    assert belt == (
        "hills jungle jungle jungle jungle hills desert shallows ocean ocean ocean ocean ocean shallows "
        "desert shallows ocean ocean ocean ocean ocean shallows desert desert desert"
    )
    assert generated("Euclid", EUCLID) != generated("Karachi", EUCLID)


def test_no_cell_of_a_stored_map_is_ever_redrawn():
    """Campaigns store only seeds. Another generator must come beside this one, and leave old maps to it."""
    others = (
        Climate(12, 20, air=True, plants=True, volcanic=True),
        Climate(24, 80, air=True, plants=True),
        Climate(38, 5, air=True, plants=False),
        Climate(None, 0, air=False, plants=False),
    )
    maps = [generated(seed, climate) for seed in ("K3V-2", "Hélène") for climate in (EUCLID, *others)]
    spelled = " ".join(f"{cell}:{each.key}" for world in maps for cell, each in world.items())

    assert set().union(*map(kinds, maps)) == {each.key for each in TERRAINS} - {"farmland", "urban"}
    assert zlib.crc32(spelled.encode()) == 993_237_021


def test_a_living_world_is_varied_and_an_airless_one_is_not():
    assert {"ocean", "jungle", "forest", "grassland", "mountains"} <= kinds(generated("Euclid", EUCLID))
    assert kinds(generated("Euclid", Climate(None, 0, False, False))) == {"barren", "craters", "hills", "mountains"}


def test_the_table_says_where_ice_and_tropics_begin():
    assert generated("Euclid", EUCLID, map_ice_at=2)["A01"].key in ("sea_ice", "ice_cap")
    assert not {"jungle", "desert"} & kinds(generated("Euclid", EUCLID, map_tropics_at=31))


def test_paint_that_contradicts_the_planet_is_pointed_out():
    advice = terrain.objections(dict.fromkeys(CELLS, TERRAINS["forest"]), replace(EUCLID, air=False))

    assert [each.text for each in advice] == [
        "The map is 0% water, and the planet has 53%.",
        "The map shows plant life, and the planet has no air.",
    ]
