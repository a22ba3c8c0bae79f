from core.rulebook.house import Group

SHOOTING = Group("Shooting", ())
