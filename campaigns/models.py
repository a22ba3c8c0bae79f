"""Django looks for an app's models here. Each is defined in its feature."""

from campaigns.checks.models import Ask, Call

__all__ = ["Ask", "Call"]
