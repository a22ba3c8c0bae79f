from core.rulebook.house import Group

CARE = Group("Healing", ())
