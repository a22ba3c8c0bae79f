from dataclasses import fields
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, Q

from combat.battlelords.basics.guard import require_shown, switched_on
from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from combat.battlelords.fighters.models import Battlelord, BattlelordArmor, BattlelordMatrix, BattlelordWeapon
from combat.battlelords.fighters.rules import power
from combat.battlelords.fighters.rules.fighter import Armor, Cover, Critical, Fighter, Matrix, Weapon
from core.access.check import Viewer
from core.dice.expression import Expression

ARMOR_HAZARDS = (Hazard.ELECTRICITY, Hazard.EMP, Hazard.FIRE, Hazard.COLD, Hazard.MENTAL)


def fighter_parts(path: str = "") -> list["str | Prefetch[str]"]:
    """What `fighter_of` reads besides the campaign. `path` is such as "fighter__"."""
    carried = {"weapons": BattlelordWeapon, "armor": BattlelordArmor, "matrices": BattlelordMatrix}
    return [
        *(f"{path}{part}" for part in ("skills", "survivals", "wear", "criticals")),
        *(Prefetch(f"{path}{part}", model._default_manager.filter(archived=False)) for part, model in carried.items()),
    ]


BATTLELORDS = Battlelord.objects.select_related("campaign", "owner").order_by("search_name", "pk")
FIGHTERS = BATTLELORDS.prefetch_related(*fighter_parts())


def seen(viewer: Viewer, path: str = "", *, archived: bool = False) -> Q:
    """A filter for the fighters whose names the viewer may know."""
    public = Q((f"{path}hidden", False), (f"{path}archived", False))
    visible = viewer.visible(campaign=f"{path}campaign", owner=f"{path}owner", public=public)
    return visible & switched_on(f"{path}campaign") & Q((f"{path}archived", archived))


def played(viewer: Viewer, path: str = "", *, archived: bool = False) -> Q:
    """A filter for those whose figures they may know too."""
    return seen(viewer, path, archived=archived) & viewer.visible(campaign=f"{path}campaign", owner=f"{path}owner")


def sheet_row(viewer: Viewer, fighter_id: UUID) -> Battlelord:
    """A row of `FIGHTERS`, for its player or a GM."""
    row = viewer.fetch_private(FIGHTERS, fighter_id)
    require_shown(row.campaign)
    return row


def fighter_of(row: Battlelord) -> Fighter:
    """For a row of `FIGHTERS`. It makes no query, and follows what a change has updated on the row and its parts."""
    return Fighter(
        **_read(
            Fighter,
            row,
            power_points_spent=power.still_spent(row.power_points_spent, row.power_spent_on, row.campaign.date),
            skills={skill.name: skill.level for skill in row.skills.all()},
            survival={Hazard(each.hazard): each.chance for each in row.survivals.all()},
            weapons=tuple(map(weapon_of, row.weapons.all())),
            armor=tuple(_armor_of(row, piece) for piece in row.armor.all()),
            matrices=tuple(map(matrix_of, row.matrices.all())),
            criticals=tuple(
                Critical(**_read(Critical, each, location=Location(each.location))) for each in row.criticals.all()
            ),
        )
    )


def weapon_of(row: BattlelordWeapon) -> Weapon:
    return Weapon(**_read(Weapon, row, type=WeaponType(row.type), damage=row.damage_dice))


def matrix_of(row: BattlelordMatrix) -> Matrix:
    damage = Expression.parse(row.damage) if row.damage else None
    return Matrix(**_read(Matrix, row, damage=damage, resisted_by=Hazard(row.resisted_by) if row.resisted_by else None))


def _armor_of(fighter: Battlelord, row: BattlelordArmor) -> Armor:
    wear = {each.location: (each.integrity, each.absorption) for each in fighter.wear.all() if each.armor_id == row.pk}
    covers = {}
    for location in Location:
        if integrity := row.integrity_at(location):
            absorption = row.absorption_at(location)
            lost_integrity, lost_absorption = wear.get(location, (0, 0))
            left = max(0, integrity - lost_integrity), max(0, absorption - lost_absorption)
            covers[location] = Cover(row.pk, row.name, row.threshold, *left, integrity, absorption)
    survival = {hazard: chance for hazard in ARMOR_HAZARDS if (chance := getattr(row, hazard))}
    return Armor(**_read(Armor, row, covers=covers, survival=survival))


def _read(shape: type[Any], row: object, **derived: Any) -> dict[str, Any]:
    """A value's fields are named like its row's columns."""
    return {each.name: getattr(row, each.name) for each in fields(shape) if each.name not in derived} | derived
