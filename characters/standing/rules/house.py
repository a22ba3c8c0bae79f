from core.rulebook.house import Group

STANDING = Group("Rank and title", ())
