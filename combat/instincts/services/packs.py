"""Keeping packs in step with who is in the fight."""

from collections.abc import Sequence
from uuid import UUID

from combat.encounters.reactions import Moment
from combat.encounters.selectors import Seat, everyone_in
from combat.encounters.services import marks
from combat.encounters.services.log import log
from combat.instincts import selectors
from combat.instincts.rules import packs
from combat.instincts.rules.packs import PACK, Place
from combat.instincts.services.nerve import decide
from combat.personal.services.acting import Acted, fighting
from core.access.claims import Right
from core.errors import Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def settle(moment: Moment, seats: Sequence[Seat]) -> None:
    """Form packs and dissolve them. Those who have just lost their alpha check their nerve."""
    for group in selectors.kin_groups(seats):
        kin = [each for each in group if packs.hunts_in_packs(each.fighter) or packs.place_of(each.fighter)]
        places = zip(kin, packs.places([each.fighter for each in kin]), strict=True)
        moved = [(seat, place) for seat, place in places if place is not packs.place_of(seat.fighter)]
        marks.put_all(moment.change, [(seat, place.status if place else None) for seat, place in moved], PACK)
        for seat, place in moved:
            if place is Place.ALPHA:
                moment.sequel.say(seat, f"{seat.name} leads the pack.")
        if shaken := [seat for seat, place in moved if place is Place.LEADERLESS and not seat.health.down]:
            moment.sequel.say(shaken[0], "The pack has lost its alpha.")
            threat = selectors.threat_to(seats, shaken[0])
            decide(moment, [(seat, selectors.nerve_of(seat, threat)) for seat in shaken])


def members(seats: Sequence[Seat], seat: Seat) -> list[Seat]:
    """Those whom it could lead, with itself."""
    kin = selectors.kin_of(seats, seat) if packs.hunts_in_packs(seat.fighter) else []
    return [each for each in kin if packs.hunts_in_packs(each.fighter) and not packs.has_fallen(each.fighter)]


def make_alpha(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """As GM, choose a pack's alpha. A pack that had lost its own is whole again."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        seat = scene.seat(combatant_id, "actor")
        pack = members(everyone_in(scene), seat)
        if seat not in pack or len(pack) < packs.FEWEST:
            raise Invalid("An alpha is a living Pack Hunter with others of its kind on its side.", field="actor")
        marks.put_all(change, [(each, (Place.ALPHA if each is seat else Place.MEMBER).status) for each in pack], PACK)
        log(change, scene.encounter, report := Report(f"{seat.name} leads the pack"))
    return change.done(Acted(report))
