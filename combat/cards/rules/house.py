from core.rulebook.house import Basis, Group, Number

HAND_SIZE = Number(
    "card_hand",
    "BattleCards dealt to each side",
    "The rules give no hand size and no way to draw. A player who draws beyond this many in a battle is warned.",
    3,
    Basis.UNCONFIRMED,
    low=1,
    high=10,
)

BATTLE_CARDS = Group("BattleCards", (HAND_SIZE,))
