"""Making a player's open choices for them, as their archetype would."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from characters.life_builder.rules.archetypes import Archetype
from characters.life_modules.rules import steps
from characters.life_modules.rules.life import Life
from characters.life_modules.rules.offers import Offer, Pool
from characters.stats.rules import mechless, refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.costs import POINT_XP
from characters.stats.rules.refs import OWN, Ref, StatKind

ALL_ATTRIBUTES = tuple(refs.attribute(each.key) for each in ATTRIBUTES)
USEFUL_TO_ANYONE = tuple(
    map(
        refs.anything,
        (
            *("Perception", "Small Arms", "Running", "MedTech/General", "Computers", "Driving/Ground Vehicle"),
            *("Technician/Mechanical", "Survival/Forest", "Tactics/Land", "Communications/Conventional"),
            *("Animal Handling/Riding", "Protocol/Affiliation", "Streetwise/Affiliation", "Equipped", "Connections"),
        ),
    )
)
STAND_INS = {
    "alternate-id": "Cover name",
    "compulsion": "Stubbornness",
    "dark-secret": "An old crime",
    "dependent": "A relative",
    "enemy": "An old rival",
    "handicap": "An old injury",
    "in-for-life": "Former masters",
    "lost-limb": "Left hand",
}


def favourites(life: Life, archetypes: Sequence[Archetype], kind: StatKind) -> list[Ref]:
    liked = (ref for each in archetypes for ref in (*each.attributes, *each.traits, *each.skills))
    return _own(life, [ref for ref in liked if ref.kind is kind and not mechless.objection(ref, life.house)])


def with_subject(ref: Ref, taken: Collection[Ref] = ()) -> Ref:
    """An open skill or trait under a name that will do until the player thinks of a better one."""
    if not ref.is_open:
        return ref
    named = (ref.about(subject) for subject in ref.suggestions)
    fallback = Ref(ref.kind, ref.key, STAND_INS.get(ref.key, "General"))
    return next((each for each in named if ref.covers(each) and not each.is_open and each not in taken), fallback)


def fill(life: Life, archetypes: Sequence[Archetype], only: Collection[str] | None = None) -> Life:
    """Everything, or `only` the chapters with these keys. The origin's awards go with the first chapter."""
    for place in range(len(life.chapters)):
        if only is not None and life.chapters[place].stage.key not in only:
            continue
        chosen: list[Ref] = []
        # One at a time, since a choice can bring another award, or settle one.
        while waiting := life.open_offers((*(() if place else life.origin_offers), *life.chapters[place].offers)):
            offer = waiting[0]
            siblings = (each for each in life.chapters[place].offers if offer.group and each.group == offer.group)
            taken = [ref for each in siblings for ref, _ in life.placed(each.slot)]
            chosen.append(_pick(life, archetypes, offer, taken if offer.group else chosen))
            life = steps.place(life, {offer.slot: chosen[-1]})
        for pool in life.chapters[place].pools:
            life = _spread(life, archetypes, pool)
    return life


def _pick(life: Life, archetypes: Sequence[Archetype], offer: Offer, taken: Collection[Ref]) -> Ref:
    wanted = _wishes(life, archetypes)
    if offer.xp < 0:
        wanted = [*reversed([ref for ref in wanted if ref.kind is not StatKind.TRAIT])]
    elif offer.is_for_skills and not offer.from_fields and any(option.key == "language" for option in offer.options):
        wanted = []  # a new one, not more of the mother tongue
        taken = [*taken, *(held.ref for held in life.holdings)]
    elif offer.instead_of:
        taken = [*taken, *life.field_skills]
    allowed = [ref for ref in (*wanted, *_on_offer(offer)) if offer.accepts(ref)]
    if offer.from_fields and life.field_skills:
        allowed = [ref for ref in allowed if any(skill.covers(ref) for skill in life.field_skills)]
        allowed += map(with_subject, life.field_skills)
    allowed = [ref for ref in allowed if not mechless.bans(ref, life.house)] or allowed
    return next((ref for ref in allowed if ref not in taken), allowed[0])


@cache
def _on_offer(offer: Offer) -> tuple[Ref, ...]:
    return tuple(with_subject(refs.anything(name)) for name in offer.suggestions)


def _spread(life: Life, archetypes: Sequence[Archetype], pool: Pool) -> Life:
    """In shares of at most a point, so that a large pool does not heap up on one stat."""
    while life.left_in(pool):
        for ref in _wishes(life, archetypes) if pool.xp > 0 else _best_attributes(life):
            held = sum(abs(xp) for other, xp in life.placed(pool.slot) if other.same(life.holding(ref).ref))
            if (room := life.room_in(pool, life.holding(ref).ref)) > held:
                life = steps.allot(life, pool, ref, min(room, held + POINT_XP))
                break
        else:
            break
    return life


def _wishes(life: Life, archetypes: Sequence[Archetype]) -> list[Ref]:
    """Within each kind, whatever holds the least XP comes first."""
    xp = {held.ref: held.xp for held in life.holdings}
    key_attributes = favourites(life, archetypes, StatKind.ATTRIBUTE)

    def neediest(among: Sequence[Ref]) -> Iterator[Ref]:
        yield from sorted(among, key=lambda ref: xp.get(ref, 0) - 2 * POINT_XP * (ref in key_attributes))

    return [
        *neediest(ALL_ATTRIBUTES),
        *neediest(favourites(life, archetypes, StatKind.SKILL)),
        *favourites(life, archetypes, StatKind.TRAIT),
        *_own(life, USEFUL_TO_ANYONE),
        *(with_subject(ref) for ref in life.field_skills if not mechless.bans(ref, life.house)),
    ]


def _best_attributes(life: Life) -> list[Ref]:
    return sorted(ALL_ATTRIBUTES, key=lambda ref: -life.holding(ref).xp)


def _own(life: Life, wanted: Sequence[Ref]) -> list[Ref]:
    culture = life.origin.culture
    return list(
        dict.fromkeys(r.about(culture) if r.subject == OWN else r for r in wanted if culture or r.subject != OWN)
    )
