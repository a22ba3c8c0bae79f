from core.rulebook.house import Basis, Group, Switch

BATTLELORDS = Switch(
    "battlelords",
    "Battlelords",
    "Adds fighters and fights for Battlelords of the 23rd Century, which is a separate game.",
    False,
    Basis.OPTION,
)

OTHER_GAMES = Group("Other games", (BATTLELORDS,))
