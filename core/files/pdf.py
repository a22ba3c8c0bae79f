"""The one way to make a PDF: a Typst template, and data that reaches it as JSON, so text stays text."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpResponse

from core.files.downloads import download
from core.files.fonts import FALLBACK_FOLDER, FONT_FOLDERS

PAPERS = {"a4": "a4", "letter": "us-letter"}
TIMEOUT_SECONDS = 60
TYPESETTER = Path(__file__).with_name("typesetter.py")


def pdf_response(
    template: str, data: Mapping[str, Any], *, paper: str, name: str, files: Mapping[str, bytes]
) -> HttpResponse:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(settings.ASSETS / "templates" / "pdf", Path(temporary, "pdf")))
        described = {**data, "paper": PAPERS[paper], "files": list(files)}
        for file_name, content in {**files, "data.json": json.dumps(described).encode()}.items():
            (folder / file_name).write_bytes(content)
        # In a process of its own, because Typst and its fonts would stay in a worker's memory for good.
        command: list[str | Path] = [
            sys.executable,
            "-P",
            TYPESETTER,
            folder / template,
            *FONT_FOLDERS,
            FALLBACK_FOLDER,
        ]
        pdf = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=TIMEOUT_SECONDS).stdout
    return download(pdf, "application/pdf", f"{name}.pdf", attachment=False)
