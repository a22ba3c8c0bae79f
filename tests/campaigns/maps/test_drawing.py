from itertools import combinations

from campaigns.maps.drawing import Caption, Marker, spread
from core.hexes import HALF_WIDTH, Frame

SHEET = Frame(0, 0, 1000, 600)


def test_the_names_of_neighbouring_pins_keep_clear_of_each_other():
    names = ("Port Alexandria", "Fort Defiance Castle", "New Samarkand")
    markers = [Marker(None, 400 + 2 * HALF_WIDTH * place, 304) for place in range(3)]
    wanted = [Caption(name, pin.x, 324, region=False) for name, pin in zip(names, markers, strict=True)]
    placed = spread([Caption("The Great Salt Flats", 420, 330, region=True), *wanted], markers, SHEET)

    assert placed[0] == wanted[0]
    assert len(placed) == 4
    assert not [pair for pair in combinations(placed, 2) if pair[0].box.overlaps(pair[1].box)]


def test_a_caption_stays_on_the_sheet():
    left, right = spread([Caption("x" * 40, x, 300, region=True) for x in (10, 990)], [], SHEET)

    assert (left.x, right.x) == (124, 876)
