from collections import Counter
from collections.abc import Callable

from characters.affiliations.rules import Realm
from characters.affiliations.selectors import realm_of, unchosen_awards
from characters.experience.rules import Budget, starting_budget
from characters.identity.models import Character
from characters.stats.models import XpLine
from characters.stats.rules.profile import Profile
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero

# Each gives the XP beyond the starting budget of an NPC who has one, or None. They are listed in `characters/apps.py`.
NPC_ALLOWANCES: list[Callable[[Character], Modifiers | None]] = []


def opening_xp(character: Character) -> Modifiers:
    budget = starting_budget(character.starting_age, realm_of(character) is Realm.CLAN, character.house)
    luck = sum(line.xp for line in character.xp_lines.all() if line.source == XpLine.Source.EVENT)
    return (*budget, *nonzero(Modifier("Life events", luck)))


def budget_of(character: Character, profile: Profile) -> Budget:
    by_source: Counter[str] = Counter()
    for line in character.xp_lines.all():
        by_source[line.source] += line.xp
    # A flaw that is still to be chosen pays nothing yet.
    reserved = sum(max(award.xp, 0) for award in unchosen_awards(character))
    spending = Explained(
        (
            Modifier("Attributes", sum(attribute.xp for attribute in profile.attributes.values())),
            Modifier("Traits", sum(trait.holding.xp for trait in profile.traits)),
            Modifier("Skills", sum(skill.holding.xp for skill in profile.skills)),
            *nonzero(
                Modifier("Affiliation, still to place", reserved),
                *(Modifier(str(source.label), by_source[source]) for source in XpLine.ON_NO_STAT),
            ),
        )
    )
    if not character.is_npc:
        opening = () if character.in_play else opening_xp(character)
    elif allowances := [found for each in NPC_ALLOWANCES if (found := each(character)) is not None]:
        # An NPC is in play from the start, so it is their present age that counts.
        opening = sum(allowances, starting_budget(character.age, realm_of(character) is Realm.CLAN, character.house))
    else:
        return Budget(Explained((Modifier("An NPC has no budget", spending.value),)), spending, binding=False)
    awards = (Modifier(award.reason, award.xp) for award in character.xp_awards.all())
    return Budget(Explained((*opening, *awards)), spending)
