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
    INCOME = "income"
    OTHER = "other"


class Line(Record):
    """Money is a count of hundredths of a C-bill, because SQLite sums decimals as floats."""

    account = models.ForeignKey(Account, models.PROTECT, related_name="lines")
    number = models.PositiveIntegerField()
    date = models.DateField(null=True)
    reason = models.CharField(max_length=limits.LINE_LENGTH)
    category = models.CharField(max_length=20, choices=Category.choices, default=Category.OTHER)
    amount = models.BigIntegerField()
    balance = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "number"], name="ledger_lines_in_order")]

    def __str__(self) -> str:
        return self.reason

    def subject(self) -> Subject:
        return Subject(Account, self.account_id)
