"""A load generator that does as little as it can, because it shares the processor with the server."""

import asyncio
import re
import time
from dataclasses import dataclass

from benchmarks.server import LOOPBACK, WAIT_SECONDS, Server

CONNECTIONS = 16
CONTENT_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Round:
    requests_a_second: float
    # The workers' processor time for one request, which a busy machine disturbs less than the rate.
    processor_ms: float


def measure(server: Server, path: str, seconds: float) -> Round:
    """Asks for `path` over kept-alive connections. Any reply but a whole 200 ends the run."""
    request = f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Token {server.token}\r\n\r\n"
    used, start = _processor_seconds(server), time.perf_counter()
    count = asyncio.run(_load(server.port, request.encode(), seconds))
    return Round(count / (time.perf_counter() - start), 1000 * (_processor_seconds(server) - used) / count)


def _processor_seconds(server: Server) -> float:
    return sum(times.user + times.system for times in (worker.cpu_times() for worker in server.workers()))


async def _load(port: int, request: bytes, seconds: float) -> int:
    start = time.perf_counter()
    async with asyncio.timeout(seconds + WAIT_SECONDS):
        counts = await asyncio.gather(*(_repeat(port, request, start + seconds) for _ in range(CONNECTIONS)))
    return sum(counts)


async def _repeat(port: int, request: bytes, deadline: float) -> int:
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    count = 0
    try:
        while time.perf_counter() < deadline:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            length = CONTENT_LENGTH.search(head)
            if not (length and head.startswith(b"HTTP/1.1 200")):
                raise RuntimeError(f"Unexpected reply:\n{head.decode()}")
            await reader.readexactly(int(length[1]))
            count += 1
    finally:
        writer.close()
    return count
