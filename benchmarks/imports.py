"""An import of 1,500 MekHQ people beside one of 150, in time and in memory."""

import gzip
import statistics
import time
from collections.abc import Mapping

from benchmarks.harness import Options, signed_in_server
from benchmarks.server import Server
from benchmarks.tracing import TRACED

FEW, MANY = 150, 1500
TARGET = 12
ATTRIBUTES = ("strength", "body", "reflexes", "dexterity", "intelligence", "willpower", "charisma", "edge")
SKILLS = ("Gunnery/Mek", "Piloting/Mek", "Small Arms", "Leadership", "Perception (RP Only)", "Scrounge")


def run(options: Options) -> list[str]:
    files = {count: campaign_file(count) for count in (FEW, MANY)}
    with signed_in_server(options) as server:
        for _ in range(2 * len(server.workers())):
            timed_import(server, files[FEW])  # to warm up
        # In turns, so that whatever else the machine is doing weighs on both alike.
        turns = [{count: timed_import(server, file)[0] for count, file in files.items()} for _ in range(options.rounds)]
        # Apart, because tracing memory slows a request. The least of a few leaves out a worker's first-time imports.
        tries = {FEW: 3, MANY: 1}
        peaks = {n: min(int(timed_import(server, files[n], TRACED)[1]) for _ in range(tries[n])) for n in files}
    seconds = {count: statistics.median(turn[count] for turn in turns) for count in files}
    for count in files:
        spread = f"{min(turn[count] for turn in turns):.2f} to {max(turn[count] for turn in turns):.2f}"
        print(f"{count:,} people: median {seconds[count]:.2f} s ({spread}), {peaks[count] / 1e6:.1f} MB at the peak")
    ratios = {"time": seconds[MANY] / seconds[FEW], "memory": peaks[MANY] / peaks[FEW]}
    print(f"{MANY:,} cost {ratios['time']:.1f} times {FEW} in time, and {ratios['memory']:.1f} times in memory")
    return [f"at most {TARGET} times in {measure}" for measure, ratio in ratios.items() if ratio > TARGET]


def campaign_file(count: int) -> bytes:
    people = "".join(_person(number) for number in range(count))
    info = "<info><calendar>3067-03-01</calendar></info>"
    return gzip.compress(f"<campaign>{info}<personnel>{people}</personnel></campaign>".encode())


def _person(number: int) -> str:
    scores = "".join(f"<{name}>{3 + (number + n) % 5}</{name}>" for n, name in enumerate(ATTRIBUTES))
    skills = "".join(
        f"<skill><type>{name}</type><level>{(number + n) % 7}</level><bonus>0</bonus></skill>"
        for n, name in enumerate(SKILLS)
    )
    return (
        f"<person><givenName>Recruit</givenName><surname>{number}</surname><primaryRole>MEKWARRIOR</primaryRole>"
        f"<birthday>{3020 + number % 28}-05-17</birthday><faction>FS</faction><xp>{number % 40}</xp>"
        f"<wealth>{number % 3}</wealth><atowAttributes>{scores}</atowAttributes>{skills}</person>\n"
    )


def timed_import(server: Server, file: bytes, headers: Mapping[str, str] | None = None) -> tuple[float, bytes]:
    """Into a new campaign. Returns the seconds that it took, and the reply."""
    campaign = server.api("campaigns/", name="Benchmark", date="3067-03-01")
    start = time.perf_counter()
    reply = server.upload("imports/", "upload", file, headers, campaign=campaign["id"])
    return time.perf_counter() - start, reply
