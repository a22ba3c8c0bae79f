from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    """A named figure in words, with its working or its meaning. Page, PDF and API all show the same ones."""

    name: str
    figure: str = ""
    note: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.figure}".strip()
