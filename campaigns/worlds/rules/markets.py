"""What a world's USILR code means to a shopper."""

# The code runs from A, the most advanced, and items' ratings the other way. Our sources do not match them up, so this
# is a house reading, which puts a middling world at the usual Tech D.
ITEM_TECH = {"A": "F", "B": "E", "C": "D", "D": "C", "E": "B", "F": "B"}


def best_tech(usilr: str) -> str:
    """Empty for a world with no code."""
    return ITEM_TECH.get(usilr[:1], "")
