"""Running a stored fight through the API."""

from tests.support import named

# A victim who stays awake and does not bleed.
ENDURED = {"consciousness": [6, 5], "bleeding": [6, 5]}


class Fight:
    """Acts as the GM unless `by` names someone else."""

    def __init__(self, gm, campaign, name="Fuel depot", **options):
        self.gm = gm
        self.created = gm.post("encounters/", campaign=campaign["id"], name=name, **options)
        self.id = self.created["id"]
        self.path = f"encounters/{self.id}/"

    def add(self, who=None, status=201, **options):
        if isinstance(who, dict):
            options["character"] = who["id"]
        elif who:
            options["who"] = who
        return self.gm.post("combatants/", status, encounter=self.id, **options)

    def edit(self, combatant, status=200, **values):
        return self.gm.patch(f"combatants/{combatant['id']}/", status, **values)

    def remove(self, combatant):
        self.gm.delete(f"combatants/{combatant['id']}/")

    def act(self, kind, actor=None, target=None, status=201, by=None, route="actions", **options):
        cast = {role: each["id"] for role, each in {"actor": actor, "target": target}.items() if each}
        return (by or self.gm).post(f"{self.path}{route}/", status, type=kind, **cast, **options)

    def odds(self, kind, actor, target, status=200, **options):
        return self.act(kind, actor, target, status, route="odds", **options)

    def hurt(self, target, bd, dice=(), **options):
        return self.act("damage", target=target, bd=bd, damage_type="S", dice=ENDURED | dict(dice), **options)

    def line_up(self, *combatants):
        """Roll initiative so that they act in this order."""
        return self.gm.post(f"{self.path}initiative/", dice=initiative_for(combatants))

    def next(self, status=200, by=None, **options):
        return (by or self.gm).post(f"{self.path}next/", status, **options)

    def seen(self, by=None):
        return (by or self.gm).get(self.path)

    def names(self, by=None):
        return [each["name"] for each in self.seen(by)["combatants"]]

    def current(self, by=None):
        seen = self.seen(by)
        return next((each["name"] for each in seen["combatants"] if each["id"] == seen["current"]), None)

    def row(self, combatant, by=None):
        return named(self.seen(by)["combatants"], combatant["name"])

    def condition(self, combatant):
        return self.row(combatant)["condition"]

    def give(self, combatant, item, equipped=True, **options):
        return self.gm.post("gear/", character=combatant["character"], item=item, equipped=equipped, **options)


def initiative_for(combatants):
    return {each["id"]: 11 - place for place, each in enumerate(combatants)}


def picked(row, *keys):
    return tuple(row[key] for key in keys)
