import pytest

from tests.characters.support import url


@pytest.fixture
def wolverine(gm, veteran):
    """An owned medium 'Mech, which at Mara's Vehicle 4 secures 125,000 C-bills."""
    values = {"name": "Wolverine", "type": "BattleMech", "weight": "medium", "tenure": "owned"}
    return gm.post("vehicles/", character=veteran["id"], **values)


@pytest.fixture
def borrow(wolverine):
    """Applies with dice that win, for two years."""
    dice = {"negotiation": [6, 6, 6, 6, 5], "investigation": 3, "term": 1}
    return lambda user, status=201, **values: user.post(
        "loans/", status, **{"vehicle": wolverine["id"], "lender": "ComStar", "dice": dice, **values}
    )


@pytest.fixture
def go_to(gm, campaign):
    return lambda day: gm.patch(f"campaigns/{campaign['id']}/", date=day)


@pytest.fixture
def spend(gm, owner, mara, house):
    """Spends as Mara, who is in play with Wealth 8 and Equipped 2 under Wealth checks."""
    house(wealth_checks=True)
    gm.patch(url(mara), traits={"Wealth": 8, "Equipped": 2}, attributes={"WIL": 4})
    gm.post(url(mara, "approve/"))
    return lambda status=201, **values: owner.post("purchases/", status, character=mara["id"], **values)
