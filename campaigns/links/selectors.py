"""Following links, as one user may."""

from collections import defaultdict
from collections.abc import Iterable

from campaigns.links.kinds import KINDS, Found, Scope
from core.errors import Invalid
from core.records import searchable


def follow(scope: Scope, addresses: Iterable[str]) -> dict[str, Found]:
    """By address, with one query for each kind. What is secret is missing, just like what never existed."""
    ids = defaultdict(set)
    for address in addresses:
        key, _, its_id = address.partition(":")
        ids[key].add(its_id)
    return {found.address: found for key in ids.keys() & KINDS.keys() for found in KINDS[key].fetch(scope, ids[key])}


def chosen(scope: Scope, address: str, field: str = "target") -> Found:
    """For a service's argument."""
    if found := follow(scope, [address]).get(address):
        return found
    raise Invalid("There is no such thing in this campaign.", field=field)


def by_name(scope: Scope, names: Iterable[str]) -> dict[str, list[Found]]:
    """Namesakes in the order of their kinds, under the name as `searchable` spells it."""
    found = defaultdict(list)
    if wanted := {searchable(name) for name in names} - {""}:
        for each in (each for kind in KINDS.values() for each in kind.named(scope, wanted)):
            found[searchable(each.name)].append(each)
    return dict(found)
