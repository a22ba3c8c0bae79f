from core.rulebook.house import Group

HERO_MODE = Group("Hero Mode", ())
