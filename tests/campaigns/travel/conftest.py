import pytest


@pytest.fixture
def worlds(gm, campaign):
    """The ids of three places. Euclid is shared, and the party is on it. Karachi's system is secret."""
    gm.post("systems/example/", campaign=campaign["id"], example="Euclid", secret=False)
    gm.post("systems/example/", campaign=campaign["id"], example="Karachi")
    found = {each["name"]: each["id"] for each in gm.get("places/")["results"]}
    gm.patch(f"campaigns/{campaign['id']}/", place=found["Euclid"])
    return found
