from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch

from characters.abilities.rules import effects as ability_effects
from characters.abilities.selectors import ABILITIES_PARTS, Abilities, abilities_of, held_by
from characters.affiliations.rules import Origin
from characters.affiliations.selectors import origin_of
from characters.assets.selectors import ASSETS_PARTS, Assets, assets_of
from characters.experience.rules import Budget
from characters.experience.selectors import budget_of
from characters.gear.models import Gear
from characters.gear.rules.effects import aids_of
from characters.gear.selectors import possessions_of
from characters.health.rules.impairment import impaired
from characters.health.selectors import HEALTH_PARTS, health_from
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS, kept_by
from characters.life_modules.rules.life import Life
from characters.life_modules.selectors import LIFE_PARTS, life_of, stages_of, xp_sources
from characters.protomechs.selectors import Readout, readout_of
from characters.sheet.rules import Sheet
from characters.standing.selectors import STANDING_PARTS, Standing, standing_of
from characters.stats.rules.profile import Profile
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import PROFILE_PARTS, profile_of
from core.access.check import Viewer
from core.dice.modifiers import Explained
from core.ledger import services as ledger
from core.prepared import ByKey


def sheet_parts(prefix: str = "") -> list["str | Prefetch[str]"]:
    """What to prefetch for `sheet_of`, from a character or from a row that links to one."""
    owned = Prefetch(f"{prefix}gear", Gear.objects.filter(archived=False))
    return [*(prefix + part for part in (*PROFILE_PARTS, *HEALTH_PARTS, "abilities")), owned]


SHEETS = CHARACTERS.select_related("vitals").prefetch_related(*sheet_parts())
DOSSIERS = (
    SHEETS.select_related(*STANDING_PARTS, "place", "campaign__place")
    .prefetch_related("xp_awards")
    .annotate(balance=ledger.balance_of("purse"))
)
FULL_DOSSIERS = DOSSIERS.prefetch_related(*LIFE_PARTS, *ASSETS_PARTS, *ABILITIES_PARTS).annotate(
    keeps_animals=Exists(kept_by(OuterRef("pk")).filter(archived=False))
)
_FULL_DOSSIER = ByKey(FULL_DOSSIERS)


@dataclass(frozen=True)
class Dossier:
    """Everything about a character that page, PDF and API show."""

    character: Character
    sheet: Sheet
    origin: Origin
    budget: Budget
    balance: int
    profile: Profile  # as built, where the sheet's is as injuries leave it

    @cached_property
    def life(self) -> Life:
        return life_of(self.character)

    @cached_property
    def xp_sources(self) -> dict[str, Explained]:
        """By the name of each stat that is held, where its XP came from."""
        by_stat, profile = xp_sources(self.character), self.profile
        ids = {stat.key: stat.pk for stat in self.character.stats.all() if stat.kind == StatKind.ATTRIBUTE}
        found = {key: by_stat[ids[key]] if key in ids else () for key in profile.attributes}
        for each in (*(trait.holding for trait in profile.traits), *(skill.holding for skill in profile.skills)):
            if each.id:
                found[each.ref.name] = (*found.get(each.ref.name, ()), *by_stat[each.id])
        return {name: Explained(terms) for name, terms in found.items()}

    @property
    def keeps_animals(self) -> bool:
        """Spares whoever adds them to a sheet from asking, for a row of `FULL_DOSSIERS`."""
        return bool(vars(self.character)["keeps_animals"])

    @property
    def life_story(self) -> list[str]:
        return [stage.summary for stage in stages_of(self.character) if stage.module.stage]

    @cached_property
    def standing(self) -> Standing:
        return standing_of(self.character, self.profile)

    @cached_property
    def assets(self) -> Assets:
        return assets_of(self.character, self.profile)

    @cached_property
    def protomech(self) -> Readout | None:
        has_one = any(each.type.key == "protomech" for each in self.assets.machines)
        return readout_of(self.character, self.sheet.profile) if has_one else None

    @cached_property
    def abilities(self) -> Abilities:
        return abilities_of(self.character, self.profile)


def sheet_of(character: Character) -> Sheet:
    return _sheet(character, profile_of(character))


def dossier_of(character: Character) -> Dossier:
    """For a row of `DOSSIERS`."""
    profile = profile_of(character)
    budget, balance = budget_of(character, profile), vars(character)["balance"]
    return Dossier(character, _sheet(character, profile), origin_of(character), budget, balance, profile)


def read_dossier(viewer: Viewer, character_id: UUID) -> Dossier:
    return dossier_of(viewer.fetch_private(_FULL_DOSSIER, character_id))


def _sheet(character: Character, profile: Profile) -> Sheet:
    health = health_from(character, profile)
    profile = impaired(profile, health.injuries)
    possessions, abilities = possessions_of(character, profile), held_by(character)
    if aids := (*aids_of(possessions, profile.skills_known), *ability_effects.aids_of(abilities, profile)):
        profile = replace(profile, aids=aids)
    return Sheet(profile, health, possessions, abilities)
