import uuid

import django.db.models.deletion
import django.utils.timezone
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
            name="Battle",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False)),
                ("turn", models.PositiveIntegerField(default=0, help_text="0 until initiative is rolled.")),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("setup", "Setup"),
                            ("move", "Move"),
                            ("fire", "Fire"),
                            ("close", "Close"),
                            ("half_move", "Half move"),
                            ("ended", "Ended"),
                        ],
                        default="setup",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="battles", to="core.campaign"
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
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Battlelord",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False)),
                ("body_points", models.PositiveSmallIntegerField()),
                (
                    "system_shock",
                    models.PositiveSmallIntegerField(default=50, help_text="The chance to stay conscious."),
                ),
                ("constitution", models.PositiveSmallIntegerField(default=50)),
                ("sprint", models.PositiveSmallIntegerField(default=6, help_text="Metres in a segment.")),
                ("initiative_modifier", models.SmallIntegerField(default=0)),
                ("attribute_bonus", models.SmallIntegerField(default=0, help_text="Added to shots.")),
                ("hand_attack_bonus", models.SmallIntegerField(help_text="Null where the skill gives it.", null=True)),
                ("parry_bonus", models.SmallIntegerField(default=0)),
                (
                    "energy_bracket",
                    models.PositiveSmallIntegerField(default=0, help_text="0 for one who uses no matrices."),
                ),
                ("iq_modifier", models.SmallIntegerField(default=0)),
                (
                    "extra_power_points",
                    models.PositiveSmallIntegerField(default=0, help_text="From brackets after the first."),
                ),
                ("notes", models.TextField(blank=True)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("temporary_damage", models.PositiveIntegerField(default=0)),
                (
                    "odd_blows",
                    models.PositiveSmallIntegerField(default=0, help_text="Unarmed damage toward the next real point."),
                ),
                ("power_points_spent", models.PositiveSmallIntegerField(default=0)),
                (
                    "power_spent_on",
                    models.DateField(help_text="When the last were spent. A new day restores them.", null=True),
                ),
                ("unconscious", models.BooleanField(default=False)),
                ("dead", models.BooleanField(default=False)),
                ("addicted", models.BooleanField(default=False, help_text="To healing injections.")),
                ("injected_on", models.DateField(help_text="The campaign's date at its last injection.", null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="battlelords", to="core.campaign"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        help_text="Null for the GM's own.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="BattlelordArmor",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("threshold", models.PositiveSmallIntegerField()),
                ("head_integrity", models.PositiveSmallIntegerField(default=0)),
                ("chest_integrity", models.PositiveSmallIntegerField(default=0)),
                ("abdomen_integrity", models.PositiveSmallIntegerField(default=0)),
                ("arm_integrity", models.PositiveSmallIntegerField(default=0)),
                ("leg_integrity", models.PositiveSmallIntegerField(default=0)),
                ("head_absorption", models.PositiveSmallIntegerField(default=0)),
                ("chest_absorption", models.PositiveSmallIntegerField(default=0)),
                ("abdomen_absorption", models.PositiveSmallIntegerField(default=0)),
                ("arm_absorption", models.PositiveSmallIntegerField(default=0)),
                ("leg_absorption", models.PositiveSmallIntegerField(default=0)),
                ("encumbrance", models.PositiveSmallIntegerField(default=0)),
                ("electricity", models.PositiveSmallIntegerField(default=0)),
                ("emp", models.PositiveSmallIntegerField(default=0)),
                ("fire", models.PositiveSmallIntegerField(default=0)),
                ("cold", models.PositiveSmallIntegerField(default=0)),
                ("mental", models.PositiveSmallIntegerField(default=0, help_text="Added to its wearer's.")),
                (
                    "worn",
                    models.BooleanField(
                        default=True, help_text="What is only carried stops nothing, and weighs the same."
                    ),
                ),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="armor", to="combat.battlelord"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordChart",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("key", models.CharField(max_length=40)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BattlelordChartLine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("position", models.PositiveSmallIntegerField()),
                ("low", models.PositiveSmallIntegerField(null=True)),
                ("high", models.PositiveSmallIntegerField(null=True)),
                ("key", models.CharField(blank=True, max_length=20)),
                ("text", models.CharField(blank=True, max_length=100)),
                ("value", models.SmallIntegerField(null=True)),
                (
                    "chart",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lines", to="combat.battlelordchart"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordCritical",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "location",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("chest", "Chest"),
                            ("abdomen", "Abdomen"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=10,
                    ),
                ),
                ("effect", models.CharField(max_length=100)),
                ("penalty", models.SmallIntegerField(default=0)),
                ("treated", models.BooleanField(default=False)),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="criticals", to="combat.battlelord"
                    ),
                ),
            ],
            options={
                "ordering": ["location", "penalty", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordFight",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("round", models.PositiveIntegerField(default=0, help_text="0 while it is being set up.")),
                ("segment", models.PositiveSmallIntegerField(default=0, help_text="0 during declaration.")),
                ("ended", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["ended", "-created_at"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordHit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("cause", models.CharField(blank=True, max_length=100)),
                ("search_text", models.TextField(editable=False)),
                (
                    "location",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("chest", "Chest"),
                            ("abdomen", "Abdomen"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=10,
                    ),
                ),
                ("damage", models.PositiveIntegerField(help_text="Before armor.")),
                ("deflected", models.PositiveIntegerField(help_text="By Threshold.")),
                ("absorbed", models.PositiveIntegerField()),
                ("integrity_lost", models.PositiveIntegerField()),
                ("body_damage", models.PositiveIntegerField(help_text="The real damage.")),
                ("temporary_damage", models.PositiveIntegerField()),
                ("critical", models.BooleanField()),
                ("effect", models.CharField(blank=True, max_length=100)),
                ("knocked_out", models.BooleanField()),
                ("killed", models.BooleanField()),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="hits", to="combat.battlelord"
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordListedArmor",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("threshold", models.PositiveSmallIntegerField()),
                ("head_integrity", models.PositiveSmallIntegerField(default=0)),
                ("chest_integrity", models.PositiveSmallIntegerField(default=0)),
                ("abdomen_integrity", models.PositiveSmallIntegerField(default=0)),
                ("arm_integrity", models.PositiveSmallIntegerField(default=0)),
                ("leg_integrity", models.PositiveSmallIntegerField(default=0)),
                ("head_absorption", models.PositiveSmallIntegerField(default=0)),
                ("chest_absorption", models.PositiveSmallIntegerField(default=0)),
                ("abdomen_absorption", models.PositiveSmallIntegerField(default=0)),
                ("arm_absorption", models.PositiveSmallIntegerField(default=0)),
                ("leg_absorption", models.PositiveSmallIntegerField(default=0)),
                ("encumbrance", models.PositiveSmallIntegerField(default=0)),
                ("electricity", models.PositiveSmallIntegerField(default=0)),
                ("emp", models.PositiveSmallIntegerField(default=0)),
                ("fire", models.PositiveSmallIntegerField(default=0)),
                ("cold", models.PositiveSmallIntegerField(default=0)),
                ("mental", models.PositiveSmallIntegerField(default=0, help_text="Added to its wearer's.")),
                (
                    "corrects",
                    models.CharField(
                        blank=True, help_text="The key of the primer's entry whose place it takes.", max_length=100
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordListedMatrix",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("bracket", models.PositiveSmallIntegerField(default=1)),
                ("cost", models.PositiveSmallIntegerField(default=1, help_text="In Power Points.")),
                ("generation_time", models.PositiveSmallIntegerField(help_text="In segments.")),
                ("range_m", models.PositiveIntegerField(help_text="0 is touch.")),
                ("damage", models.CharField(blank=True, max_length=16)),
                ("boost", models.PositiveSmallIntegerField(default=0, help_text="Damage for each extra Power Point.")),
                (
                    "resisted_by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("electricity", "Electricity"),
                            ("emp", "Emp"),
                            ("fire", "Fire"),
                            ("cold", "Cold"),
                            ("chemical", "Chemical"),
                            ("radiation", "Radiation"),
                            ("sonic", "Sonic"),
                            ("mental", "Mental"),
                        ],
                        max_length=20,
                    ),
                ),
                ("duration", models.CharField(blank=True, max_length=100)),
                ("area", models.CharField(blank=True, max_length=100)),
                ("effect", models.CharField(blank=True, max_length=300)),
                (
                    "corrects",
                    models.CharField(
                        blank=True, help_text="The key of the primer's entry whose place it takes.", max_length=100
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordListedWeapon",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("hand", "Hand"),
                            ("projectile", "Projectile"),
                            ("laser", "Laser"),
                            ("pulse", "Pulse"),
                            ("other", "Other"),
                        ],
                        max_length=20,
                    ),
                ),
                ("skill", models.CharField(blank=True, max_length=100)),
                ("bracket_1", models.SmallIntegerField(null=True)),
                ("bracket_2", models.SmallIntegerField(null=True)),
                ("bracket_3", models.SmallIntegerField(null=True)),
                ("bracket_4", models.SmallIntegerField(null=True)),
                ("bracket_5", models.SmallIntegerField(null=True)),
                ("bracket_6", models.SmallIntegerField(null=True)),
                ("bracket_7", models.SmallIntegerField(null=True)),
                ("bracket_8", models.SmallIntegerField(null=True)),
                (
                    "malfunction",
                    models.PositiveSmallIntegerField(help_text="The lowest attack roll that is one.", null=True),
                ),
                ("system_shock", models.PositiveSmallIntegerField(help_text="Its chance to survive a drop.")),
                (
                    "rate_of_fire",
                    models.PositiveSmallIntegerField(default=1, help_text="Rounds or blows in each period."),
                ),
                ("period", models.PositiveSmallIntegerField(default=1, help_text="In segments.")),
                ("quantity", models.PositiveSmallIntegerField(help_text="The rounds that it holds.", null=True)),
                ("damage", models.CharField(max_length=16)),
                ("parry", models.SmallIntegerField(null=True)),
                (
                    "integrity_reduction",
                    models.PositiveSmallIntegerField(help_text="Null where the chart decides.", null=True),
                ),
                ("encumbrance", models.PositiveSmallIntegerField(default=0)),
                ("price", models.PositiveIntegerField(help_text="Null where it is not known.", null=True)),
                (
                    "corrects",
                    models.CharField(
                        blank=True, help_text="The key of the primer's entry whose place it takes.", max_length=100
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordMatrix",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("bracket", models.PositiveSmallIntegerField(default=1)),
                ("cost", models.PositiveSmallIntegerField(default=1, help_text="In Power Points.")),
                ("generation_time", models.PositiveSmallIntegerField(help_text="In segments.")),
                ("range_m", models.PositiveIntegerField(help_text="0 is touch.")),
                ("damage", models.CharField(blank=True, max_length=16)),
                ("boost", models.PositiveSmallIntegerField(default=0, help_text="Damage for each extra Power Point.")),
                (
                    "resisted_by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("electricity", "Electricity"),
                            ("emp", "Emp"),
                            ("fire", "Fire"),
                            ("cold", "Cold"),
                            ("chemical", "Chemical"),
                            ("radiation", "Radiation"),
                            ("sonic", "Sonic"),
                            ("mental", "Mental"),
                        ],
                        max_length=20,
                    ),
                ),
                ("duration", models.CharField(blank=True, max_length=100)),
                ("area", models.CharField(blank=True, max_length=100)),
                ("effect", models.CharField(blank=True, max_length=300)),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="matrices", to="combat.battlelord"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordSeat",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "number",
                    models.PositiveIntegerField(
                        help_text="Breaks ties. It is never shown, as a gap would betray someone."
                    ),
                ),
                ("side", models.CharField(max_length=100)),
                ("position_m", models.IntegerField(default=0)),
                ("initiative", models.SmallIntegerField(null=True)),
                (
                    "declared_in",
                    models.PositiveIntegerField(default=0, help_text="The last round for which it declared."),
                ),
                ("archived", models.BooleanField(default=False)),
                (
                    "aimed_at",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="combat.battlelordseat",
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="combat.battlelordfight"
                    ),
                ),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battlelord"
                    ),
                ),
                (
                    "fired_at",
                    models.ForeignKey(
                        help_text="In this round.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="combat.battlelordseat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BattlelordRawSpot",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("round", models.PositiveIntegerField()),
                (
                    "location",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("chest", "Chest"),
                            ("abdomen", "Abdomen"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battlelordfight"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battlelordseat"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="BattlelordOrder",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("round", models.PositiveIntegerField()),
                (
                    "deed",
                    models.CharField(
                        choices=[
                            ("aim", "Aim"),
                            ("shot", "Shot"),
                            ("burst", "Burst"),
                            ("automatic", "Automatic"),
                            ("hand_attack", "Hand attack"),
                            ("parry", "Parry"),
                            ("short_move", "Short move"),
                            ("full_move", "Full move"),
                            ("reload", "Reload"),
                            ("matrix", "Matrix"),
                            ("injection", "Injection"),
                            ("other", "Other"),
                            ("other_full", "Other full"),
                        ],
                        max_length=20,
                    ),
                ),
                ("weapon_id", models.UUIDField(null=True)),
                ("matrix_id", models.UUIDField(null=True)),
                ("boost", models.PositiveSmallIntegerField(default=0)),
                (
                    "called",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("head", "Head"),
                            ("chest", "Chest"),
                            ("abdomen", "Abdomen"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=10,
                    ),
                ),
                ("metres", models.PositiveIntegerField(null=True)),
                ("away", models.BooleanField(default=False)),
                ("injector", models.CharField(blank=True, max_length=4)),
                ("doses", models.PositiveSmallIntegerField(default=1)),
                ("text", models.CharField(blank=True, max_length=300)),
                ("starts", models.PositiveIntegerField()),
                ("ends", models.PositiveIntegerField()),
                ("acted", models.PositiveIntegerField(default=0, help_text="When it last did something.")),
                ("attacked", models.PositiveIntegerField(default=0, help_text="When it last rolled an attack.")),
                (
                    "ticked",
                    models.JSONField(
                        default=list, help_text="The chart's modifiers on that roll, to offer them again."
                    ),
                ),
                (
                    "paid",
                    models.BooleanField(default=False, help_text="Whether its matrix has taken its Power Points."),
                ),
                ("dropped", models.BooleanField(default=False)),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battlelordfight"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battlelordseat"
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="combat.battlelordseat",
                    ),
                ),
            ],
            options={
                "ordering": ["starts"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordSkill",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("level", models.PositiveSmallIntegerField()),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="skills", to="combat.battlelord"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordSurvival",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "hazard",
                    models.CharField(
                        choices=[
                            ("electricity", "Electricity"),
                            ("emp", "Emp"),
                            ("fire", "Fire"),
                            ("cold", "Cold"),
                            ("chemical", "Chemical"),
                            ("radiation", "Radiation"),
                            ("sonic", "Sonic"),
                            ("mental", "Mental"),
                        ],
                        max_length=20,
                    ),
                ),
                ("chance", models.PositiveSmallIntegerField()),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="survivals", to="combat.battlelord"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BattlelordWeapon",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("hand", "Hand"),
                            ("projectile", "Projectile"),
                            ("laser", "Laser"),
                            ("pulse", "Pulse"),
                            ("other", "Other"),
                        ],
                        max_length=20,
                    ),
                ),
                ("skill", models.CharField(blank=True, max_length=100)),
                ("bracket_1", models.SmallIntegerField(null=True)),
                ("bracket_2", models.SmallIntegerField(null=True)),
                ("bracket_3", models.SmallIntegerField(null=True)),
                ("bracket_4", models.SmallIntegerField(null=True)),
                ("bracket_5", models.SmallIntegerField(null=True)),
                ("bracket_6", models.SmallIntegerField(null=True)),
                ("bracket_7", models.SmallIntegerField(null=True)),
                ("bracket_8", models.SmallIntegerField(null=True)),
                (
                    "malfunction",
                    models.PositiveSmallIntegerField(help_text="The lowest attack roll that is one.", null=True),
                ),
                ("system_shock", models.PositiveSmallIntegerField(help_text="Its chance to survive a drop.")),
                (
                    "rate_of_fire",
                    models.PositiveSmallIntegerField(default=1, help_text="Rounds or blows in each period."),
                ),
                ("period", models.PositiveSmallIntegerField(default=1, help_text="In segments.")),
                ("quantity", models.PositiveSmallIntegerField(help_text="The rounds that it holds.", null=True)),
                ("damage", models.CharField(max_length=16)),
                ("parry", models.SmallIntegerField(null=True)),
                (
                    "integrity_reduction",
                    models.PositiveSmallIntegerField(help_text="Null where the chart decides.", null=True),
                ),
                ("encumbrance", models.PositiveSmallIntegerField(default=0)),
                ("price", models.PositiveIntegerField(help_text="Null where it is not known.", null=True)),
                ("rounds", models.PositiveSmallIntegerField(help_text="Those left in it.", null=True)),
                ("fault", models.CharField(blank=True, help_text="Why it does not work.", max_length=300)),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="weapons", to="combat.battlelord"
                    ),
                ),
            ],
            options={
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="BattlelordWear",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "location",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("chest", "Chest"),
                            ("abdomen", "Abdomen"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=10,
                    ),
                ),
                ("integrity", models.PositiveSmallIntegerField(default=0)),
                ("absorption", models.PositiveSmallIntegerField(default=0)),
                (
                    "armor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battlelordarmor"
                    ),
                ),
                (
                    "fighter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="wear", to="combat.battlelord"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("key", models.CharField(blank=True, help_text="Of the starter card that it began as.", max_length=40)),
                ("family", models.CharField(blank=True, max_length=100)),
                ("text", models.CharField(blank=True, max_length=300)),
                (
                    "rarity",
                    models.CharField(
                        choices=[("common", "Common"), ("uncommon", "Uncommon"), ("rare", "Rare")], max_length=10
                    ),
                ),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("attack", "Attack"),
                            ("tactical", "Tactical"),
                            ("strategic", "Strategic"),
                            ("enhancement", "Enhancement"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "target",
                    models.CharField(choices=[("battle", "Battle"), ("side", "Side"), ("unit", "Unit")], max_length=10),
                ),
                (
                    "effect",
                    models.CharField(
                        choices=[
                            ("reminder", "Reminder"),
                            ("fire", "Fire"),
                            ("piloting", "Piloting"),
                            ("speed", "Speed"),
                            ("damage", "Damage"),
                            ("critical", "Critical"),
                            ("ammunition", "Ammunition"),
                            ("parts_shortage", "Parts shortage"),
                            ("glorious_victory", "Glorious victory"),
                            ("natural_fortress", "Natural fortress"),
                            ("battle_objective", "Battle objective"),
                            ("unstable_geology", "Unstable geology"),
                        ],
                        max_length=20,
                    ),
                ),
                ("amount", models.SmallIntegerField(default=0)),
                ("on_mech", models.BooleanField(default=True)),
                ("on_vehicle", models.BooleanField(default=True)),
                ("on_infantry", models.BooleanField(default=True)),
                ("turns", models.PositiveSmallIntegerField(help_text="Null for the rest of the battle.", null=True)),
                (
                    "moment",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("setup", "Setup"),
                            ("move", "Move"),
                            ("fire", "Fire"),
                            ("close", "Close"),
                            ("ended", "Ended"),
                        ],
                        max_length=10,
                    ),
                ),
                ("resistible", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="cards", to="core.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Combatant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveIntegerField()),
                ("side", models.CharField(max_length=100)),
                ("hidden", models.BooleanField(default=False)),
                ("squad", models.CharField(blank=True, max_length=100)),
                ("leads", models.BooleanField(default=False)),
                ("initiative", models.SmallIntegerField(null=True)),
                ("tie_break", models.SmallIntegerField(default=0)),
                ("acted", models.BooleanField(default=False)),
                (
                    "gait",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("walk", "Walk"),
                            ("run", "Run"),
                            ("sprint", "Sprint"),
                            ("evade", "Evade"),
                            ("crawl", "Crawl"),
                            ("climb", "Climb"),
                            ("swim", "Swim"),
                            ("fly", "Fly"),
                            ("cruise", "Cruise"),
                            ("flank", "Flank"),
                            ("surge", "Surge"),
                            ("jump", "Jump"),
                        ],
                        max_length=10,
                    ),
                ),
                ("moved_m", models.PositiveIntegerField(default=0)),
                ("mp_spent", models.PositiveIntegerField(default=0)),
                ("prone", models.BooleanField(default=False)),
                ("stands_out", models.BooleanField(default=False, help_text="Its camouflage does not suit the place.")),
                ("x_m", models.IntegerField(null=True)),
                ("y_m", models.IntegerField(null=True)),
                ("elevation_m", models.IntegerField(default=0, help_text="Its altitude or, below 0, its depth.")),
                ("risen_m", models.IntegerField(default=0, help_text="This turn. Below 0 for a dive.")),
                (
                    "cover",
                    models.CharField(
                        choices=[
                            ("none", "None"),
                            ("light", "Light"),
                            ("moderate", "Moderate"),
                            ("heavy", "Heavy"),
                            ("full", "Full"),
                        ],
                        default="none",
                        max_length=10,
                    ),
                ),
                (
                    "simple_spent",
                    models.PositiveSmallIntegerField(default=0, help_text="This turn. A Complex action counts as two."),
                ),
                ("incidental_spent", models.PositiveSmallIntegerField(default=0)),
                ("sprints", models.PositiveIntegerField(default=0)),
                ("last_weapon", models.CharField(blank=True, max_length=100)),
                ("last_range_m", models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ("last_cover", models.CharField(blank=True, max_length=10)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "last_target",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.combatant"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Design",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("secret", models.BooleanField(default=False)),
                ("chassis", models.CharField(max_length=100)),
                ("model", models.CharField(blank=True, max_length=100)),
                ("clan_name", models.CharField(blank=True, help_text="The chassis's second name.", max_length=100)),
                (
                    "layout",
                    models.CharField(
                        choices=[
                            ("biped", "Biped"),
                            ("quad", "Quad"),
                            ("tripod", "Tripod"),
                            ("lam", "Lam"),
                            ("tracked", "Tracked"),
                            ("wheeled", "Wheeled"),
                            ("hover", "Hover"),
                            ("vtol", "Vtol"),
                            ("squad", "Squad"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "size",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("tiny", "Tiny"),
                            ("small", "Small"),
                            ("medium", "Medium"),
                            ("big", "Big"),
                            ("huge", "Huge"),
                            ("gargantuan", "Gargantuan"),
                        ],
                        help_text="Blank to go by tonnage.",
                        max_length=10,
                    ),
                ),
                ("tons", models.PositiveSmallIntegerField()),
                ("walk", models.PositiveSmallIntegerField()),
                ("jump", models.PositiveSmallIntegerField(default=0)),
                ("heat_sinks", models.PositiveSmallIntegerField(default=0)),
                ("double_sinks", models.BooleanField(default=False)),
                ("squad_armor", models.PositiveSmallIntegerField(default=0)),
                ("clan", models.BooleanField(default=False)),
                ("omni", models.BooleanField(default=False)),
                ("left_actuators", models.PositiveSmallIntegerField(default=4)),
                ("right_actuators", models.PositiveSmallIntegerField(default=4)),
                ("flagged", models.BooleanField(default=False, help_text="Whether it carries unknown equipment.")),
                ("armor", models.JSONField()),
                ("fittings", models.JSONField()),
                (
                    "bin_slots",
                    models.JSONField(
                        default=list, help_text="Where its MegaMek file has ammunition, and by what name."
                    ),
                ),
                ("year", models.PositiveSmallIntegerField(null=True)),
                (
                    "rules_level",
                    models.PositiveSmallIntegerField(help_text="From 1, introductory, to 5, unofficial.", null=True),
                ),
                ("mul_id", models.PositiveIntegerField(help_text="Its number in the Master Unit List.", null=True)),
                ("battle_value", models.PositiveIntegerField(null=True)),
                ("price", models.BigIntegerField(help_text="Null for the house's estimate.", null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="designs", to="core.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Dose",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("date", models.DateField()),
                (
                    "combatant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.combatant"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False)),
                ("turn", models.PositiveIntegerField(default=0, help_text="0 until initiative is first rolled.")),
                ("ended", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "initiative_by",
                    models.CharField(
                        choices=[("combatant", "Combatant"), ("squad", "Squad"), ("side", "Side")],
                        default="combatant",
                        max_length=10,
                    ),
                ),
                (
                    "foe_health",
                    models.CharField(
                        choices=[
                            ("nothing", "Nothing"),
                            ("states", "States"),
                            ("rough", "Rough"),
                            ("numbers", "Numbers"),
                        ],
                        default="states",
                        max_length=10,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=100)),
                ("note_last_turn", models.PositiveIntegerField(null=True)),
                (
                    "darkness",
                    models.PositiveSmallIntegerField(default=0, help_text="The size of the penalty on seeing."),
                ),
                ("hostile", models.BooleanField(default=False, help_text="Vacuum, poisoned air or the like.")),
                ("indoors", models.BooleanField(default=False, help_text="Out of its world's air and weather.")),
                (
                    "water_depth_m",
                    models.PositiveSmallIntegerField(help_text="Where whatever sinks comes to rest.", null=True),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="encounters", to="core.campaign"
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
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="combatant",
            name="encounter",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="combatants", to="combat.encounter"
            ),
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("entry_id", models.UUIDField(db_index=True)),
                ("dice", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("type", models.CharField(max_length=20)),
                ("typed", models.JSONField(help_text="Its input, as the API takes it.")),
                ("edge_after", models.PositiveSmallIntegerField(default=0)),
                ("rerolls", models.PositiveSmallIntegerField(default=0)),
                (
                    "combatant",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.combatant"
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="actions", to="combat.encounter"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Harm",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField(help_text="Harms land in this order.")),
                ("cause", models.CharField(max_length=100)),
                (
                    "location",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("torso", "Torso"),
                            ("rear", "Rear"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                            ("body", "Body"),
                            ("turret", "Turret"),
                            ("tracks", "Tracks"),
                            ("squad", "Squad"),
                        ],
                        max_length=10,
                    ),
                ),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("destroys", models.BooleanField(default=False)),
                ("shakes", models.BooleanField(default=False)),
                ("close", models.BooleanField(default=False)),
                ("landed", models.BooleanField(default=False)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="harms", to="combat.battle"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Critical",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("picker", models.CharField(choices=[("target", "Target"), ("firer", "Firer")], max_length=10)),
                ("part", models.CharField(blank=True, help_text="Blank until it is picked.", max_length=200)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="criticals", to="combat.battle"
                    ),
                ),
                (
                    "harm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="criticals", to="combat.harm"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Hit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("entry_id", models.UUIDField(db_index=True)),
                ("dice", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "dealt_in",
                    models.UUIDField(
                        help_text="The entry of the attack. After an Edge save, `entry_id` is the save's."
                    ),
                ),
                ("blow", models.JSONField()),
                ("first_step", models.PositiveIntegerField()),
                ("last_step", models.PositiveIntegerField()),
                ("location", models.CharField(blank=True, max_length=100)),
                ("bar", models.PositiveSmallIntegerField()),
                ("damage_before", models.PositiveIntegerField()),
                ("damage", models.PositiveIntegerField()),
                ("fatigue", models.PositiveIntegerField()),
                ("armor_lost", models.PositiveSmallIntegerField(default=0, help_text="Points of tactical armor.")),
                ("saved", models.BooleanField(default=False, help_text="Whether an Edge save was tried against it.")),
                (
                    "attacker",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.combatant"
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="hits", to="combat.encounter"
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.combatant"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Machine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("secret", models.BooleanField(default=False)),
                ("crew_name", models.CharField(blank=True, max_length=100)),
                ("gunnery", models.PositiveSmallIntegerField(default=4)),
                ("piloting", models.PositiveSmallIntegerField(default=5)),
                ("crew_hits", models.PositiveSmallIntegerField(default=0)),
                (
                    "in_shop_until",
                    models.DateField(help_text="Kept by the hangar, so that a battle can warn of it.", null=True),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="machines", to="core.campaign"
                    ),
                ),
                (
                    "design",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="machines",
                        to="combat.design",
                    ),
                ),
                (
                    "keeper",
                    models.ForeignKey(
                        help_text="Its player in a league.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "pilot",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("key", models.CharField(blank=True, max_length=100)),
                ("value", models.SmallIntegerField(default=0)),
                ("modifier", models.SmallIntegerField(default=0)),
                ("damage", models.PositiveSmallIntegerField(default=0)),
                ("last_turn", models.PositiveIntegerField(help_text="It goes in this turn's end phase.", null=True)),
                ("secret", models.BooleanField(default=False)),
                ("subdues", models.BooleanField(default=False)),
                (
                    "combatant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="marks", to="combat.combatant"
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.combatant"
                    ),
                ),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="PaintedHex",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("column", models.PositiveSmallIntegerField()),
                ("row", models.PositiveSmallIntegerField()),
                (
                    "terrain",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("low_obstacles", "Low obstacles"),
                            ("light_woods", "Light woods"),
                            ("heavy_woods", "Heavy woods"),
                            ("light_building", "Light building"),
                            ("heavy_building", "Heavy building"),
                            ("reinforced_building", "Reinforced building"),
                            ("natural_fortress", "Natural fortress"),
                            ("water", "Water"),
                            ("rock", "Rock"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="painted_hexes",
                        to="combat.battle",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("acted", models.BooleanField(default=False, help_text="In this phase.")),
                (
                    "gait",
                    models.CharField(
                        choices=[
                            ("stationary", "Stationary"),
                            ("cruising", "Cruising"),
                            ("top_speed", "Top speed"),
                            ("jumping", "Jumping"),
                        ],
                        default="stationary",
                        max_length=10,
                    ),
                ),
                (
                    "moved",
                    models.PositiveSmallIntegerField(default=0, help_text="Hexes in this turn's movement phase."),
                ),
                (
                    "spent",
                    models.PositiveSmallIntegerField(default=0, help_text="Movement used to stand up in this phase."),
                ),
                (
                    "cover",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("low_obstacles", "Low obstacles"),
                            ("light_woods", "Light woods"),
                            ("heavy_woods", "Heavy woods"),
                            ("light_building", "Light building"),
                            ("heavy_building", "Heavy building"),
                            ("reinforced_building", "Reinforced building"),
                            ("natural_fortress", "Natural fortress"),
                        ],
                        default="open",
                        max_length=20,
                    ),
                ),
                ("heat", models.PositiveSmallIntegerField(default=0)),
                (
                    "heat_gained",
                    models.PositiveSmallIntegerField(default=0, help_text="In this turn, and not yet sunk."),
                ),
                ("prone", models.BooleanField(default=False)),
                ("shut_down", models.BooleanField(default=False)),
                (
                    "shaken_in",
                    models.PositiveIntegerField(help_text="The turn in which a squad was last shaken.", null=True),
                ),
                ("knocked_out", models.BooleanField(default=False, help_text="Of a crew with no sheet.")),
                ("withdrawn", models.BooleanField(default=False)),
                (
                    "made_close_attack",
                    models.BooleanField(default=False, help_text="In this phase, so it must keep its footing."),
                ),
                ("column", models.PositiveSmallIntegerField(null=True)),
                ("row", models.PositiveSmallIntegerField(null=True)),
                (
                    "facing",
                    models.PositiveSmallIntegerField(default=0, help_text="In sixths of a turn, clockwise from north."),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="participants", to="combat.battle"
                    ),
                ),
                (
                    "machine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="participations", to="combat.machine"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="harm",
            name="source",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.participant"
            ),
        ),
        migrations.AddField(
            model_name="harm",
            name="target",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="harms", to="combat.participant"
            ),
        ),
        migrations.CreateModel(
            name="ReadPart",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=64)),
                ("start", models.PositiveIntegerField()),
                ("found", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Scar",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "loss",
                    models.CharField(
                        choices=[("damage", "Damage"), ("critical", "Critical"), ("shots", "Shots")], max_length=10
                    ),
                ),
                ("key", models.CharField(max_length=200)),
                ("amount", models.PositiveSmallIntegerField()),
                (
                    "machine",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="scars",
                        to="combat.machine",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Shot",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("turn", models.PositiveIntegerField()),
                (
                    "weapon",
                    models.CharField(blank=True, help_text="Its key among the attacker's parts.", max_length=200),
                ),
                (
                    "blow",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("punch", "Punch"),
                            ("kick", "Kick"),
                            ("death_from_above", "Death from above"),
                            ("charge", "Charge"),
                            ("stomp", "Stomp"),
                        ],
                        max_length=20,
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "layout",
                    models.CharField(
                        choices=[
                            ("biped", "Biped"),
                            ("quad", "Quad"),
                            ("tripod", "Tripod"),
                            ("lam", "Lam"),
                            ("tracked", "Tracked"),
                            ("wheeled", "Wheeled"),
                            ("hover", "Hover"),
                            ("vtol", "Vtol"),
                            ("squad", "Squad"),
                        ],
                        help_text="The target's, to name its locations.",
                        max_length=10,
                    ),
                ),
                ("range", models.PositiveSmallIntegerField()),
                ("terms", models.JSONField(help_text="The target number, as pairs of label and value.")),
                (
                    "share",
                    models.CharField(help_text="The fraction of the damage that shelter let through.", max_length=5),
                ),
                ("white", models.PositiveSmallIntegerField()),
                ("blue", models.PositiveSmallIntegerField()),
                ("red", models.PositiveSmallIntegerField()),
                ("jammed", models.BooleanField(default=False)),
                ("cleared", models.BooleanField(default=False, help_text="Its jam has since been cleared.")),
                (
                    "rolled",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("head", "Head"),
                            ("torso", "Torso"),
                            ("rear", "Rear"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                            ("body", "Body"),
                            ("turret", "Turret"),
                            ("tracks", "Tracks"),
                            ("squad", "Squad"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "location",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("head", "Head"),
                            ("torso", "Torso"),
                            ("rear", "Rear"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                            ("body", "Body"),
                            ("turret", "Turret"),
                            ("tracks", "Tracks"),
                            ("squad", "Squad"),
                        ],
                        max_length=10,
                    ),
                ),
                ("penetration", models.PositiveSmallIntegerField(null=True)),
                ("thickness", models.PositiveSmallIntegerField(default=0)),
                (
                    "fate",
                    models.CharField(
                        blank=True,
                        choices=[("destroyed", "Destroyed"), ("doubled", "Doubled"), ("shaken", "Shaken")],
                        max_length=10,
                    ),
                ),
                ("cluster_roll", models.PositiveSmallIntegerField(null=True)),
                ("landed", models.PositiveSmallIntegerField(default=0)),
                ("base", models.PositiveIntegerField(default=0)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("critical_dice", models.JSONField(default=list, help_text="The faces of each critical roll.")),
                (
                    "attacker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.participant"
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="shots", to="combat.battle"
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.participant"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "initiative",
                    models.PositiveSmallIntegerField(
                        help_text="Its place in the first turn, from the loser.", null=True
                    ),
                ),
                ("initiative_bonus", models.SmallIntegerField(default=0, help_text="Added to its roll.")),
                (
                    "won",
                    models.BooleanField(
                        default=False, help_text="Set as the battle ends, since its wrecks may be repaired."
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="sides", to="combat.battle"
                    ),
                ),
                (
                    "commander",
                    models.ForeignKey(
                        help_text="Null for the GM.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="participant",
            name="side",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="participants", to="combat.side"
            ),
        ),
        migrations.CreateModel(
            name="Effect",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "arm",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("infantry", "Infantry"),
                            ("vehicle", "Vehicle"),
                            ("mech", "Mech"),
                            ("flyer", "Flyer"),
                        ],
                        help_text="Blank for any kind of unit.",
                        max_length=10,
                    ),
                ),
                (
                    "family",
                    models.CharField(
                        blank=True,
                        choices=[("energy", "Energy"), ("ballistic", "Ballistic"), ("missile", "Missile")],
                        help_text="Blank for any weapon.",
                        max_length=10,
                    ),
                ),
                ("label", models.CharField(max_length=100)),
                (
                    "aspect",
                    models.CharField(
                        choices=[
                            ("fire", "Fire"),
                            ("defence", "Defence"),
                            ("piloting", "Piloting"),
                            ("speed", "Speed"),
                            ("heat", "Heat"),
                        ],
                        max_length=10,
                    ),
                ),
                ("value", models.SmallIntegerField()),
                ("last_turn", models.PositiveIntegerField(help_text="Null for the rest of the battle.", null=True)),
                (
                    "origin",
                    models.UUIDField(
                        help_text="What laid it, such as a card, so that it can be lifted again.", null=True
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="effects", to="combat.battle"
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="combat.participant",
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.side"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DealtCard",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "pile",
                    models.CharField(
                        choices=[("hand", "Hand"), ("played", "Played"), ("discards", "Discards")],
                        default="hand",
                        max_length=10,
                    ),
                ),
                (
                    "extra",
                    models.BooleanField(default=False, help_text="Granted by another card, and no copy from the deck."),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(default=0, help_text="Its place among the battle's plays."),
                ),
                (
                    "last_turn",
                    models.PositiveIntegerField(help_text="Null if it stays for the rest of the battle.", null=True),
                ),
                (
                    "rule",
                    models.TextField(
                        blank=True, help_text="As it was played, whatever is done to the card afterwards."
                    ),
                ),
                ("played_on", models.TextField(blank=True)),
                ("outcome", models.TextField(blank=True)),
                (
                    "strokes",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="That its player may still paint on the map."
                    ),
                ),
                (
                    "objective",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("supplies", "Supplies"),
                            ("command_center", "Command center"),
                            ("strategic_point", "Strategic point"),
                            ("repair_site", "Repair site"),
                            ("launchers", "Launchers"),
                            ("wrecks", "Wrecks"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="dealt_cards", to="combat.battle"
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.card"),
                ),
                (
                    "defender",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.side"
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        help_text="At the battle's end.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="combat.side",
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.side"),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("politics", models.IntegerField(default=0)),
                ("morale", models.IntegerField(default=0)),
                ("cp", models.IntegerField(default=0)),
                ("wrecks", models.IntegerField(default=0)),
                ("mcr", models.IntegerField(default=0)),
                ("extra_cards", models.PositiveSmallIntegerField(default=0, help_text="For the next deal.")),
                ("victory_turn", models.IntegerField(help_text="Of the last Glorious Victory.", null=True)),
                ("repairs_turn", models.PositiveIntegerField(default=0, help_text="No repairs are made before it.")),
                ("notes", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        help_text="Null for the GM's sides.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "tallies",
            },
        ),
        migrations.CreateModel(
            name="Unmatched",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("chassis", models.CharField(max_length=100)),
                ("model", models.CharField(blank=True, max_length=100)),
                ("clan_name", models.CharField(blank=True, max_length=100)),
                ("devastated", models.BooleanField(default=False)),
                ("locations", models.JSONField()),
                (
                    "machine",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.machine"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Battlefield",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("columns", models.PositiveSmallIntegerField()),
                ("rows", models.PositiveSmallIntegerField()),
                (
                    "landscape",
                    models.CharField(
                        choices=[
                            ("blank", "Blank"),
                            ("plains", "Plains"),
                            ("woodland", "Woodland"),
                            ("lakes", "Lakes"),
                            ("badlands", "Badlands"),
                            ("town", "Town"),
                        ],
                        max_length=10,
                    ),
                ),
                ("seed", models.CharField(max_length=100)),
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="battlefield", to="combat.battle"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("columns__range", (5, 40)), ("rows__range", (5, 40))),
                        name="battlefield_has_a_usable_size",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="battlelordchart",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_battlelords_chart_of_a_kind"),
        ),
        migrations.AddConstraint(
            model_name="battlelordchartline",
            constraint=models.UniqueConstraint(fields=("chart", "position"), name="one_chart_line_to_a_position"),
        ),
        migrations.AddConstraint(
            model_name="battlelordfight",
            constraint=models.CheckConstraint(
                condition=models.Q(("segment__lte", 3)), name="a_round_has_three_segments"
            ),
        ),
        migrations.AddConstraint(
            model_name="battlelordhit",
            constraint=models.UniqueConstraint(fields=("fighter", "number"), name="a_battlelords_hits_are_numbered"),
        ),
        migrations.AddConstraint(
            model_name="battlelordseat",
            constraint=models.UniqueConstraint(fields=("fight", "number"), name="battlelord_seats_are_numbered"),
        ),
        migrations.AddIndex(
            model_name="battlelordorder",
            index=models.Index(fields=["fight", "ends"], name="combat_batt_fight_i_d9510b_idx"),
        ),
        migrations.AddConstraint(
            model_name="battlelordsurvival",
            constraint=models.UniqueConstraint(fields=("fighter", "hazard"), name="one_survival_roll_to_a_hazard"),
        ),
        migrations.AddConstraint(
            model_name="battlelordwear",
            constraint=models.UniqueConstraint(fields=("armor", "location"), name="armor_wears_once_at_a_location"),
        ),
        migrations.AddConstraint(
            model_name="card",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True), fields=("campaign", "key"), name="one_starter_each"
            ),
        ),
        migrations.AddIndex(
            model_name="design",
            index=models.Index(fields=["campaign", "search_name"], name="combat_desi_campaig_5e0832_idx"),
        ),
        migrations.AddConstraint(
            model_name="combatant",
            constraint=models.UniqueConstraint(fields=("encounter", "number"), name="combatants_are_numbered"),
        ),
        migrations.AddConstraint(
            model_name="combatant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived", False)),
                fields=("encounter", "character"),
                name="one_place_per_character",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["combatant", "-at"], name="combat_acti_combata_da2ed3_idx"),
        ),
        migrations.AddConstraint(
            model_name="paintedhex",
            constraint=models.UniqueConstraint(fields=("battle", "column", "row"), name="one_paint_for_a_hex"),
        ),
        migrations.AddConstraint(
            model_name="readpart",
            constraint=models.UniqueConstraint(fields=("user", "digest", "start"), name="one_part_read_once"),
        ),
        migrations.AddConstraint(
            model_name="scar",
            constraint=models.UniqueConstraint(fields=("machine", "loss", "key"), name="one_scar_each"),
        ),
        migrations.AddConstraint(
            model_name="shot",
            constraint=models.CheckConstraint(
                condition=models.Q(("white__range", (1, 6)), ("blue__range", (1, 6)), ("red__range", (1, 6))),
                name="shot_dice_have_six_sides",
            ),
        ),
        migrations.AddConstraint(
            model_name="shot",
            constraint=models.CheckConstraint(
                condition=models.Q(("weapon", ""), ("blow", ""), _connector="XOR"), name="shot_is_fired_or_struck"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("battle", "machine"), name="each_machine_fights_once"),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(fields=("campaign", "player"), name="one_tally_each"),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                condition=models.Q(("player", None)), fields=("campaign",), name="one_tally_for_the_gm"
            ),
        ),
    ]
