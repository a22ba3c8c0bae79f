"""What a browser with an empty cache downloads for the sheet page, fonts aside."""

import gzip
import re

from benchmarks.harness import Options
from benchmarks.targets.stage import Stage

TARGET_KB = 150
GZIP_MARK = b"\x1f\x8b"
LOADED = re.compile(r'<(?:script|img|link)\b[^>]*?(?:src|href)="(/[^"]+)"')


def run(options: Options, stage: Stage) -> list[str]:
    def sent(path: str) -> bytes:
        return stage.server.fetch(path, headers={"Accept-Encoding": "gzip"})

    page = sent(f"/characters/{stage.character}/sheet/")
    html = (gzip.decompress(page) if page.startswith(GZIP_MARK) else page).decode()
    files = {path for path in LOADED.findall(html) if "/fonts/" not in path}
    kilobytes = (len(page) + sum(len(sent(path)) for path in files)) / 1000
    print(f"First load of the sheet page: {kilobytes:.0f} KB in {len(files) + 1} files")
    return [f"a first load under {TARGET_KB} KB"] * (kilobytes >= TARGET_KB)
