"""Ten years of the calendar beside one, for a unit of 500 that is on a contract."""

from functools import partial
from itertools import cycle, islice

from benchmarks.harness import Options, in_turns, milliseconds, signed_in_server
from benchmarks.server import Server

PEOPLE, WITH_SHEETS, PLAYED = 500, 50, 6
ROLES = ("MechWarrior", "Technician", "Infantry", "Administrator")
START, YEARS = 3067, 10
TARGET = 12


def run(options: Options) -> list[str]:
    with signed_in_server(options) as server:
        campaign = _company(server)
        one, many = in_turns(options, *(partial(_advance, server, campaign, years) for years in (1, YEARS)))
    print(f"{YEARS} years for {PEOPLE} people: {many:,.0f} ms beside {one:,.0f} ms for one, or {many / one:.1f} times")
    return [f"{YEARS} years at most {TARGET} times one"] if many / one > TARGET else []


def _company(server: Server) -> str:
    campaign: str = server.api("campaigns/", name="Long war", date=f"{START}-03-01", house_rules={"aging": True})["id"]
    unit = server.api("units/", campaign=campaign, name="Regiment", size="regiment", treasury=10**7)["id"]
    for number, role in enumerate(islice(cycle(ROLES), PEOPLE)):
        name = f"Trooper {number}"
        who = {"character": _character(server, campaign, name, number)} if number < WITH_SHEETS else {"name": name}
        server.api("personnel/", unit=unit, role=role, **who)
    job = server.api("contracts/", unit=unit, mission="Garrison", employer="Federated Suns", months=12 * YEARS)
    server.api(f"contracts/{job['id']}/accept/", payment="monthly")
    return campaign


def _character(server: Server, campaign: str, name: str, number: int) -> str:
    details = {"kind": "pc" if number < PLAYED else "npc", "traits": {"Extra Income": 1} if number % 5 == 0 else {}}
    character: str = server.api("characters/", campaign=campaign, name=name, **details)["id"]
    if number < PLAYED:
        server.api(f"characters/{character}/approve/", "POST")
    return character


def _advance(server: Server, campaign: str, years: int) -> float:
    """The step is undone afterwards, outside the timing."""
    taken = milliseconds(partial(server.api, f"campaigns/{campaign}/advance/", to=f"{START + years}-03-01"), 1)
    newest = server.api(f"journal/?campaign={campaign}&page_size=1")["results"][0]
    server.api(f"journal/{newest['id']}/undo/", "POST")
    return taken
