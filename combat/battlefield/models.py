from django.db import models

from combat.battlefield.rules.grid import Cell
from combat.battlefield.rules.landscape import LARGEST, SMALLEST, Landscape, generate
from combat.battlefield.rules.terrain import TERRAINS, Ground
from combat.battles.models import Battle, BattlePart
from core import limits
from core.records import choices


class Battlefield(BattlePart):
    """A battle's map. Its terrain follows from the seed, so only what a GM painted is stored."""

    battle = models.OneToOneField(Battle, models.PROTECT, related_name="battlefield")
    columns = models.PositiveSmallIntegerField()
    rows = models.PositiveSmallIntegerField()
    landscape = models.CharField(max_length=10, choices=choices(Landscape))
    seed = models.CharField(max_length=limits.NAME_LENGTH)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(columns__range=(SMALLEST, LARGEST), rows__range=(SMALLEST, LARGEST)),
                name="battlefield_has_a_usable_size",
            )
        ]

    @property
    def generated(self) -> Ground:
        return generate(self.columns, self.rows, Landscape(self.landscape), self.seed)

    def ground(self) -> Ground:
        painted = PaintedHex.objects.filter(battle_id=self.battle_id).values_list("column", "row", "terrain")
        return {**self.generated, **{Cell(column, row): TERRAINS[key] for column, row, key in painted}}


class PaintedHex(BattlePart):
    battle = models.ForeignKey(Battle, models.PROTECT, related_name="painted_hexes", db_index=False)
    column = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()
    terrain = models.CharField(max_length=20, choices=choices(each.key for each in TERRAINS))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "column", "row"], name="one_paint_for_a_hex")]

    def __str__(self) -> str:
        return str(self.cell)

    @property
    def cell(self) -> Cell:
        return Cell(self.column, self.row)
