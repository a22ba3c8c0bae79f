"""Search in a campaign ten times the usual size, beside one of the usual size, as a GM and as a player."""

import secrets
from functools import partial

from benchmarks.harness import Options, in_turns, milliseconds, signed_in_server
from benchmarks.server import Server
from benchmarks.targets.stage import SCALE, set_stage

TARGET = 2
REPEATS = 5
SEARCHES = {
    "common": "patrol",  # in nearly every note
    "common gear": "knife",
    "one letter": "a",
    "rare": "zanzibar",  # in one note
    "common and rare": "patrol+zanzibar",
    "missing": "quokka",
}
ROUTES = {"box": "/campaigns/{}/search/suggestions/?q={}", "API": "/api/v1/search/?campaign={}&search={}"}


def run(options: Options) -> list[str]:
    with signed_in_server(options) as server:
        stage = set_stage(server)
        campaigns = [stage.usual, stage.large]
        ids = [campaign["id"] for campaign in campaigns]
        misses = _compare(options, server, "GM", ids)
        server.token = ""
        server.submit("/sign-out/")
        server.sign_up(f"player-{secrets.token_hex(4)}")
        for campaign in campaigns:
            server.api("memberships/", invite=campaign["invite"])
        return misses + _compare(options, server, "Player", ids)


def _compare(options: Options, server: Server, who: str, campaigns: list[str]) -> list[str]:
    misses = []
    for way, route in ROUTES.items():
        for label, search in SEARCHES.items():
            cases = (partial(server.fetch, route.format(each, search)) for each in campaigns)
            usual, large = in_turns(options, *(partial(milliseconds, case, REPEATS) for case in cases))
            print(f"{who}, {way}, {label}: {usual:.1f} ms, {SCALE} times the size {large:.1f} ms: {large / usual:.2f}")
            if large > TARGET * usual:
                misses.append(f"a {who}'s search in the {way} ({label}) at most {TARGET} times")
    return misses
