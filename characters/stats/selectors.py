from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, QuerySet, Subquery, Sum, prefetch_related_objects

from characters.identity.models import Character
from characters.stats.models import Stat, XpLine
from characters.stats.rules.agreed import IMPLANT
from characters.stats.rules.book import PHENOTYPES
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Fitting
from characters.stats.rules.profile import Holding, Profile, derive
from characters.stats.rules.refs import StatKind

PROFILE_PARTS = ("stats", "xp_lines")
_XP = XpLine.objects.filter(stat=OuterRef("pk")).order_by().values("stat").annotate(total=Sum("xp"))
STAT_XP = Subquery(_XP.values("total"))


def totalled_stats(prefix: str = "") -> "Prefetch[str]":
    """In place of `PROFILE_PARTS`, where nothing asks where the XP came from. It loads half as many rows."""
    return Prefetch(f"{prefix}stats", Stat.objects.annotate(total_xp=STAT_XP))


def held(rows: QuerySet[Stat], kind: StatKind) -> QuerySet[Stat]:
    """Leaves out stats that were given up in play, which remain only for their history."""
    return rows.filter(Exists(_XP.exclude(total=0)), kind=kind)


def xp_by_stat(lines: Iterable[XpLine]) -> Counter[UUID | None]:
    xp: Counter[UUID | None] = Counter()
    for line in lines:
        xp[line.stat_id] += line.xp
    return xp


def holdings_of(character: Character) -> list[Holding]:
    stats, house = character.stats.all(), character.house
    if "xp_lines" in getattr(character, "_prefetched_objects_cache", ()):
        xp = xp_by_stat(character.xp_lines.all())
    elif all(hasattr(stat, "total_xp") for stat in stats):
        xp = Counter({stat.pk: vars(stat)["total_xp"] or 0 for stat in stats})
    else:  # a life path has hundreds of lines, which the database adds up faster than it hands them over
        xp = Counter(dict(character.xp_lines.order_by().values_list("stat").annotate(Sum("xp"))))
    fittings = _fittings([stat for stat in stats if stat.key == IMPLANT])
    return [
        Holding(
            stat.ref.at(house),
            xp[stat.pk],
            stat.pk,
            stat.specialty,
            stat.secret,
            stat.note,
            stat.effects,
            fittings.get(stat.pk),
        )
        for stat in stats
    ]


def _fittings(implants: Sequence[Stat]) -> dict[UUID, Fitting]:
    """They are kept on the stats, so they are as fresh as those are. With no implants there is no query."""
    prefetch_related_objects(implants, "fitting__features")
    return {stat.pk: stat.fitting.value for stat in implants if hasattr(stat, "fitting")}


def profile_of(character: Character) -> Profile:
    """Reads the database unless `PROFILE_PARTS` were prefetched, so a service sees its own writes."""
    return profile_from(character, holdings_of(character))


def profile_from(character: Character, holdings: Sequence[Holding]) -> Profile:
    profile = derive(holdings, character.house, PHENOTYPES[character.phenotype], character.age)
    # Only wings make a sheet depend on its world, so nobody else's costs a query for it.
    winged = profile.implants.has(Kind.WINGS) or profile.implants.has(Kind.THRUSTERS)
    return replace(profile, aloft_in=world.conditions) if winged and (world := character.world) else profile
