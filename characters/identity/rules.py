from datetime import date


def age_on(born: date, today: date) -> int:
    """Someone born on 29 February turns older on 1 March in other years."""
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


def born_for(age: int, today: date, birthday: date | None = None) -> date:
    """A date of birth that gives this age, on the same day of the year as `birthday`."""
    month, day = (birthday.month, birthday.day) if birthday else (1, 1)
    if (month, day) == (2, 29):
        day = 28
    return date(today.year - age - ((today.month, today.day) < (month, day)), month, day)
