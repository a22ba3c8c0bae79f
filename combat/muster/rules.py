"""Reading which creature a GM means by "wolves"."""

from collections.abc import Sequence

from core.errors import Invalid
from core.rulebook import names
from core.spelling import listing
from creatures.species.rules import Known

# The ending of a plural, and of its singular.
PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("oxen", "ox"))
IRREGULAR = (("mice", "mouse"), ("geese", "goose"), ("i", "us"), ("ae", "a"))


def singulars(typed: str) -> list[str]:
    """Folded, with what was typed first."""
    folded = names.fold(typed)
    endings = (*PLURALS, *IRREGULAR)
    return [folded.removesuffix(many) + one for many, one in endings if folded.endswith(many)]


def named_in_full(typed: str, species: Sequence[Known]) -> Known | None:
    return next((each for form in singulars(typed) for each in species if names.fold(each.name) == form), None)


def named_in_part(typed: str, species: Sequence[Known]) -> Known | None:
    """By the last words of its name, or by the first."""
    forms = set(singulars(typed))
    found = [each for each in species if forms & _parts(each.name)]
    if len(found) > 1:
        raise Invalid(f"That could be {listing([f'“{each.name}”' for each in found[:5]], 'or')}.", field="who")
    return found[0] if found else None


def label_for(typed: str, species: Known) -> str:
    """Those asked for as "wolves" are each a Wolf, which is quicker to read in a crowd than the full name."""
    words, forms = species.name.split(), singulars(typed)
    endings = (" ".join(words[cut:]) for cut in range(1, len(words)))
    return next((each for each in endings if typed and names.fold(each) in forms), species.name)


def _parts(name: str) -> set[str]:
    words = list(names.words(name))
    return {"".join(part) for cut in range(1, len(words)) for part in (words[:cut], words[cut:])}
