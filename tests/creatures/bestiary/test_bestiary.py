def test_the_book_is_listed_and_shown(gm):
    found = gm.get("species/?search=reaper")["results"]
    assert [(each["name"], each["mass_kg"], each["attack"]["code"]) for each in found] == [("Black Reaper", 65, "2M/4")]
    assert b"Cancels up to 3" in gm.browser.get(f"/creatures/{found[0]['id']}/").content
    assert b"Vodnik" in gm.browser.get("/creatures/").content
