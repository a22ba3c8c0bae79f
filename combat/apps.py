from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        from combat.battle_armor.reactions import SUITS
        from combat.beasts.reactions import SPECIAL_ATTACKS
        from combat.elements.reactions import ELEMENTS
        from combat.encounters.reactions import REACTIONS
        from combat.implants.reactions import IMPLANTED
        from combat.instincts.reactions import INSTINCTIVE
        from combat.movement.reactions import BODIES
        from combat.protomechs.reactions import PILOTS
        from combat.riding.reactions import RIDERS

        REACTIONS[:] = [SUITS, SPECIAL_ATTACKS, BODIES, INSTINCTIVE, RIDERS, IMPLANTED, PILOTS, ELEMENTS]
