"""The sample campaign's dog."""

from characters.identity.models import Character
from core.users.models import User
from creatures.animals.keeping import gain
from creatures.animals.rules.dog import DOG


def adopt_dog(actor: User, master: Character) -> None:
    gain(actor=actor, master_id=master.pk, species_id=DOG.id, name="Biscuit")
