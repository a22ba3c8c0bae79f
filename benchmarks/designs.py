"""An import of a ZIP of 4,000 MegaMek designs beside one of 400, in time and in memory."""

import io
import statistics
import zipfile

from benchmarks.harness import Options, signed_in_server
from benchmarks.imports import TARGET, timed_import
from benchmarks.tracing import TRACED

FEW, MANY = 400, 4000
MOST_MEGABYTES = 300
ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator", "Jump Jet", "Jump Jet"]
LOADS = (
    ["ISERPPC"] * 3 + ["ISDoubleHeatSink"] * 3,
    ["LRM 15"] * 3 + ["IS Ammo LRM-15 Artemis-capable"] * 2 + ["ISArtemisIV", "ISCASE"],
    ["CLERMediumLaser (omnipod)"] * 4 + ["CLDoubleHeatSink"] * 4,
    ["ISLBXAC10"] * 6 + ["IS LB 10-X Cluster Ammo", "Medium Laser (R)"],
    ["Workshop Special"] * 2 + ["Endo Steel"] * 5,
)
ARMOR = {"HD": 9, "CT": 20, "LT": 16, "RT": 16, "RTC": 7, "RTL": 5, "RTR": 5, "LA": 12, "RA": 12, "LL": 17, "RL": 17}


def run(options: Options) -> list[str]:
    files = {count: archive(count) for count in (FEW, MANY)}
    with signed_in_server(options) as server:
        for _ in range(2 * len(server.workers())):
            timed_import(server, files[FEW])  # to warm up
        turns = [{n: timed_import(server, file)[0] for n, file in files.items()} for _ in range(options.rounds)]
        resident = max(worker.memory_info().rss for worker in server.workers()) / 1e6
        peaks = {count: int(timed_import(server, file, TRACED)[1]) / 1e6 for count, file in files.items()}
    seconds = {count: statistics.median(turn[count] for turn in turns) for count in files}
    for count in files:
        print(f"{count:,} designs: median {seconds[count]:.2f} s, {peaks[count]:.1f} MB at the peak")
    ratio = seconds[MANY] / seconds[FEW]
    print(f"{MANY:,} cost {ratio:.1f} times {FEW}. The largest worker then held {resident:.0f} MB")
    met = {f"at most {TARGET} times in time": ratio <= TARGET}
    met[f"within {MOST_MEGABYTES} MB"] = max(peaks[MANY], resident) <= MOST_MEGABYTES
    return [target for target, reached in met.items() if not reached]


def archive(count: int) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for number in range(count):
            packed.writestr(f"meks/{number // 100}/Trial {number}.mtf", _design(number))
    return content.getvalue()


def _design(number: int) -> str:
    loads = [LOADS[(number + n) % len(LOADS)] for n in range(4)]
    slots = {
        "Left Arm": ARM + loads[0],
        "Right Arm": ARM + loads[1],
        "Left Torso": loads[2],
        "Right Torso": loads[3],
        "Center Torso": ["Fusion Engine"] * 3 + ["Gyro"] * 4 + ["Fusion Engine"] * 3,
        "Head": ["Life Support", "Sensors", "Cockpit", "Small Laser", "Sensors", "Life Support"],
        "Left Leg": LEG,
        "Right Leg": LEG,
    }
    lines = [f"chassis:Trial {number // 10}", f"model:TR-{number % 10}", "Config:Biped", "techbase:Inner Sphere"]
    lines += [f"mass:{50 + 5 * (number % 11)}", "heat sinks:12 Double", "walk mp:4", "jump mp:4"]
    lines += [f"{code} armor:{points}" for code, points in ARMOR.items()]
    for heading, filled in slots.items():
        lines += ["", f"{heading}:", *filled, *["-Empty-"] * (12 - len(filled))]
    return "\n".join([*lines, "", f"overview:{'Built only to be counted. ' * 80}"])
