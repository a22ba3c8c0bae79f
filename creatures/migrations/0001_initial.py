import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("characters", "0001_initial"),
        ("core", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredBlock",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                (
                    "form",
                    models.CharField(
                        choices=[("animal", "Animal"), ("plant", "Plant"), ("swarm", "Swarm")], max_length=10
                    ),
                ),
                ("size", models.CharField(max_length=60)),
                ("mass_kg", models.DecimalField(decimal_places=4, max_digits=14)),
                ("swarm_count", models.PositiveIntegerField()),
                ("homeworld", models.CharField(blank=True, max_length=100)),
                ("habitat", models.CharField(blank=True, max_length=100)),
                ("length_cm", models.PositiveIntegerField(null=True)),
                ("height_cm", models.PositiveIntegerField(null=True)),
                ("description", models.TextField(blank=True)),
                ("strength", models.PositiveIntegerField()),
                ("body", models.PositiveIntegerField()),
                ("reflexes", models.PositiveIntegerField()),
                ("dexterity", models.PositiveIntegerField()),
                ("intelligence", models.PositiveIntegerField()),
                ("will", models.PositiveIntegerField()),
                ("edge", models.PositiveIntegerField()),
                (
                    "plan",
                    models.CharField(
                        choices=[
                            ("legged", "Legged"),
                            ("winged", "Winged"),
                            ("fish", "Fish"),
                            ("snake", "Snake"),
                            ("insect", "Insect"),
                            ("plant", "Plant"),
                        ],
                        max_length=10,
                    ),
                ),
                ("legs", models.PositiveSmallIntegerField()),
                ("hands", models.BooleanField()),
                ("tail", models.BooleanField()),
                (
                    "brain",
                    models.CharField(
                        choices=[("head", "Head"), ("chest", "Chest"), ("abdomen", "Abdomen")], max_length=10
                    ),
                ),
                ("gills", models.BooleanField()),
                ("walk", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("run", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("sprint", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("cruise", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("flank", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("surge", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("fly", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("melee_bar", models.PositiveSmallIntegerField()),
                ("ballistic_bar", models.PositiveSmallIntegerField()),
                ("energy_bar", models.PositiveSmallIntegerField()),
                ("explosive_bar", models.PositiveSmallIntegerField()),
                ("electronic_camouflage", models.PositiveSmallIntegerField()),
                ("infrared_camouflage", models.PositiveSmallIntegerField()),
                ("visual_camouflage", models.PositiveSmallIntegerField()),
                ("smallest_pack", models.PositiveIntegerField(null=True)),
                ("largest_pack", models.PositiveIntegerField(null=True)),
                ("attack", models.CharField(max_length=20)),
                (
                    "special_manner",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("strike", "Strike"),
                            ("spray", "Spray"),
                            ("constrict", "Constrict"),
                            ("trap", "Trap"),
                            ("trample", "Trample"),
                        ],
                        max_length=10,
                    ),
                ),
                ("special_name", models.CharField(blank=True, max_length=100)),
                ("special_damage", models.CharField(blank=True, max_length=20)),
                ("special_turns", models.PositiveIntegerField(default=0)),
                (
                    "poison_vector",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("injected", "Injected"),
                            ("contact", "Contact"),
                            ("ingested", "Ingested"),
                            ("inhaled", "Inhaled"),
                        ],
                        max_length=10,
                    ),
                ),
                ("poison_damage", models.CharField(blank=True, max_length=20)),
                ("poison_turns", models.PositiveIntegerField(default=0)),
                ("poison_doses", models.PositiveIntegerField(null=True)),
                ("poison_paralyses", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Species",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("revealed", models.BooleanField(default=False)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "locomotion",
                    models.CharField(
                        choices=[
                            ("land", "Land"),
                            ("water", "Water"),
                            ("amphibious", "Amphibious"),
                            ("rooted", "Rooted"),
                        ],
                        default="land",
                        max_length=10,
                    ),
                ),
                (
                    "by_hand",
                    models.JSONField(default=list, help_text="The block's figures that do not follow their formulas."),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="species", to="core.campaign"
                    ),
                ),
                (
                    "block",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="creatures.storedblock"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "species",
            },
        ),
        migrations.CreateModel(
            name="Platoon",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("revealed", models.BooleanField(default=False)),
                ("duty", models.CharField(choices=[("mount", "Mount"), ("k9", "K9")], max_length=10)),
                (
                    "motive",
                    models.CharField(
                        blank=True,
                        choices=[("Ground", "Ground"), ("Submarine", "Submarine"), ("VTOL", "Vtol")],
                        help_text="Blank, its fastest.",
                        max_length=10,
                    ),
                ),
                ("troopers", models.PositiveSmallIntegerField()),
                ("squads", models.PositiveSmallIntegerField()),
                ("k9s_per_squad", models.PositiveSmallIntegerField(default=1)),
                ("support_slots", models.PositiveSmallIntegerField(default=2)),
                ("support_weapons", models.PositiveSmallIntegerField(default=0)),
                ("support_crew", models.PositiveSmallIntegerField(default=1)),
                ("weapon_damage", models.PositiveSmallIntegerField(default=0)),
                ("trooper_kg", models.PositiveSmallIntegerField(default=100)),
                ("scuba", models.BooleanField(default=False)),
                ("notes", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "block",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="creatures.storedblock"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Animal",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "species_id",
                    models.UUIDField(help_text="Of the book's or of a campaign's, which may since have been deleted."),
                ),
                ("tamable", models.BooleanField(default=True)),
                ("wild", models.BooleanField(default=True, help_text="Whether taming costs it a point of WIL.")),
                (
                    "sickens_on",
                    models.DateField(help_text="Set while a Susceptible animal is away from its homeworld.", null=True),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="animal", to="characters.character"
                    ),
                ),
                (
                    "block",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="creatures.storedblock"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredSkill",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("key", models.CharField(max_length=200)),
                ("level", models.PositiveSmallIntegerField()),
                (
                    "block",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="skills", to="creatures.storedblock"
                    ),
                ),
            ],
            options={
                "ordering": ["key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredTrait",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("key", models.CharField(max_length=200)),
                ("level", models.PositiveSmallIntegerField()),
                ("detail", models.CharField(blank=True, max_length=100)),
                (
                    "block",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="traits", to="creatures.storedblock"
                    ),
                ),
            ],
            options={
                "ordering": ["key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Homeworld",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("species_id", models.UUIDField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.place"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("species_id"), name="one_homeworld_for_a_species"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Schooling",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("program", models.CharField(max_length=60)),
                ("xp", models.PositiveIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="schoolings",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("character"), models.F("program"), name="one_schooling_for_a_program"
                    )
                ],
            },
        ),
    ]
