"""What 'Mech-less play has to say about a player character's build."""

from collections.abc import Iterator

from characters.life_modules.rules.life import Life
from characters.stats.rules import mechless
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach


def skills(profile: Profile) -> Iterator[Advice]:
    held = (skill.holding for skill in profile.skills if skill.holding.xp > 0)
    return filter(None, (mechless.objection(holding.ref, profile.house) for holding in held))


def schooling(life: Life) -> Iterator[Advice]:
    """A substitute counts as a breach, since that is what puts a build before the GM."""
    for chapter in life.chapters:
        fields = (*chapter.stage.fields, *chapter.stage.module.trains)
        yield from filter(None, (mechless.field_objection(field, life.house) for field in fields))
        for offer in chapter.offers:
            for ref, _ in life.placed(offer.slot):
                if offer.instead_of and not mechless.bans(ref, life.house):
                    yield breach(mechless.RULE, f"{ref.name} replaces {offer.instead_of.name}, if the GM approves.")
