"""The two campaigns. The signed-in visitor is the GM of both."""

from dataclasses import dataclass
from typing import Any

from benchmarks.server import Server

SCALE = 10
# The usual campaign. `benchmarks/story.py` adds its players, journal and notes.
NPCS = {"soldier": 20, "pirate": 20, "guard": 20}
SYSTEMS = 12


@dataclass(frozen=True, slots=True)
class Stage:
    server: Server
    usual: dict[str, Any]
    large: dict[str, Any]

    @property
    def character(self) -> str:
        """A player's, in the usual campaign."""
        return str(self.server.api(f"campaigns/{self.usual['id']}/party/")["results"][0]["id"])


def set_stage(server: Server) -> Stage:
    stage = Stage(server, _campaign(server, 1), _campaign(server, SCALE))
    server.fetch("/api/settled/", method="POST")
    return stage


def _campaign(server: Server, scale: int) -> dict[str, Any]:
    campaign: dict[str, Any] = server.api("campaigns/", name="Benchmark", date="3067-03-01")
    for who, count in NPCS.items():
        server.api("characters/npcs/", campaign=campaign["id"], who=who, count=count * scale, named=True)
    for _ in range(SYSTEMS * scale):
        server.api("systems/", campaign=campaign["id"])
    server.fetch(f"/api/story/{campaign['id']}/{scale}/", method="POST")
    return campaign
