from core.rulebook.house import Group

CHECKS = Group("Checks", ())
