from core.rulebook.columns import text
from core.rulebook.shown import Tables, Topic

TABLES = Tables(Topic.GEAR, __file__)

TABLES.filed("vehicle-legality", "Legality of vehicles", "units", text("name", "Vehicle"), text("legality"))
TABLES.filed("part-legality", "Legality of vehicle parts", "parts", text("name", "Part"), text("legality"))
