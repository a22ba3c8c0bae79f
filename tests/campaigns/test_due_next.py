from datetime import date
from uuid import uuid4

from campaigns.overview.agenda import due_next
from campaigns.schedule.events import Decision, Event, Topic
from core.access.claims import Claim


def test_healing_leaves_room_for_surgery_and_payday():
    gms = Claim(uuid4())
    healing = [Event(date(3067, 3, day), Topic.HEALTH, f"Heals on {day}", gms) for day in range(2, 14)]
    surgery = Event(date(3067, 3, 20), Topic.HEALTH, "Needs surgery", gms, decision=Decision("Operate", "/"))
    payday = Event(date(3067, 4, 1), Topic.MONEY, "Payday", gms)
    shown = [event.text for event in due_next([*healing, surgery, payday])]
    assert shown == ["Heals on 2", "Heals on 3", "Heals on 4", "Needs surgery", "Payday"]
