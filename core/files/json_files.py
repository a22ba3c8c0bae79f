"""JSON within the limits, from an upload or from a request's body."""

import json
import math
import re
from typing import Any

from core import limits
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
