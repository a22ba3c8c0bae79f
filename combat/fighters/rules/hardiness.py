"""What someone brings against a world's air, gravity and climate."""

from characters.gear.rules.effects import is_at_work
from characters.sheet.rules import Sheet
from characters.stats.rules.implant_book import Kind
from core.places.rules import Protection

BY_TAG = {"filters air": Protection.FILTER, "own air": Protection.OWN_AIR, "sealed": Protection.SEALED}
BY_IMPLANT = {Kind.FILTER: Protection.FILTER, Kind.AIR: Protection.OWN_AIR}
G_TOLERANCE, THICK_SKINNED, THIN_SKINNED = CLIMATE_TRAITS = ("g-tolerance", "thick-skinned", "thin-skinned")


def protection_of(sheet: Sheet) -> Protection:
    """Gear counts only while it is equipped."""
    tags = {tag for held in sheet.possessions if is_at_work(held) for tag in held.item.tags}
    worn = (level for tag, level in BY_TAG.items() if tag in tags)
    fitted = (level for kind, level in BY_IMPLANT.items() if sheet.profile.implants.has(kind))
    return max((Protection.NONE, *worn, *fitted))
