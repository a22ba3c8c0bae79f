"""Numbers, money and dates, read as people type them and written as the pages show them."""

import calendar
import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction

from core.errors import Invalid

_MINUS_SIGNS = str.maketrans("−–—", "---")
_PLAIN = re.compile(r"\d+(?:[.,]\d+)?|[.,]\d+")
_GROUPED = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<gap>[,. '’])\d{3}(?:(?P=gap)\d{3})*)(?P<rest>[.,]\d+)?")
_MONTHS = [name.casefold() for name in calendar.month_name]
_LONGEST = 40

# Spreadsheet programs write TRUE and FALSE in their user's language.
TICKS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "✔", "ja", "wahr", "oui", "vrai", "verdadero"), "yes"),
    **dict.fromkeys(("no", "n", "false", "0", "nein", "falsch", "non", "faux", "falso"), "no"),
}


def read_number(text: str) -> Decimal:
    """Read `1,500`, `1 500`, `+3`, `−2` or `0,5`. `1.500` could be either of two numbers, so it is refused."""
    typed = " ".join(text.translate(_MINUS_SIGNS).split())
    sign, digits = (typed[0], typed[1:].lstrip()) if typed[:1] in ("+", "-") else ("", typed)
    if len(digits) > _LONGEST:
        raise Invalid("That is too long to be a number.")
    grouped = _GROUPED.fullmatch(digits)
    if grouped and not (grouped["rest"] or "").startswith(grouped["gap"]):
        if digits.count(".") == 1 and grouped["gap"] == "." and not grouped["rest"]:
            raise Invalid(
                f"Does “{typed}” mean {sign}{digits.replace('.', '')}? Type it without the dot, "
                "or with fewer decimals if it is a fraction."
            )
        digits = grouped["whole"].replace(grouped["gap"], "") + (grouped["rest"] or "")
    if not _PLAIN.fullmatch(digits):
        raise Invalid(f"“{typed}” is not a number.")
    return Decimal(sign + digits.replace(",", "."))


def unambiguous(digits: str) -> str:
    """A fraction such as 1.125 gets a further 0, or `read_number` would ask whether thousands are meant."""
    return f"{digits}0" if re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", digits) else digits


def read_date(text: str) -> date:
    """Read `3067-03-01`, `1 March 3067` or `March 1, 3067`, and `25/3/3067` where only one reading fits."""
    typed = " ".join(text.split())[:_LONGEST]
    parts = re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", typed.casefold()))
    numbers = [int(part) for part in parts if part.isdecimal()]
    months = [n for part in parts for n, name in enumerate(_MONTHS) if len(part) > 2 and name.startswith(part)]
    if len(parts) == 3 and len(months) == 1 and len(numbers) == 2:
        (day, year), month = sorted(numbers), months[0]
    elif len(parts) == len(numbers) == 3 and len(parts[0]) == 4:
        year, month, day = numbers
    elif len(parts) == len(numbers) == 3 and len(parts[2]) == 4:
        (month, day), year = sorted(numbers[:2]), numbers[2]
        if month != day and day <= 12:
            raise Invalid(f"In “{typed}”, which is the day and which the month? Type it as 1 March {year}.")
    else:
        raise Invalid(f"“{typed}” is not a date. Type it as 1 March 3067 or 3067-03-01.")
    if not 1000 <= year <= 9000:
        raise Invalid(f"The year in “{typed}” must be from 1000 to 9000.")
    try:
        return date(year, month, day)
    except (ValueError, OverflowError):
        raise Invalid(f"The calendar has no such day as “{typed}”.") from None


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−")


def number(value: int | Decimal) -> str:
    return f"{Decimal(value).normalize():,f}".replace("-", "−")


def money(hundredths: int) -> str:
    return f"{Decimal(hundredths) / 100:,.2f}".removesuffix(".00").replace("-", "−")


def signed_money(hundredths: int) -> str:
    return f"+{money(hundredths)}" if hundredths > 0 else money(hundredths)


def percent(chance: Fraction) -> str:
    """Whole percents, which never show a possible result as 0% or an uncertain one as 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"


def long_date(day: date) -> str:
    return f"{day.day} {calendar.month_name[day.month]} {day.year}"


def short_date(day: date) -> str:
    return f"{day.day} {calendar.month_abbr[day.month]} {day.year}"


def state_phrase(field: str, value: object) -> str:
    """A field's new value, for the journal: "damage 3", "stunned" or "no longer stunned"."""
    name = field.replace("_", " ")
    if isinstance(value, bool):
        return name if value else f"no longer {name}"
    return f"{name} {value}"


def listing(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(names: Sequence[str], shown: int = 3) -> str:
    rest = len(names) - shown
    return listing([*names[:shown], f"{rest:,} others"] if rest > 1 else names)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
