from core.rulebook.house import Basis, Group, Number, OneOf, Switch

TIERED_SKILLS = Switch(
    "tiered_skills",
    "Tiered skills",
    "From level 4, Art, Computers, Interest, Martial Arts, Melee Weapons and Prestidigitation gain a second "
    "link and a higher target number. The Companion keeps this; a late core printing is said to drop it.",
    True,
    Basis.DISPUTED,
)
BASIC_TASKS = Switch(
    "basic_tasks",
    "Basic tasks without a roll",
    "From level 5 in Art, Computers, Interest or Prestidigitation, a basic task succeeds by itself unless "
    "something hinders it.",
    True,
    Basis.OPTION,
)
SKILL_BUNDLES = Switch(
    "skill_bundles",
    "Skill bundles",
    "One roll settles a task of three or more steps, on the average level of their skills.",
    True,
    Basis.OPTION,
)
LEARNER_PERCENT = Number(
    "learner_percent",
    "Fast and Slow Learner, in percent",
    "How much cheaper or dearer skills are with these traits. Only 20 makes the Companion's templates add "
    "up; one source says 10. Changing it can move the levels of characters who have either trait.",
    20,
    Basis.DISPUTED,
    low=0,
    high=50,
)
FIELD_APTITUDE = Number(
    "field_aptitude",
    "Field Aptitude",
    "How far a Clan phenotype lowers the target number of its own field's skills.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=3,
)
AGING = Switch(
    "aging",
    "Aging",
    "From 25, attributes gain and later lose XP at set birthdays, outside the budget. "
    "Slow Learner comes at 61 and Glass Jaw at 71.",
    False,
    Basis.OPTION,
)
AID_POINTS = Number(
    "aid_points",
    "Glasses and hearing aids",
    "How many points of Poor Vision or Poor Hearing a Type 1 or Type 2 aid offsets. Bionic and cloned parts "
    "offset all of them.",
    3,
    Basis.UNCONFIRMED,
    low=0,
    high=9,
)
AIR_PRESSURE = OneOf(
    "air_pressure",
    "Air pressure",
    "For those who are on no world. It sets the speed of prosthetic wings.",
    "standard",
    Basis.OPTION,
    options={
        "trace": "Trace or vacuum",
        "very_thin": "Very thin",
        "thin": "Thin",
        "standard": "Standard",
        "thick": "Thick",
        "very_thick": "Very thick",
    },
)


def _vehicle_class(key: str, label: str, default: int) -> Number:
    text = "The Vehicle trait points that this class needs. Owning the machine takes 2 more."
    return Number(f"vehicle_tp_{key}", label, text, default, Basis.UNCONFIRMED, low=1, high=12)


LIGHT_MECH = _vehicle_class("light_mech", "Light BattleMech", 2)
MEDIUM_MECH = _vehicle_class("medium_mech", "Medium BattleMech", 4)
HEAVY_MECH = _vehicle_class("heavy_mech", "Heavy BattleMech", 6)
LIGHT_VEHICLE = _vehicle_class("light_vehicle", "Light combat vehicle", 1)
MEDIUM_VEHICLE = _vehicle_class("medium_vehicle", "Medium combat vehicle", 3)

SKILLS_AND_AGE = Group("Skills and age", (TIERED_SKILLS, LEARNER_PERCENT, FIELD_APTITUDE, AGING))
VEHICLES = Group("The Vehicle trait", (LIGHT_MECH, MEDIUM_MECH, HEAVY_MECH, LIGHT_VEHICLE, MEDIUM_VEHICLE))
