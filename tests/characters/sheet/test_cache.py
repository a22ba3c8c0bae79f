"""The API's sheet is cached, and must never be stale or reach the wrong person."""


def test_an_unchanged_sheet_is_not_loaded_again(owner, mara, django_assert_num_queries):
    first = owner.sheet(mara)

    with django_assert_num_queries(2):  # the token, and the character's edition with the caller's role
        assert owner.sheet(mara) == first


def test_a_cached_sheet_is_still_closed_to_others(gm, owner, fellow, campaign, mara):
    owner.sheet(mara)
    (member,) = gm.get(f"memberships/?campaign={campaign['id']}&search=owner")["results"]
    gm.delete(f"memberships/{member['id']}/")
    gm.sheet(mara)

    for person in (fellow, owner):
        person.get(f"characters/{mara['id']}/sheet/", 404)


def test_it_follows_changes_that_never_touch_the_character(gm, owner, campaign, mara, house):
    assert (owner.sheet(mara)["xp"]["unspent"], owner.sheet(mara)["age"]) == (0, 21)

    richer = house(starting_xp=5500)
    assert owner.sheet(mara)["xp"]["unspent"] == 500
    gm.undo(richer)
    assert owner.sheet(mara)["xp"]["unspent"] == 0
    gm.patch(f"campaigns/{campaign['id']}/", date="3070-03-01")
    assert owner.sheet(mara)["age"] == 24


def test_it_follows_the_purse_of_a_character_outside_any_campaign(outsider):
    loner = outsider.post("characters/", name="Loner")
    assert outsider.sheet(loner)["cbills"] == 1000

    outsider.post(f"characters/{loner['id']}/awards/", cbills=5)

    assert outsider.sheet(loner)["cbills"] == 1005
