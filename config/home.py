"""The data folder: the SQLite database and the secret key."""

import os
import secrets
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("MUSTERBOOK_HOME")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("musterbook", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        path.touch(mode=0o600)
    if not path.read_text().strip():
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
