from dataclasses import fields

from django.db import models

from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from characters.standing.rules.choices import Branch, Choices, Corps, Peerage, Tenure
from core import limits
from core.records import choices


class Station(CharacterPart):
    """The `Choices` made about a character's rank and title. Most characters need no row."""

    lasting = True

    character = models.OneToOneField(Character, models.PROTECT, related_name="station")

    corps = models.CharField(max_length=10, choices=choices(Corps), blank=True)
    service = models.CharField(max_length=KEY_LENGTH, blank=True)
    era = models.CharField(max_length=KEY_LENGTH, blank=True)
    branch = models.CharField(max_length=20, choices=choices(Branch), blank=True)
    province = models.CharField(max_length=KEY_LENGTH, blank=True)
    clan = models.CharField(max_length=KEY_LENGTH, blank=True)
    clan_role = models.BooleanField(default=False)
    kindraa = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    designation = models.CharField(max_length=KEY_LENGTH, blank=True)
    commission_bought = models.BooleanField(default=False)

    at_grade = models.CharField(max_length=3, blank=True)
    rank_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    years_in_grade = models.PositiveSmallIntegerField(default=0)
    years_counted_on = models.DateField(null=True)

    nobility = models.CharField(max_length=KEY_LENGTH, blank=True)
    tenure = models.CharField(max_length=10, choices=choices(Tenure), blank=True)
    peerage = models.CharField(max_length=10, choices=choices(Peerage), blank=True)
    kept_title = models.BooleanField(default=False)
    at_title_rank = models.PositiveSmallIntegerField(null=True)
    title_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)

    def __str__(self) -> str:
        return f"Rank and title of {self.character}"

    @property
    def chosen(self) -> Choices:
        return Choices(**{field.name: getattr(self, field.name) for field in fields(Choices)})
