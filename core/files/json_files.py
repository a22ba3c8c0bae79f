"""JSON within the limits, from an upload or from a request's body."""

import json
import math
import re
from typing import Any

from core import limits, spelling
from core.errors import Invalid
from core.files.uploads import Upload

TOO_DEEP = f"JSON may be nested at most {limits.NESTING} levels deep."
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_json(upload: Upload) -> Any:
    text = upload.text
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "The JSON is cut short." if cut_short else f"The JSON is damaged at column {error.colno}."
        raise upload.problem(f"{cause} {error.msg.removesuffix(' at')}.", error.lineno) from None
    except RecursionError:
        raise upload.problem(TOO_DEEP) from None
    except ValueError:
        raise upload.problem("It holds a number with thousands of digits.") from None
    if fault := fault_in(data):
        raise upload.problem(fault)
    return data


def fault_in(data: Any) -> str | None:
    """Why parsed JSON cannot be accepted, if it cannot."""
    level: list[Any] = [data]
    for _ in range(limits.NESTING + 1):
        if any(isinstance(item, str) and UNSTORABLE.search(item) for item in level):
            return "Text may not hold NUL characters or lone surrogates."
        if any(isinstance(item, float) and not math.isfinite(item) for item in level):
            return "One of its numbers is too large, or is NaN."
        nested = [item for item in level if isinstance(item, dict | list)]
        if not nested:
            return None
        level = [part for item in nested for part in ([*item, *item.values()] if isinstance(item, dict) else item)]
    return TOO_DEEP


def object_in(upload: Upload) -> dict[str, Any]:
    """The file's outermost object, which is empty if the file does not start as one."""
    return dict(read_json(upload)) if upload.head.startswith("{") else {}


def read_own_format(upload: Upload, name: str, newest: int, key: str, most: int) -> list[Any]:
    """The entries of a file of ours, which is a format's name, its version, and one list under `key`."""
    if not upload.head:
        raise upload.problem("It is empty.")
    if not upload.head.startswith("{") and f'"{name}"' in upload.head:
        raise upload.problem("Something stands before its opening {, such as a comment or a code fence. Remove it.")
    data = object_in(upload)
    if data.get("format") != name:
        raise upload.problem(f"It is not a file of {key} from Musterbook.")
    version = _version(data.get("version"))
    if version is None:
        raise upload.problem("Its version must be a whole number, from 1.")
    if version > newest:
        reads = f"this one reads up to version {newest}"
        raise upload.problem(f"A newer Musterbook wrote it in version {version}, and {reads}. Update to import it.")
    for strange in sorted(data.keys() - {"format", "version", key}):
        raise upload.problem(f"There is no field called “{strange[:100]}”.")
    entries = data.get(key)
    if not isinstance(entries, list) or not 1 <= len(entries) <= most:
        raise upload.problem(f"Its “{key}” must be a list of 1 to {most}.")
    return entries


def _version(written: object) -> int | None:
    try:
        number = spelling.read_number(str(written))
    except Invalid:
        return None
    return int(number) if 1 <= number <= 10**6 and number == int(number) else None
