from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch

from characters.abilities.selectors import ABILITIES_PARTS, Abilities, abilities_of
from characters.affiliations.rules import Origin
from characters.affiliations.selectors import origin_of
from characters.assets.selectors import ASSETS_PARTS, Assets, assets_of
from characters.experience.rules import Budget
from characters.experience.selectors import budget_of
from characters.gear.models import Gear
from characters.gear.selectors import possessions_of
from characters.health.rules.wounds import health_of
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.sheet.rules import Sheet
from characters.standing.selectors import STANDING_PARTS, Standing, standing_of
from characters.stats.selectors import PROFILE_PARTS, profile_of
from core.access.check import Viewer
from core.ledger import services as ledger


def sheet_parts(prefix: str = "") -> list["str | Prefetch[str]"]:
    """What to prefetch for `sheet_of`, from a character or from a row that links to one."""
    owned = Prefetch(f"{prefix}gear", Gear.objects.filter(archived=False))
    return [*(prefix + part for part in PROFILE_PARTS), owned]


SHEETS = CHARACTERS.select_related("vitals").prefetch_related(*sheet_parts())
DOSSIERS = SHEETS.prefetch_related("xp_awards").annotate(balance=ledger.balance_of("purse"))
FULL_DOSSIERS = DOSSIERS.prefetch_related(*STANDING_PARTS, *ASSETS_PARTS, *ABILITIES_PARTS)


@dataclass(frozen=True)
class Dossier:
    """Everything about a character that page, PDF and API show."""

    character: Character
    sheet: Sheet
    origin: Origin
    budget: Budget
    balance: int

    @cached_property
    def standing(self) -> Standing:
        return standing_of(self.character, self.sheet.profile)

    @cached_property
    def assets(self) -> Assets:
        return assets_of(self.character, self.sheet.profile)

    @cached_property
    def abilities(self) -> Abilities:
        return abilities_of(self.character, self.sheet.profile)


def sheet_of(character: Character) -> Sheet:
    profile = profile_of(character)
    return Sheet(profile, health_of(profile, character.vitals.condition), possessions_of(character, profile))


def dossier_of(character: Character) -> Dossier:
    """For a row of `DOSSIERS`."""
    sheet = sheet_of(character)
    budget = budget_of(character, sheet.profile)
    return Dossier(character, sheet, origin_of(character), budget, vars(character)["balance"])


def read_dossier(viewer: Viewer, character_id: UUID) -> Dossier:
    return dossier_of(viewer.fetch_private(FULL_DOSSIERS, character_id))
