from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS, Award, Origin, Realm
from characters.identity.models import Character
from characters.stats.rules.book import NORMAL_HUMAN


def origin_of(character: Character) -> Origin:
    return Origin(
        AFFILIATIONS.get(character.affiliation),
        AFFILIATIONS.get(character.birth_affiliation),
        SUB_AFFILIATIONS.get(character.sub_affiliation),
        CASTES.get(character.caste),
        with_awards=not character.came_finished,
    )


def realm_of(character: Character) -> Realm | None:
    """Only the Clans breed phenotypes, so one marks a Clan character even with no affiliation."""
    return origin_of(character).realm or (None if character.phenotype == NORMAL_HUMAN.key else Realm.CLAN)


def unchosen_awards(character: Character) -> list[Award]:
    taken = {line.slot for line in character.xp_lines.all()}
    return [award for award in origin_of(character).awards if not award.fixed and award.slot not in taken]
