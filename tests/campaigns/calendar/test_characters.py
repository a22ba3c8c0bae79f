from tests.support import named


def told(step):
    return [(each["date"], each["text"]) for each in step["events"]]


def test_extra_income_reaches_the_living_who_are_in_play(gm, person, house, advance):
    house(wealth_checks=True)
    rich = {"traits": {"Extra Income": 2}}
    earner, debtor = person("Ana", **rich), person("Bo", traits={"Extra Income": -2})
    draft, dead, archived = person("Cy", in_play=False, **rich), person("Di", **rich), person("Ed", **rich)
    gm.patch(f"characters/{dead['id']}/condition/", dead=True)
    gm.delete(f"characters/{archived['id']}/")

    step = advance("3067-06-15")

    assert [gm.sheet(each)["cbills"] for each in (earner, debtor, draft, dead)] == [2500, -500, 1000, 1000]
    assert told(step) == [
        ("3067-04-01", "Ana receives Extra Income"),
        ("3067-04-01", "Bo pays the debt of Extra Income"),
        ("3067-04-01", "Cy is still being built, so Extra Income has not begun"),
        ("3067-04-01", "Wealth quotas renew"),
        ("3067-06-01", "Bo is overdrawn"),
    ]


def test_wealth_quotas_are_whole_again_in_a_new_month(gm, person, house, advance):
    house(wealth_checks=True)
    ana = person()
    gm.post("purchases/", character=ana["id"], name="Lunch", price=1, category="trivial", dice={"wealth": [6, 6, 1]})

    def left():
        return gm.sheet(ana)["assets"]["wealth"]["quotas"]["trivial"]["left"]

    advance("3067-03-31")
    assert left() == 29
    advance("3067-04-01")
    assert left() == 30


def test_instalments_leave_the_purse_and_a_shortfall_waits(gm, owner, campaign, person, borrow, advance):
    ana, path = person(), f"campaigns/{campaign['id']}/"
    advance("3068-01-31")
    loan = borrow(ana, 2400, interest=False)
    gm.post(f"characters/{ana['id']}/awards/", cbills=-3250)

    step = advance("3068-05-01")
    assert told(step) == [
        ("3068-02-29", "Ana pays on the loan from Bank"),
        ("3068-03-31", "Ana is 50 C-bills behind on the loan from Bank"),
    ]
    assert gm.sheet(ana)["cbills"] == 0
    (need,) = owner.get(f"{path}agenda/")["needs"]
    assert need["text"] == "Ana is 150 C-bills behind on the loan from Bank"

    gm.post(f"characters/{ana['id']}/awards/", cbills=3000)
    step = advance("3071-01-01")
    assert ("3070-01-31", "Ana clears the loan from Bank") in told(step)
    assert (named(step["balances"], "Ana")["after"], step["decisions"]) == (750, [])
    assert gm.get(f"loans/{loan['id']}/")["state"] == "repaid"


def test_someone_born_on_a_leap_day_ages_on_the_first_of_march(gm, campaign, person, house, advance):
    gm.patch(f"campaigns/{campaign['id']}/", date="3025-02-27")
    house(aging=True)
    ana = person(born="3004-02-29", attributes={"STR": 4})

    assert (told(advance("3025-02-28")), gm.sheet(ana)["age"]) == ([], 20)
    assert (told(advance("3025-03-01")), gm.sheet(ana)["age"]) == ([("3025-03-01", "Ana turns 21")], 21)

    before = gm.sheet(ana)
    events = told(advance("3035-03-01"))
    assert ("3028-02-29", "Ana turns 24") in events
    assert events[-1] == ("3035-03-01", "Aging at 31 gives Ana STR +1, BOD +1, RFL +1, INT +1 and WIL +1")
    after = gm.sheet(ana)
    assert (after["attributes"]["STR"]["score"], after["xp"]) == (5, before["xp"])
