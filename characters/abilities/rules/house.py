from core.rulebook.house import Group

ABILITIES = Group("Advancement", ())
