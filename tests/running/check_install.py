"""Installs the package for real. That is slow and needs the internet, so pytest runs this file only when named."""

import io
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest
from pypdf import PdfReader

from benchmarks.server import serving

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """An empty environment. Both ways of installing declare the same dependencies, so the second finds them there."""
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.fixture(params=["wheel", "git"])
def musterbook(request, programs, tmp_path):
    pip = [programs / "python", "-m", "pip", "--quiet"]
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        (source,) = tmp_path.glob("*.whl")
    # The lock only narrows the versions, so a dependency that the package fails to declare is still missing.
    pins = re.findall(r"^[\w.-]+==[^\\\n]+", (ROOT / "requirements" / "runtime.txt").read_text(), re.MULTILINE)
    (tmp_path / "pins.txt").write_text("\n".join(pins))
    subprocess.run([*pip, "install", "--no-compile", "--constraint", tmp_path / "pins.txt", source], check=True)
    yield programs / "musterbook"
    subprocess.run([*pip, "uninstall", "--yes", "musterbook"], check=True)


def test_the_installed_command_serves_everything_from_another_folder(musterbook, tmp_path, environment):
    with serving(
        [musterbook, "serve", "--workers=1"], tmp_path, environment | {"MUSTERBOOK_OPEN_SIGNUP": "1"}
    ) as server:
        assets = {}
        for page in ("/sign-in/", "/api/docs/"):
            links = re.findall(r'(?:href|src)="(/static/[^"]+)"', server.fetch(page).decode())
            assert links
            assets |= {link: server.fetch(link) for link in links}
        fonts = [
            urljoin(link, font.decode())
            for link, content in assets.items()
            for font in re.findall(rb'url\("([^"]+\.ttf)"\)', content)
        ]
        assert fonts
        assert all(server.fetch(font) for font in fonts)

        assert "/api/v1/characters/" in server.api("schema/")["paths"]

        server.sign_up("gm")
        character = server.api("characters/", name="Mara 田中", template="Hot Shot")
        pdf = PdfReader(io.BytesIO(server.fetch(f"/api/v1/characters/{character['id']}/sheet.pdf")))
        text = "".join(page.extract_text() for page in pdf.pages)
        assert "Gunnery" in text
        assert "田中" in text
