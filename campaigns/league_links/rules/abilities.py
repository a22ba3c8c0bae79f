"""MegaMek's keys for the special pilot abilities that it has."""

SPELLED_ALIKE = (
    *("blood-stalker", "cluster-hitter", "cross-country", "forward-observer", "golden-goose", "hot-dog", "human-tro"),
    *("jumping-jack", "maneuvering-ace", "melee-master", "melee-specialist", "multi-tasker", "oblique-attacker"),
    *("range-master", "sandblaster", "shaky-stick", "sniper", "tactical-genius", "urban-guerrilla"),
    *("weapon-specialist", "zweihander"),
)
TERRAINS = ("forest-ranger", "frogman", "mountaineer", "nightwalker", "swamp-beast")
KEYS = {
    **{key: key.replace("-", "_") for key in SPELLED_ALIKE},
    **{f"terrain-master-{each}": f"tm_{each.replace('-', '_')}" for each in TERRAINS},
    "animal-mimicry": "animal_mimic",
    "dodge": "dodge_maneuver",
    "eagles-eyes": "eagle_eyes",
    "environmental-specialist": "env_specialist",
    "foot-cavalry": "foot_cav",
    "oblique-artilleryman": "oblique_artillery",
}
WITH_A_CHOICE = ("environmental-specialist", "human-tro", "range-master", "sandblaster", "weapon-specialist")


def advantage(key: str, about: str = "") -> str | None:
    """As a pilot's list has it, or None if MegaMek lacks the ability or its choice is not made."""
    if key not in WITH_A_CHOICE:
        return KEYS.get(key)
    chosen = " ".join("".join(filter(str.isprintable, about.replace(":", " "))).split())
    return f"{KEYS[key]} {chosen}" if chosen else None
