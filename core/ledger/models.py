from django.db import models

from core import limits
from core.records import Record, Subject


class Account(Record):
    """A purse or a treasury. Whatever owns one holds the link to it."""

    def __str__(self) -> str:
        return f"Account {self.pk}"


class Category(models.TextChoices):
    """What a line is for, so that a ledger can be filtered and summed."""

    WAGES = "wages"
    OVERHEAD = "overhead"
    CONTRACT = "contract", "Contract pay"
    REFUND = "refund", "Refunds"
    SALVAGE = "salvage"
    TECHNICAL = "technical", "Technical costs"
    BATTLE_LOSS = "battle_loss", "Battle losses"
    TRANSPORT = "transport"
    FEE = "fee", "Fees"
    SHARE = "share", "Profit shares"
    TRANSFER = "transfer", "Transfers"
    LOAN = "loan", "Loans"
    GEAR = "gear"
    INCOME = "income"
    OPENING = "opening", "Opening money"
    OTHER = "other"


class Line(Record):
    """Money is a count of hundredths of a C-bill, because SQLite sums decimals as floats."""

    account = models.ForeignKey(Account, models.PROTECT, related_name="lines", db_index=False)
    number = models.PositiveIntegerField()  # from 1, with no gaps
    date = models.DateField(null=True)
    reason = models.CharField(max_length=limits.LINE_LENGTH)
    search_reason = models.TextField(editable=False)
    category = models.CharField(max_length=20, choices=Category.choices, default=Category.OTHER)
    amount = models.BigIntegerField()
    balance = models.BigIntegerField()
    reverses = models.PositiveIntegerField(null=True, help_text="The number of the line that this one corrects.")
    # A cache of what each category has received and spent so far, so that a period's totals take two lines to find.
    # It ends where the dates run backwards, since a period is then no longer one run of lines.
    totals = models.JSONField(null=True, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "number"], name="ledger_lines_in_order"),
            models.UniqueConstraint(
                fields=["account", "reverses"],
                condition=models.Q(reverses__isnull=False),
                name="ledger_lines_reversed_once",
            ),
        ]
        indexes = [
            models.Index(fields=["account", "date", "number"], name="ledger_lines_by_date"),
            models.Index(fields=["account", "category", "number"], name="ledger_lines_by_category"),
        ]

    def __str__(self) -> str:
        return self.reason

    def subject(self) -> Subject:
        return Subject(Account, self.account_id)
