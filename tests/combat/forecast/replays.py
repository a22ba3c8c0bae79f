"""Playing a simulated run through the GM's screen, with the run's own dice."""

from combat.encounters.models import Encounter
from combat.forecast.loading import scenario_of
from combat.forecast.rules.simulation import Simulation

# The screen was given no order of initiative.
BESIDE_THE_POINT = {"Turn order"}


def loaded(fight):
    return scenario_of(Encounter.objects.get(pk=fight.id))


def first_run(fight, *wanted, wounded=1, most_deeds=10):
    """The first that is short, wounds so many, and whose log holds all of those words."""
    simulation = Simulation(loaded(fight))
    for number in range(2000):
        glance = simulation.run(1, number)
        if glance.turns > 2 or sum(fate.wounded for fate in glance.fates) < wounded:
            continue
        run = simulation.run(1, number, log=True)
        text = " ".join(line for turn in run.log for line in turn.lines)
        deeds = sum(deed.type != "end_phase" for turn in run.log for deed in turn.deeds)
        if deeds <= most_deeds and all(each in text for each in wanted):
            return run
    raise AssertionError(f"No run has {wanted}.")


def replay(fight, run):
    fight.gm.post(f"{fight.path}initiative/")
    for turn in run.log:
        for deed in turn.deeds:
            if deed.type not in ("end_phase", "instincts"):
                _do(fight, deed)
        if closing := [deed for deed in turn.deeds if deed.type == "end_phase"]:
            dice = {f"{each.actor}: {name}": faces for each in closing for name, faces in each.dice.items()}
            while fight.next(dice=dice)["turn"] == turn.number:
                pass
    fight.gm.patch(fight.path, ended=True)


def _do(fight, deed):
    actor, target = ({"id": str(each)} if each else None for each in (deed.actor, deed.target))
    options = deed.options | ({"dice": deed.dice} if deed.dice else {})
    receipt = fight.act(deed.type, actor, target, **options)
    assert {each["rule"] for each in receipt["warnings"] if each["kind"] == "breach"} <= BESIDE_THE_POINT


def wounds(healths):
    return [(each.condition, sorted((hurt.name, hurt.points) for hurt in each.injuries)) for each in healths]


def agrees(fight, run):
    replay(fight, run)
    assert wounds(each.fighter.health for each in loaded(fight).entrants) == wounds(run.healths)
