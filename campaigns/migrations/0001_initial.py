import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("characters", "0001_initial"),
        ("core", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Call",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("search_text", models.TextField(editable=False)),
                ("secret", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False, help_text="Whoever has not rolled is no longer asked.")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="calls", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Ask",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "opposes",
                    models.BooleanField(default=False, help_text="Each of the others is compared with this one."),
                ),
                ("skill", models.TextField(blank=True)),
                ("attributes", models.JSONField(default=list)),
                ("difficulty", models.CharField(blank=True, max_length=20)),
                ("conditions", models.CharField(blank=True, max_length=20)),
                ("sight", models.CharField(blank=True, max_length=20)),
                ("circumstances", models.JSONField(default=list)),
                ("modifiers", models.JSONField(default=list)),
                (
                    "answer",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.rolledcheck",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "call",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="asks", to="campaigns.call"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("call", "character"), name="asked_once"),
                    models.UniqueConstraint(
                        condition=models.Q(("opposes", True)), fields=("call",), name="one_opponent"
                    ),
                ],
            },
        ),
    ]
