"""What a browser with an empty cache downloads for the sheet page, fonts aside."""

import gzip
import re
from urllib.parse import urljoin

from benchmarks.harness import Options
from benchmarks.targets.stage import Stage

TARGET_KB = 150
GZIP_MARK = b"\x1f\x8b"
# By a page, a style sheet or a module.
LOADED = re.compile(
    r"""(?:<(?:script|img|link)\b[^>]*?\b(?:src|href)=|@import |\burl\(|^import (?:.* from )?)["']((?!data:)[^"']+)""",
    re.MULTILINE,
)


def run(options: Options, stage: Stage) -> list[str]:
    sizes: dict[str, int] = {}
    wanted, plain = [f"/characters/{stage.character}/sheet/"], 0
    for path in wanted:
        if path in sizes or "/fonts/" in path:
            continue
        sent = stage.server.fetch(path, headers={"Accept-Encoding": "gzip"})
        body = gzip.decompress(sent) if sent.startswith(GZIP_MARK) else sent
        sizes[path], plain = len(sent), plain + len(body)
        wanted += [urljoin(path, each) for each in LOADED.findall(body.decode(errors="replace"))]
    kilobytes = sum(sizes.values()) / 1000
    print(f"First load of the sheet page: {kilobytes:.0f} KB in {len(sizes)} files, {plain / 1000:.0f} KB unpacked")
    return [f"a first load under {TARGET_KB} KB"] * (kilobytes >= TARGET_KB)
