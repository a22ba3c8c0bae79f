from collections import Counter

import pytest

from campaigns.maps.rules import globe
from core.errors import Invalid

CELLS = globe.cells()


def rings_around(key):
    reached, ring = {key}, {key}
    while ring:
        yield ring
        ring = {near for each in ring for near in CELLS[each].neighbors} - reached
        reached |= ring


def test_the_rows_have_the_books_252_cells():
    assert list(Counter(key[0] for key in CELLS).values()) == [1, 5, 10, 15, 20, *[25] * 6, 20, 15, 10, 5, 1]


def test_the_twelve_corners_have_five_neighbors_and_all_others_six():
    corners = [key for key, cell in CELLS.items() if len(cell.neighbors) == 5]

    assert " ".join(corners) == "A01 F01 F06 F11 F16 F21 K03 K08 K13 K18 K23 P01"
    assert Counter(len(cell.neighbors) for cell in CELLS.values()) == {5: 12, 6: 240}


def test_the_sheet_folds_into_a_closed_surface():
    for key, cell in CELLS.items():
        for near in cell.neighbors:
            assert key in CELLS[near].neighbors
            assert len(set(cell.neighbors) & set(CELLS[near].neighbors)) == 2


def test_the_planet_looks_the_same_from_every_corner():
    rows = [1, 5, 10, 15, 20, *[25] * 6, 20, 15, 10, 5, 1]
    assert all([len(ring) for ring in rings_around(key)] == rows for key in ("A01", "F01", "F16", "K03", "K23"))


@pytest.mark.parametrize(
    ("key", "neighbors"),
    [
        ("A01", "B01 B06 B11 B16 B21"),
        ("C01", "B01 C03 C23 D01 D03 D24"),
        ("H02", "G01 G02 H01 H03 I01 I02"),
        ("O03", "N01 N03 N06 O08 O23 P01"),
    ],
)
def test_neighbors_reach_across_seams(key, neighbors):
    assert CELLS[key].neighbors == tuple(neighbors.split())


def test_the_cells_that_the_book_prints_more_than_once_are_the_ones_on_seams():
    north = {f"{row}{number:02}" for row in "BCDE" for number in (1, 6, 11, 16, 21)}
    south = {f"{row}{number:02}" for row in "LMNO" for number in (3, 8, 13, 18, 23)}
    belt = {"F01", "G01", "H02", "I02", "J03", "K03"}

    assert {key for key, cell in CELLS.items() if len(cell.spots) > 1} == {"A01", "P01"} | north | belt | south


@pytest.mark.parametrize(
    ("key", "latitude", "temperature"),
    [("A01", 90, 2), ("F07", 30, 22), ("H10", 6, 30), ("K01", -30, 22), ("P01", -90, 2)],
)
def test_it_is_five_degrees_cooler_for_every_fifteen_of_latitude(key, latitude, temperature):
    assert (CELLS[key].latitude, CELLS[key].temperature_c(32)) == (latitude, temperature)


def test_a_cell_is_found_as_people_type_it():
    assert globe.find("h5") is globe.find("H 05") is CELLS["H05"]


def test_a_number_that_its_row_skips_is_refused_with_those_that_it_has():
    with pytest.raises(Invalid, match="Row B has B01, B06, B11, B16, B21"):
        globe.find("B02")
