import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import characters.exchange.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("core", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[("pc", "Player character"), ("npc", "NPC"), ("creature", "Creature")],
                        default="pc",
                        max_length=10,
                    ),
                ),
                (
                    "revealed",
                    models.BooleanField(default=False, help_text="Whether players see this NPC's public card."),
                ),
                ("extra", models.BooleanField(default=False, help_text="A nameless NPC made for one fight.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("swarm_count", models.PositiveIntegerField(default=0, help_text="Of a swarm, as in its stat block.")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Being built"),
                            ("waiting", "Waiting for the GM"),
                            ("returned", "Returned by the GM"),
                            ("approved", "In play"),
                        ],
                        default="draft",
                        max_length=10,
                    ),
                ),
                ("in_play", models.BooleanField(default=False)),
                ("gm_comment", models.TextField(blank=True)),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("points", "Points, or a template"),
                            ("life_modules", "Life modules"),
                            ("converted", "Converted from an older edition"),
                            ("imported", "Imported from another program"),
                            ("generated", "Generated as a power NPC or a contact"),
                            ("power", "Points, as a power NPC"),
                        ],
                        default="points",
                        max_length=12,
                    ),
                ),
                ("template", models.CharField(blank=True, max_length=60)),
                ("archetype", models.CharField(blank=True, max_length=60)),
                ("second_archetype", models.CharField(blank=True, max_length=60)),
                ("phenotype", models.CharField(default="normal-human", max_length=60)),
                ("affiliation", models.CharField(blank=True, max_length=60)),
                ("birth_affiliation", models.CharField(blank=True, max_length=60)),
                ("sub_affiliation", models.CharField(blank=True, max_length=60)),
                ("caste", models.CharField(blank=True, max_length=60)),
                ("starting_age", models.PositiveSmallIntegerField(default=21)),
                ("born", models.DateField(null=True)),
                (
                    "gender",
                    models.CharField(
                        blank=True, choices=[("female", "Female"), ("male", "Male"), ("other", "Other")], max_length=6
                    ),
                ),
                ("concept", models.CharField(blank=True, max_length=100)),
                ("appearance", models.TextField(blank=True)),
                ("biography", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="characters",
                        to="core.campaign",
                    ),
                ),
                (
                    "master",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="characters",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.place"
                    ),
                ),
                (
                    "portrait",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.image"
                    ),
                ),
                (
                    "purse",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.account"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Breach",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("rule", models.CharField(max_length=100)),
                ("text", models.TextField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="breaches", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["at"],
            },
        ),
        migrations.CreateModel(
            name="Ability",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("homebrew", models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")),
                ("key", models.CharField(max_length=60)),
                ("about", models.CharField(blank=True, max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("paid", models.PositiveIntegerField(default=0)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="abilities", to="characters.character"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "abilities",
                "ordering": ["at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Contact",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("organization_key", models.CharField(max_length=60)),
                (
                    "tier",
                    models.CharField(choices=[("low", "Low"), ("middle", "Middle"), ("top", "Top")], max_length=6),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="contact", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Fitting",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "fitted_on",
                    models.DateField(help_text="The campaign's date, from which its years are counted.", null=True),
                ),
                ("detached", models.BooleanField(default=False)),
                ("damage", models.PositiveSmallIntegerField(default=0)),
                ("spent", models.PositiveSmallIntegerField(default=0, help_text="Doses, or turns of thrust.")),
                ("toxin", models.CharField(blank=True, max_length=12)),
                ("scented", models.BooleanField(default=False)),
                ("settling", models.BooleanField(default=False)),
                ("decay", models.PositiveSmallIntegerField(default=0)),
                ("lapses", models.PositiveSmallIntegerField(default=0, help_text="In maintenance. Each costs a Type.")),
                (
                    "cycle_from",
                    models.DateField(help_text="The day from which its next service is counted.", null=True),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="fittings", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Feature",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("key", models.CharField(max_length=60)),
                ("spent", models.PositiveSmallIntegerField(default=0, help_text="Shots, or power points.")),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "fitting",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="features", to="characters.fitting"
                    ),
                ),
            ],
            options={
                "ordering": ["key"],
            },
        ),
        migrations.CreateModel(
            name="Gear",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("homebrew", models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")),
                ("item_key", models.CharField(max_length=60)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("equipped", models.BooleanField(default=False)),
                ("stowed", models.BooleanField(default=False)),
                ("loaded", models.PositiveIntegerField(default=0)),
                ("spare", models.PositiveIntegerField(default=0)),
                (
                    "uses_spent",
                    models.PositiveIntegerField(
                        default=0, help_text="Of a weapon. Other items count theirs as loaded."
                    ),
                ),
                ("munition", models.CharField(default="standard", help_text="Loaded and spare.", max_length=60)),
                ("reserves", models.JSONField(blank=True, default=dict)),
                ("pack_key", models.CharField(blank=True, help_text="Empty for the usual power pack.", max_length=60)),
                (
                    "charge",
                    models.PositiveIntegerField(blank=True, help_text="Null while its pack is full.", null=True),
                ),
                ("switched_off", models.BooleanField(default=False)),
                ("melee_wear", models.PositiveSmallIntegerField(default=0)),
                ("ballistic_wear", models.PositiveSmallIntegerField(default=0)),
                ("energy_wear", models.PositiveSmallIntegerField(default=0)),
                ("explosive_wear", models.PositiveSmallIntegerField(default=0)),
                ("quality", models.CharField(default="standard", max_length=60)),
                ("modifications", models.CharField(blank=True, max_length=200)),
                ("lapses", models.PositiveSmallIntegerField(default=0)),
                (
                    "fault",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("feed wrecked", "Feed wrecked"),
                            ("string snapped", "String snapped"),
                            ("destroyed", "Destroyed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("cycle_from", models.DateField(blank=True, null=True)),
                ("paid", models.BigIntegerField(default=0)),
                ("acquired_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="gear", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "acquired_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Injury",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("key", models.CharField(max_length=60)),
                ("side", models.CharField(blank=True, choices=[("left", "Left"), ("right", "Right")], max_length=5)),
                ("place", models.CharField(blank=True, help_text="A creature's own word for the site.", max_length=60)),
                ("points", models.PositiveIntegerField(default=1)),
                ("minutes_left", models.BigIntegerField(default=0)),
                ("diagnosed", models.BooleanField(default=False)),
                ("treated", models.BooleanField(default=False)),
                ("permanent", models.BooleanField(default=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="injuries", to="characters.character"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "injuries",
                "ordering": ["at", "key", "id"],
            },
        ),
        migrations.CreateModel(
            name="Kit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="kits", to="core.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="KitLine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("homebrew", models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")),
                ("item_key", models.CharField(max_length=60)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("equipped", models.BooleanField(default=False)),
                ("reloads", models.PositiveSmallIntegerField(default=0)),
                (
                    "kit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lines", to="characters.kit"
                    ),
                ),
                (
                    "pattern",
                    models.OneToOneField(
                        help_text="A set-aside copy, if it came from a character.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.gear",
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("homebrew", models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")),
                ("key", models.CharField(max_length=60)),
                ("about", models.CharField(blank=True, max_length=100)),
                ("level", models.PositiveSmallIntegerField(help_text="The level that it prepares for.")),
                ("teacher", models.CharField(help_text="As the pupil's player knows them.", max_length=100)),
                ("margin", models.SmallIntegerField()),
                ("xp", models.PositiveIntegerField()),
                ("date", models.DateField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lessons", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["-at", "id"],
            },
        ),
        migrations.CreateModel(
            name="LifeStage",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("position", models.PositiveSmallIntegerField()),
                ("module", models.CharField(max_length=60)),
                ("turn", models.PositiveSmallIntegerField(default=1)),
                ("first_field", models.CharField(blank=True, max_length=60)),
                ("second_field", models.CharField(blank=True, max_length=60)),
                ("third_field", models.CharField(blank=True, max_length=60)),
                ("event_roll", models.PositiveSmallIntegerField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="life_stages",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Loan",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("lender", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("refused", "Refused"),
                            ("running", "Running"),
                            ("repossessed", "Repossessed"),
                            ("repaid", "Repaid"),
                        ],
                        max_length=11,
                    ),
                ),
                ("date", models.DateField()),
                ("principal", models.BigIntegerField()),
                ("months", models.PositiveSmallIntegerField(default=0)),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("repossessed_on", models.DateField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="loans", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["-at"],
            },
        ),
        migrations.CreateModel(
            name="LocalLaw",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("covers", models.CharField(max_length=100)),
                (
                    "legality",
                    models.CharField(
                        choices=[("A", "A"), ("B", "B"), ("C", "C"), ("D", "D"), ("E", "E"), ("F", "F")], max_length=1
                    ),
                ),
                ("in_force", models.BooleanField(default=True, help_text="Off while the party is elsewhere.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="laws", to="core.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "covers", "id"],
            },
        ),
        migrations.CreateModel(
            name="Permit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("legality", models.CharField(choices=[("D", "D"), ("E", "E"), ("F", "F")], max_length=1)),
                ("covers", models.CharField(blank=True, max_length=100)),
                ("expires_on", models.DateField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="permits", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="PowerNpc",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("template", models.CharField(blank=True, max_length=60)),
                ("level", models.PositiveSmallIntegerField(null=True)),
                ("seed", models.PositiveIntegerField(null=True)),
                ("training", models.TextField(blank=True, help_text="Each field as slot:key, with spaces between.")),
                ("legendary", models.BooleanField(default=False)),
                ("exchanged", models.CharField(blank=True, max_length=100)),
                (
                    "distinctions",
                    models.TextField(blank=True, help_text="The keys of XP modifiers, with spaces between."),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="power", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ProtoMech",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("tons", models.PositiveSmallIntegerField()),
                ("walk_mp", models.PositiveSmallIntegerField()),
                ("jump_mp", models.PositiveSmallIntegerField(default=0)),
                ("glide_mp", models.PositiveSmallIntegerField(default=0)),
                (
                    "chassis",
                    models.CharField(
                        choices=[("biped", "Biped"), ("quad", "Quad"), ("glider", "Glider")],
                        default="biped",
                        max_length=6,
                    ),
                ),
                ("hands", models.PositiveSmallIntegerField(default=2)),
                ("melee_weapon", models.BooleanField(default=False)),
                ("edp_armor", models.BooleanField(default=False)),
                ("myomer_booster", models.BooleanField(default=False)),
                ("armor", models.PositiveSmallIntegerField(help_text="Points of armor and structure, as one pool.")),
                ("bar", models.PositiveSmallIntegerField(default=10)),
                ("damage", models.PositiveSmallIntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="protomech", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ProtoWeapon",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("points", models.PositiveSmallIntegerField(default=0, help_text="Its damage in Total Warfare.")),
                (
                    "damage_type",
                    models.CharField(
                        choices=[("M", "M"), ("B", "B"), ("E", "E"), ("X", "X")], default="E", max_length=1
                    ),
                ),
                (
                    "code",
                    models.CharField(blank=True, help_text="Such as 6B/8, in place of a conversion.", max_length=16),
                ),
                ("short", models.PositiveSmallIntegerField()),
                ("medium", models.PositiveSmallIntegerField()),
                ("long", models.PositiveSmallIntegerField()),
                ("shots", models.PositiveSmallIntegerField(default=0, help_text="0 if it never runs out.")),
                ("spent", models.PositiveSmallIntegerField(default=0)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "protomech",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="weapons", to="characters.protomech"
                    ),
                ),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="Purchase",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("price", models.BigIntegerField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("bought", "Bought"),
                            ("not_found", "Not found"),
                            ("unaffordable", "Could not afford"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("trivial", "Trivial"),
                            ("minor", "Minor"),
                            ("moderate", "Moderate"),
                            ("major", "Major"),
                            ("extreme", "Extreme"),
                        ],
                        help_text="Blank for the purse.",
                        max_length=8,
                    ),
                ),
                ("date", models.DateField()),
                ("months", models.PositiveSmallIntegerField(default=1)),
                ("instalment", models.BigIntegerField()),
                ("unpaid", models.BigIntegerField(default=0, help_text="What an interrupted plan has left to pay.")),
                (
                    "gain_waits",
                    models.BooleanField(
                        default=False, help_text="The roll earned Wealth, which a GM has yet to judge."
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="purchases", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["-at"],
            },
        ),
        migrations.CreateModel(
            name="Repayment",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("date", models.DateField()),
                ("amount", models.BigIntegerField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "loan",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="repayments", to="characters.loan"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RolledCheck",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("rolls", models.JSONField(help_text="The check and its Edge save, as the journal stores rolls.")),
                ("bundle", models.JSONField(default=list)),
                ("used_edge", models.BooleanField(default=False)),
                ("shared", models.BooleanField(default=False, help_text="Whether the other players see it.")),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Routine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("keeps_serviced", models.BooleanField(default=False)),
                (
                    "surroundings",
                    models.CharField(
                        blank=True,
                        choices=[("ordinary", "Ordinary"), ("harsh", "Harsh"), ("caustic", "Caustic")],
                        help_text="Empty for the campaign's.",
                        max_length=10,
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="routine", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ShareLink",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "code",
                    models.CharField(
                        default=characters.exchange.models.new_code, editable=False, max_length=32, unique=True
                    ),
                ),
                ("revoked", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="share_links",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Stashed",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("quantity", models.PositiveIntegerField()),
                ("put_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="stash", to="core.campaign"
                    ),
                ),
                (
                    "gear",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.gear"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "put_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Stat",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("homebrew", models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")),
                (
                    "kind",
                    models.CharField(
                        choices=[("attribute", "Attribute"), ("skill", "Skill"), ("trait", "Trait")], max_length=10
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("about", models.CharField(blank=True, max_length=200)),
                ("search_name", models.TextField(editable=False)),
                ("specialty", models.CharField(blank=True, max_length=100)),
                ("secret", models.BooleanField(default=False)),
                ("note", models.TextField(blank=True)),
                (
                    "effects",
                    models.TextField(
                        blank=True, help_text="Of a mutation or an implant, as agreed with the GM: one a line."
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stats",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="fitting",
            name="stat",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="fitting", to="characters.stat"
            ),
        ),
        migrations.CreateModel(
            name="Station",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "corps",
                    models.CharField(
                        blank=True, choices=[("enlisted", "Enlisted"), ("officer", "Officer")], max_length=10
                    ),
                ),
                ("service", models.CharField(blank=True, max_length=60)),
                ("era", models.CharField(blank=True, max_length=60)),
                (
                    "branch",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("general", "General"),
                            ("mechwarrior", "Mechwarrior"),
                            ("aerospace", "Aerospace"),
                            ("infantry", "Infantry"),
                            ("naval", "Naval"),
                            ("technician", "Technician"),
                            ("home-guard", "Home-guard"),
                            ("warrior-house", "Warrior-house"),
                            ("death-commandos", "Death-commandos"),
                        ],
                        max_length=20,
                    ),
                ),
                ("province", models.CharField(blank=True, max_length=60)),
                ("clan", models.CharField(blank=True, max_length=60)),
                ("clan_role", models.BooleanField(default=False)),
                ("kindraa", models.CharField(blank=True, max_length=100)),
                ("designation", models.CharField(blank=True, max_length=60)),
                ("commission_bought", models.BooleanField(default=False)),
                ("at_grade", models.CharField(blank=True, max_length=3)),
                ("rank_name", models.CharField(blank=True, max_length=100)),
                ("years_in_grade", models.PositiveSmallIntegerField(default=0)),
                ("years_counted_on", models.DateField(null=True)),
                ("nobility", models.CharField(blank=True, max_length=60)),
                (
                    "tenure",
                    models.CharField(
                        blank=True,
                        choices=[("hereditary", "Hereditary"), ("appointed", "Appointed"), ("heir", "Heir")],
                        max_length=10,
                    ),
                ),
                (
                    "peerage",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("sheng", "Sheng"),
                            ("barduc", "Barduc"),
                            ("froness", "Froness"),
                            ("durachi", "Durachi"),
                            ("girin", "Girin"),
                            ("patrician", "Patrician"),
                            ("plebeian", "Plebeian"),
                        ],
                        max_length=10,
                    ),
                ),
                ("kept_title", models.BooleanField(default=False)),
                ("at_title_rank", models.PositiveSmallIntegerField(null=True)),
                ("title_name", models.CharField(blank=True, max_length=100)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="station", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Suit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("worn", models.BooleanField(default=False)),
                (
                    "grade",
                    models.CharField(
                        choices=[
                            ("exoskeleton", "Exoskeleton"),
                            ("power-armor", "Power-armor"),
                            ("battle-armor", "Battle-armor"),
                        ],
                        default="battle-armor",
                        max_length=12,
                    ),
                ),
                ("quad", models.BooleanField(default=False)),
                ("gloves", models.BooleanField(default=False)),
                ("extended_life_support", models.BooleanField(default=False)),
                ("space_adapted", models.BooleanField(default=False)),
                ("armor_points", models.PositiveSmallIntegerField(default=0)),
                ("melee_bar", models.PositiveSmallIntegerField(default=1)),
                ("ballistic_bar", models.PositiveSmallIntegerField(default=1)),
                ("energy_bar", models.PositiveSmallIntegerField(default=1)),
                ("explosive_bar", models.PositiveSmallIntegerField(default=1)),
                ("ecm", models.PositiveSmallIntegerField(default=0)),
                ("infrared", models.PositiveSmallIntegerField(default=0)),
                ("camouflage", models.PositiveSmallIntegerField(default=0)),
                ("walk_mp", models.PositiveSmallIntegerField(default=1)),
                ("run_mp", models.PositiveSmallIntegerField(default=2)),
                (
                    "jets",
                    models.CharField(
                        choices=[("jump", "Jump"), ("vtol", "Vtol"), ("umu", "Umu")], default="jump", max_length=4
                    ),
                ),
                ("jet_mp", models.PositiveSmallIntegerField(default=0)),
                ("punch_ap", models.PositiveSmallIntegerField(default=0)),
                ("punch_bd", models.PositiveSmallIntegerField(default=0)),
                ("armor_lost", models.PositiveSmallIntegerField(default=0)),
                ("breaches", models.PositiveSmallIntegerField(default=0)),
                ("doses_used", models.PositiveSmallIntegerField(default=0)),
                (
                    "power",
                    models.CharField(
                        choices=[("running", "Running"), ("dead", "Dead"), ("destroyed", "Destroyed")],
                        default="running",
                        max_length=9,
                    ),
                ),
                ("bench_minutes", models.PositiveIntegerField(default=0, help_text="Spent on repairs, in all.")),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="suits", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SuitFitting",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("weapon", "Weapon"),
                            ("equipment", "Equipment"),
                            ("mount", "Mount"),
                            ("armor", "Armor"),
                        ],
                        max_length=9,
                    ),
                ),
                (
                    "area",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("front", "Front"),
                            ("rear", "Rear"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=9,
                    ),
                ),
                ("first_slot", models.PositiveSmallIntegerField()),
                ("slots", models.PositiveSmallIntegerField()),
                ("capacity", models.PositiveSmallIntegerField(default=0)),
                ("ap", models.PositiveSmallIntegerField(default=0)),
                (
                    "damage_type",
                    models.CharField(
                        blank=True, choices=[("M", "M"), ("B", "B"), ("E", "E"), ("X", "X"), ("S", "S")], max_length=1
                    ),
                ),
                ("bd", models.PositiveSmallIntegerField(default=0)),
                ("flags", models.CharField(blank=True, max_length=5)),
                ("short_m", models.PositiveIntegerField(default=0)),
                ("medium_m", models.PositiveIntegerField(default=0)),
                ("long_m", models.PositiveIntegerField(default=0)),
                ("extreme_m", models.PositiveIntegerField(default=0)),
                ("burst", models.PositiveSmallIntegerField(default=0)),
                ("shots", models.PositiveSmallIntegerField(default=0, help_text="0 for a weapon that never runs out.")),
                ("fired", models.PositiveSmallIntegerField(default=0)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "suit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="fittings", to="characters.suit"
                    ),
                ),
            ],
            options={
                "ordering": ["area", "first_slot"],
            },
        ),
        migrations.CreateModel(
            name="SuitScar",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "area",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("front", "Front"),
                            ("rear", "Rear"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=9,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("hits", models.PositiveSmallIntegerField(default=1)),
                ("lost", models.BooleanField(default=False)),
                ("makeshift", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "suit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="scars", to="characters.suit"
                    ),
                ),
            ],
            options={
                "ordering": ["area", "number"],
            },
        ),
        migrations.CreateModel(
            name="Tie",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="tie", to="characters.character"
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="ties", to="characters.character"
                    ),
                ),
                (
                    "trait",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="characters.stat",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Vehicle",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("type", models.CharField(max_length=60)),
                (
                    "weight",
                    models.CharField(
                        choices=[
                            ("ultralight", "Ultralight"),
                            ("light", "Light"),
                            ("medium", "Medium"),
                            ("heavy", "Heavy"),
                            ("assault", "Assault"),
                            ("superheavy", "Superheavy"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "tenure",
                    models.CharField(
                        choices=[("assigned", "Assigned"), ("owned", "Owned"), ("borrowed", "Borrowed")],
                        default="assigned",
                        max_length=8,
                    ),
                ),
                ("clan_tech", models.BooleanField(default=False)),
                ("experimental", models.BooleanField(default=False)),
                ("damaged", models.BooleanField(default=False)),
                ("unit", models.CharField(blank=True, help_text="Blank to go by its type.", max_length=60)),
                ("parts", models.TextField(blank=True, help_text="Their keys, with spaces between.")),
                ("weapon_key", models.CharField(blank=True, max_length=60)),
                ("weapons_kg", models.PositiveIntegerField(default=0)),
                (
                    "fire_control",
                    models.CharField(
                        choices=[("none", "None"), ("basic", "Basic"), ("advanced", "Advanced")],
                        default="none",
                        max_length=8,
                    ),
                ),
                ("defensive", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="vehicles", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.AddField(
            model_name="suit",
            name="vehicle",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="suit", to="characters.vehicle"
            ),
        ),
        migrations.AddField(
            model_name="protomech",
            name="vehicle",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="protomech", to="characters.vehicle"
            ),
        ),
        migrations.AddField(
            model_name="loan",
            name="vehicle",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="loans", to="characters.vehicle"
            ),
        ),
        migrations.CreateModel(
            name="Vitals",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("fatigue", models.PositiveIntegerField(default=0)),
                ("stunned", models.BooleanField(default=False)),
                ("bleeding", models.BooleanField(default=False)),
                ("unconscious", models.BooleanField(default=False)),
                ("dead", models.BooleanField(default=False)),
                ("edge_burned", models.PositiveIntegerField(default=0)),
                ("dressed", models.BooleanField(default=False)),
                ("operated", models.BooleanField(default=False)),
                ("days_rested", models.PositiveSmallIntegerField(default=0)),
                ("left_handed", models.BooleanField(default=False)),
                ("rage_spent", models.BooleanField(default=False)),
                ("melee_wear", models.PositiveSmallIntegerField(default=0)),
                ("ballistic_wear", models.PositiveSmallIntegerField(default=0)),
                ("energy_wear", models.PositiveSmallIntegerField(default=0)),
                ("explosive_wear", models.PositiveSmallIntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="vitals", to="characters.character"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="XpAward",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("xp", models.IntegerField()),
                ("reason", models.CharField(max_length=100)),
                ("date", models.DateField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="xp_awards", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["at", "-xp"],
            },
        ),
        migrations.CreateModel(
            name="XpLine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("template", "Template"),
                            ("affiliation", "Affiliation"),
                            ("module", "Life module"),
                            ("event", "Life event"),
                            ("price", "Field discounts and repeats"),
                            ("unplaced", "Life modules, still to place"),
                            ("closing", "Closing the life path"),
                            ("conversion", "Conversion"),
                            ("import", "Import"),
                            ("creation", "Bought at creation"),
                            ("play", "Bought in play"),
                            ("training", "Training"),
                            ("edge", "Edge bought back"),
                            ("ability", "Special pilot abilities"),
                        ],
                        max_length=12,
                    ),
                ),
                ("slot", models.CharField(blank=True, max_length=120)),
                ("xp", models.IntegerField()),
                ("date", models.DateField(help_text="The campaign's, on the day that it was spent.", null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="xp_lines", to="characters.character"
                    ),
                ),
                (
                    "stat",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.stat",
                    ),
                ),
            ],
            options={
                "ordering": ["at"],
            },
        ),
        migrations.AddIndex(
            model_name="character",
            index=models.Index(fields=["campaign", "search_name", "id"], name="characters__campaig_b2d65f_idx"),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("campaign__isnull", False), ("owner__isnull", False), _connector="OR"),
                name="character_belongs_somewhere",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("campaign__isnull", False), ("place__isnull", True), _connector="OR"),
                name="worlds_are_a_campaigns",
            ),
        ),
        migrations.AddConstraint(
            model_name="feature",
            constraint=models.UniqueConstraint(fields=("fitting", "key"), name="one_of_each_feature"),
        ),
        migrations.AddConstraint(
            model_name="gear",
            constraint=models.CheckConstraint(
                condition=models.Q(("equipped", True), ("stowed", True), _negated=True),
                name="stowed_gear_is_not_equipped",
            ),
        ),
        migrations.AddConstraint(
            model_name="kitline",
            constraint=models.CheckConstraint(condition=models.Q(("quantity__gt", 0)), name="kit_line_holds_something"),
        ),
        migrations.AddConstraint(
            model_name="lifestage",
            constraint=models.UniqueConstraint(fields=("character", "module", "turn"), name="one_stage_each_turn"),
        ),
        migrations.AddConstraint(
            model_name="locallaw",
            constraint=models.CheckConstraint(
                condition=models.Q(("legality__in", ["A", "B", "C", "D", "E", "F"])), name="law_has_a_letter"
            ),
        ),
        migrations.AddConstraint(
            model_name="permit",
            constraint=models.CheckConstraint(
                condition=models.Q(("legality__in", ["D", "E", "F"])), name="permit_has_a_letter"
            ),
        ),
        migrations.AddConstraint(
            model_name="powernpc",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("level__isnull", True), ("template", "")),
                    models.Q(
                        models.Q(("template", ""), _negated=True), ("level__isnull", False), ("level__range", (1, 10))
                    ),
                    _connector="OR",
                ),
                name="a_template_has_a_level",
            ),
        ),
        migrations.AddConstraint(
            model_name="protoweapon",
            constraint=models.CheckConstraint(
                condition=models.Q(("spent__lte", models.F("shots"))), name="protomech_shots_fit"
            ),
        ),
        migrations.AddConstraint(
            model_name="sharelink",
            constraint=models.UniqueConstraint(
                condition=models.Q(("revoked", False)), fields=("character",), name="one_share_link_each"
            ),
        ),
        migrations.AddIndex(
            model_name="stat",
            index=models.Index(fields=["character", "kind", "id"], name="characters__charact_f45ecc_idx"),
        ),
        migrations.AddConstraint(
            model_name="suitscar",
            constraint=models.UniqueConstraint(fields=("suit", "area", "number"), name="one_scar_to_a_slot"),
        ),
        migrations.AddConstraint(
            model_name="suit",
            constraint=models.UniqueConstraint(
                condition=models.Q(("worn", True)), fields=("character",), name="one_suit_is_worn"
            ),
        ),
        migrations.AddConstraint(
            model_name="protomech",
            constraint=models.CheckConstraint(
                condition=models.Q(("hands__lte", 2), ("tons__range", (2, 15))), name="protomech_is_of_its_kind"
            ),
        ),
        migrations.AddConstraint(
            model_name="protomech",
            constraint=models.CheckConstraint(
                condition=models.Q(("damage__lte", models.F("armor"))), name="protomech_damage_fits"
            ),
        ),
        migrations.AddConstraint(
            model_name="loan",
            constraint=models.CheckConstraint(
                condition=models.Q(("state", "refused"), ("months__gt", 0), _connector="OR"),
                name="granted_loan_has_a_term",
            ),
        ),
        migrations.AddIndex(
            model_name="xpline",
            index=models.Index(fields=["stat", "xp"], name="characters__stat_id_770934_idx"),
        ),
        migrations.AddConstraint(
            model_name="xpline",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("stat__isnull", False), ("source__in", ("price", "unplaced", "edge", "ability")), _connector="OR"
                ),
                name="xp_is_spent_on_something",
            ),
        ),
    ]
