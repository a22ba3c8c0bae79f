from django.urls import path

from combat.battle_armor.inputs import IssueSuitInput
from combat.battle_armor.services.issuing import issue_suit
from core.web.pages import submit

urlpatterns = [path("combatants/<uuid:combatant_id>/suit/", submit(issue_suit, IssueSuitInput), name="suit-issue")]
