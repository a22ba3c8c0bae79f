from characters.reference.api import BOOKS


def test_every_catalogue_lists_entries_that_open_by_key(outsider):
    for book in BOOKS:
        first = outsider.get(f"book/{book}/")["results"][0]
        assert outsider.get(f"book/{book}/{first['key']}/") == first


def test_items_are_found_by_any_words_of_their_name(outsider):
    assert outsider.get("book/items/?search=JACKET+flak")["results"][0]["bar"] == [1, 5, 1, 3]
