from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from combat.encounters.reactions import REACTIONS
        from combat.instincts.reactions import INSTINCTIVE
        from combat.movement.reactions import BODIES

        REACTIONS[:] = [BODIES, INSTINCTIVE]
