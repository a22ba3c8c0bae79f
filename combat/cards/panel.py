"""The panel of a battle's page in which a card is played."""

from typing import Any

from django.http import QueryDict

from combat.battles.board import Board
from combat.battles.rules.referee import roll_name
from combat.battles.rules.unit import Unit
from combat.cards.aims import Aim, aim_of
from combat.cards.inputs import CardAimInput
from combat.cards.models import DealtCard
from combat.cards.rules.faces import Does, Target
from combat.cards.rules.fortunes import UPHEAVALS
from combat.cards.rules.resistance import CLASSES
from combat.cards.table import Table
from combat.designs.rules.weapons import Family
from core.web.errors import collecting


def playing_context(table: Table, query: QueryDict) -> dict[str, Any]:
    held = (each for hand in table.hands for each in hand.cards or ())
    dealt = next((each for each in held if str(each.pk) == query.get("_play")), None)
    return {"card_play": dealt and _playing(table.board, dealt, query)}


def _playing(board: Board, dealt: DealtCard, query: QueryDict) -> dict[str, Any]:
    face, aim = dealt.card.face, _aim(board, dealt, query)
    fortress = face.effect is Does.NATURAL_FORTRESS
    choices = [each for each in board.pieces if not each.unit.out and each.unit.kind in face.units]
    choices = [each for each in choices if not fortress or (each.unit.fits_in_fortress and not each.participant.column)]
    locations = (location for each in (aim.reached if aim else ()) for location in each.unit.condition.plates)
    return {
        "dealt": dealt,
        "face": face,
        "aim": aim,
        "advice": list(aim.advice) if aim else [],
        "picks_units": fortress or face.target is Target.UNIT,
        "units": [(side, [each for each in choices if each.side == side]) for side in board.sides],
        "classes": CLASSES,
        "resistances": [(f"dice.{each.name}", each) for each in (aim.resistances if aim else ())],
        "footings": [(f"dice.{each.name}", each) for each in (aim.footings if aim else ())],
        "falls": [_fall_dice(each.unit) for each in (aim.footings if aim else ())],
        "locations": list(dict.fromkeys(locations)) if face.effect is Does.DAMAGE else [],
        "weapons": list(Family),
        "upheavals": UPHEAVALS,
    }


def _fall_dice(unit: Unit) -> tuple[Unit, str, str]:
    return unit, f"dice.{roll_name('fall', unit)}", f"dice.{roll_name('brace', unit)}"


def _aim(board: Board, dealt: DealtCard, query: QueryDict) -> Aim | None:
    """None until enough has been chosen."""
    chosen = QueryDict(mutable=True)
    for name, values in query.lists():
        if name.partition(".")[0] in ("side", "participants", "classes"):
            chosen.setlist(name, values)
    chosen["card"] = str(dealt.pk)
    with collecting():
        choices = CardAimInput.read_form(chosen)
        del choices["dealt_id"]
        return aim_of(board, dealt, **choices)
    return None
