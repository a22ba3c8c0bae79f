from core.rulebook.house import Group

MELEE = Group("Melee", ())
