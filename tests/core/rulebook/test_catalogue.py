from collections import namedtuple

import pytest

from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import TableError, read_table

Item = namedtuple("Item", "key name")
KIT, EPEE, GUARD = Item("tool_kit", "’Mech Repair Kit"), Item("epee", "Épée"), Item("guard", "Guard")
ITEMS = Catalogue("item", [KIT, EPEE, GUARD], aliases={"Sentry": "guard"})


@pytest.mark.parametrize(
    ("typed", "item"),
    [
        ("'mech repair-kit", KIT),
        ("tool_kit", KIT),
        ("TOOL_KIT", KIT),
        (" EPEE ", EPEE),
        ("sentry", GUARD),
        ("Guards", GUARD),
    ],
)
def test_an_entry_is_found_by_key_or_name_however_spelled(typed, item):
    assert ITEMS.find(typed) == item


def test_an_unknown_name_lists_the_nearest_in_the_books_spelling():
    with pytest.raises(Invalid, match="The nearest: “’Mech Repair Kit”") as refusal:
        ITEMS.find("mech repar kit", "item")

    assert refusal.value.field == "item"


def test_search_takes_parts_of_words_in_any_order():
    assert (ITEMS.search("kit MECH"), ITEMS.search("kit sword")) == ([KIT], [])


def test_names_that_cannot_be_told_apart_are_refused():
    with pytest.raises(ValueError, match="listed twice"):
        Catalogue("item", [EPEE, Item("other", "epee")])


def read(tmp_path, last_line):
    path = tmp_path / "items.csv"
    path.write_text(f"cost,legal,tags\n5,yes,a;b\n{last_line}\n")
    return read_table(path, lambda row: (row.integer("cost", 0), row.flag("legal"), row.split("tags")))


def test_a_table_gives_typed_rows(tmp_path):
    assert read(tmp_path, ",,") == ((5, True, ("a", "b")), (0, False, ()))


@pytest.mark.parametrize("line", ["five,yes,", "5,maybe,", "5,yes", "5,yes,a,b"])
def test_a_bad_row_is_named_by_file_and_line(tmp_path, line):
    with pytest.raises(TableError, match=r"items\.csv, line 3"):
        read(tmp_path, line)
