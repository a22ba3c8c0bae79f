"""The product's targets, all measured on one server that holds a usual campaign and one ten times its size."""

from collections.abc import Callable

from benchmarks.harness import Benchmark, Options, signed_in_server
from benchmarks.targets import forecast, pages, reads, weight
from benchmarks.targets.stage import Stage, set_stage

WORKER_TARGET_MB = 200

Part = Callable[[Options, Stage], list[str]]
PARTS: dict[str, Part] = {"reads": reads.run, "pages": pages.run, "forecast": forecast.run, "weight": weight.run}


def of(*parts: Part) -> Benchmark:
    def run(options: Options) -> list[str]:
        with signed_in_server(options) as server:
            stage = set_stage(server)
            misses = [miss for part in parts for miss in part(options, stage)]
            sizes = [worker.memory_info().rss / 1e6 for worker in server.workers()]
        print(f"Resident memory of each worker: {', '.join(f'{size:.0f} MB' for size in sizes)}")
        return misses + [f"under {WORKER_TARGET_MB} MB a worker"] * (max(sizes) >= WORKER_TARGET_MB)

    return run
