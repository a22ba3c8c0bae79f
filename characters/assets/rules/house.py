from core.rulebook.house import Group

ASSETS = Group("Vehicles and Wealth", ())
