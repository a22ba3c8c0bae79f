from combat.movement import inputs, services
from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers

MOVEMENT = Offers(
    actions=(ActionType("move", services.move, inputs.MoveInput),),
    modes=(Mode("move", "Move", "v", "combat/movement/_move.html", lambda panel: None),),
)
