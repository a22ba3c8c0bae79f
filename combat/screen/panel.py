from dataclasses import replace

from django.http import QueryDict

from combat.corrections import catalogue
from combat.corrections.offers import SHORTCUTS
from combat.encounters.selectors import Scene
from combat.personal.panel import Panel
from core.web.freshness import stamp

OFFERS = (*catalogue.OFFERS, SHORTCUTS)


def panel_for(scene: Scene, query: QueryDict) -> Panel | None:
    own = [seat for seat in scene.seats if seat.controlled]
    if not own or scene.encounter.ended:
        return None
    moment = stamp((scene.encounter.turn, scene.next_up and scene.next_up.id))
    asked = query if query.get("_moment") == moment else QueryDict()
    usual = next((seat for seat in own if scene.acts_with(seat)), own[0])
    seat = next((each for each in own if str(each.id) == asked.get("actor")), usual)
    modes = {mode.action: mode for offers in OFFERS for mode in offers.modes if mode.offered(scene, seat)}
    last_arm = next((arm for arm in seat.fighter.arms if arm.key == seat.combatant.last_weapon), None)
    pressing = next((each.action for each in modes.values() if each.pressing), "")
    mode = modes.get(
        asked.get("_mode") or pressing or ("melee" if last_arm and last_arm.melee else ""), next(iter(modes.values()))
    )
    quick = [] if seat.fighter.health.down else [each for offers in OFFERS for each in offers.quick(scene, seat)]
    first = next((each for each in quick if not each.key), None)
    quick = [replace(each, key="s") if each is first else each for each in quick]
    panel = Panel(scene, moment, seat, mode, list(modes.values()), quick, asked.copy())
    panel.chosen["actor"] = str(seat.id)
    mode.prepare(panel)
    return panel
