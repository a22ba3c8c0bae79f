"""Every action in a fight. Each gets a page route and a `type` in the API from this one list."""

from collections.abc import Callable

from combat.personal import inputs
from combat.personal.services import attacks, others
from combat.personal.services.acting import Acted
from core.outcome import Done
from core.web.inputs import Input

ATTACKS: dict[str, type[Input]] = {"shoot": inputs.ShootInput, "melee": inputs.MeleeInput}

ACTIONS: dict[str, tuple[Callable[..., Done[Acted]], type[Input]]] = {
    **{name: (attacks.attack, takes) for name, takes in ATTACKS.items()},
    "damage": (attacks.direct_damage, inputs.DamageInput),
    "move": (others.move, inputs.MoveInput),
    "shake_off": (others.shake_off, inputs.ActorInput),
    "recover": (others.recover, inputs.ActorInput),
    "reload": (others.reload, inputs.ReloadInput),
    "first_aid": (others.first_aid, inputs.FirstAidInput),
}
