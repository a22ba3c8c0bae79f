"""A load generator that does as little as it can, because it shares the processor with the server."""

import asyncio
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from benchmarks.server import LOOPBACK, WAIT_SECONDS, Server

CONNECTIONS = 16
CONTENT_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Ask:
    path: str
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = 200

    @property
    def request(self) -> bytes:
        headers = "".join(f"{name}: {value}\r\n" for name, value in {"Host": LOOPBACK, **self.headers}.items())
        return f"GET {self.path} HTTP/1.1\r\n{headers}\r\n".encode()


@dataclass(frozen=True, slots=True)
class Round:
    requests_a_second: float
    # The workers' processor time for one request, which a busy machine disturbs less than the rate.
    processor_ms: float
    slowest_connection: float  # its requests a second


def measure(server: Server, ask: Ask, seconds: float) -> Round:
    """Asks over kept-alive connections. A reply with another status ends the run."""
    used, start = _processor_seconds(server), time.perf_counter()
    counts = asyncio.run(_load(server.port, ask, seconds))
    count, took = sum(counts), time.perf_counter() - start
    return Round(count / took, 1000 * (_processor_seconds(server) - used) / count, min(counts) / took)


def _processor_seconds(server: Server) -> float:
    return sum(times.user + times.system for times in (worker.cpu_times() for worker in server.workers()))


async def _load(port: int, ask: Ask, seconds: float) -> list[int]:
    start = time.perf_counter()
    async with asyncio.timeout(seconds + WAIT_SECONDS):
        return await asyncio.gather(*(_repeat(port, ask, start + seconds) for _ in range(CONNECTIONS)))


async def _repeat(port: int, ask: Ask, deadline: float) -> int:
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    count, request, expected = 0, ask.request, f"HTTP/1.1 {ask.status}".encode()
    try:
        while time.perf_counter() < deadline:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            if not head.startswith(expected):
                raise RuntimeError(f"Unexpected reply:\n{head.decode()}")
            if length := CONTENT_LENGTH.search(head):
                await reader.readexactly(int(length[1]))
            count += 1
    finally:
        writer.close()
    return count
