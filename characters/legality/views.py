from typing import Any

from characters.legality.rules.vehicles import PARTS, UNITS, FireControl
from characters.legality.rules.verdicts import LETTERS, PERMIT_LETTERS
from characters.legality.selectors import Papers, visible_laws
from core.web.pages import PageRequest, viewer_of

BROAD_SORTS = ("Vehicles", "Weapons", "Armor", "Small arms", "Support")


def legality_context(request: PageRequest, papers: Papers) -> dict[str, Any]:
    """For the Assets tab."""
    campaign_id = papers.character.campaign_id
    return {
        "papers": papers,
        "laws": visible_laws(viewer_of(request)).filter(campaign=campaign_id) if campaign_id else (),
        "coverable": [*BROAD_SORTS, *dict.fromkeys(each.name for each in papers.verdicts)],
        "letters": LETTERS,
        "permit_letters": PERMIT_LETTERS,
        "unit_types": UNITS,
        "vehicle_parts": PARTS,
        "fire_controls": list(FireControl),
    }
