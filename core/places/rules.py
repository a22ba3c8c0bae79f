"""What a world's surface is like for those who stand on it."""

from enum import StrEnum


class Pressure(StrEnum):
    VACUUM = "vacuum"
    TRACE = "trace"
    THIN = "thin"
    STANDARD = "standard"
    HIGH = "high"
    VERY_HIGH = "very_high"


class Composition(StrEnum):
    TOXIC = "toxic"
    TAINTED = "tainted"
    BREATHABLE = "breathable"
