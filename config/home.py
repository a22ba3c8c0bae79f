"""The data folder: the SQLite database and the secret key."""

import os
import secrets
from pathlib import Path

import platformdirs

from config.hosting import BadSetting


def data_folder() -> Path:
    chosen = os.environ.get("MUSTERBOOK_HOME")
    folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("musterbook", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadSetting(f"The data folder cannot be made ({error}). Choose another with MUSTERBOOK_HOME.") from None
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    try:
        if not path.exists():
            path.touch(mode=0o600)
        if not path.read_text().strip():
            # Of two instances that start at once, each adds a line, and both go by the first.
            with path.open("a") as file:
                file.write(secrets.token_urlsafe(50) + "\n")
        return path.read_text().strip().splitlines()[0]
    except OSError as error:
        raise BadSetting(f"The secret key cannot be kept ({error}). Check MUSTERBOOK_HOME.") from None
