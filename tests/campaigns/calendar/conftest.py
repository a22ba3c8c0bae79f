import pytest


@pytest.fixture
def person(gm, owner, campaign):
    """Makes a player character in play, who has 1,000 C-bills and is played by `owner`."""

    def make(name="Ana", *, in_play=True, **details):
        made = owner.post("characters/", name=name, campaign=campaign["id"], **details)
        return gm.post(f"characters/{made['id']}/approve/") if in_play else made

    return make


@pytest.fixture
def borrow(gm):
    """A loan over two years."""

    def take(character, amount, **options):
        machine = gm.post("vehicles/", character=character["id"], name="Mule", type="BattleMech", weight="light")
        gm.patch(f"vehicles/{machine['id']}/", tenure="owned")
        dice = {"negotiation": [6, 6, 6, 6, 6], "investigation": 3, "term": 1, "interest": 2}
        return gm.post("loans/", vehicle=machine["id"], lender="Bank", amount=amount, dice=dice, **options)

    return take
