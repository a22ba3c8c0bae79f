"""The two campaigns. The signed-in visitor is a GM of both."""

import json
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

from benchmarks.harness import MANAGE
from benchmarks.server import Server

SCALE = 10


@dataclass(frozen=True, slots=True)
class Stage:
    server: Server
    # As the API gives a campaign, with `people`: for its own GM and a player, their headers and the records to open.
    usual: dict[str, Any]
    large: dict[str, Any]
    routes: list[str]

    @property
    def character(self) -> str:
        """A player's, in the usual campaign."""
        return str(self.usual["people"]["player"]["shown"]["characters"])


def set_stage(server: Server) -> Stage:
    """A process of its own builds them, so that the workers' memory is only what serving takes."""
    command = [sys.executable, "-m", "benchmarks.story", server.username]
    built = subprocess.run(command, cwd=MANAGE.parent, env=server.env, stdout=subprocess.PIPE, check=True)
    return Stage(server, **json.loads(built.stdout))
