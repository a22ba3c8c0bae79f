from combat.ranged.services.shooting import shoot

__all__ = ["shoot"]
