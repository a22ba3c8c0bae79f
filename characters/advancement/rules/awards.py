def portions(amount: int, people: int, *, split: bool) -> list[int]:
    """The same for each, or else split so that nothing is lost: the first few get what does not divide."""
    if not (split and people):
        return [amount] * people
    each, rest = divmod(abs(amount), people)
    return [(each + (place < rest)) * (1 if amount > 0 else -1) for place in range(people)]
