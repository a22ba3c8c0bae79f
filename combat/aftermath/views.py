from typing import Any

from characters.advancement.selectors import party
from characters.experience.services import AWARD_TOPIC
from combat.aftermath.selectors import summary_of
from combat.encounters.selectors import Scene
from core.journal import selectors as journal
from core.web.pages import PageRequest, viewer_of

# More would pass the number of fields that a form may post. The rest appear once these have been looted.
ITEMISED = 40


def aftermath_context(request: PageRequest, scene: Scene) -> dict[str, Any]:
    encounter = scene.encounter
    if not (scene.by_gm and encounter.ended):
        return {}
    summary = summary_of(encounter)
    entries = journal.history(viewer_of(request), campaign_id=encounter.campaign_id, subject_id=encounter.pk)
    return {
        "summary": summary,
        "itemised": summary.lootable[:ITEMISED],
        "takers": party(encounter.campaign_id).filter(vitals__dead=False),
        "fought": {fate.character.pk for fate in summary.party},
        "shared_before": journal.standing(entries).filter(topic=AWARD_TOPIC).exists(),
    }
