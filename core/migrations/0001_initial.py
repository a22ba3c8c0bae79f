import uuid

import django.contrib.auth.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import core.membership.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "username",
                    models.CharField(
                        max_length=60,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                    ),
                ),
                ("folded_username", models.TextField(editable=False, unique=True)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_active", models.BooleanField(default=True)),
                ("revision", models.UUIDField(default=uuid.uuid4, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Account",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("date", models.DateField()),
                ("house_values", models.JSONField(default=dict)),
                ("homebrew_stamp", models.UUIDField(editable=False, null=True)),
                ("revision", models.UUIDField(default=uuid.uuid4, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Image",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("content", models.BinaryField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("number", models.BigAutoField(primary_key=True, serialize=False)),
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("as_gm", models.BooleanField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("action", "Action"), ("undo", "Undo"), ("redo", "Redo")],
                        default="action",
                        max_length=10,
                    ),
                ),
                ("topic", models.CharField(blank=True, max_length=20)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
                ("details", models.JSONField(default=dict)),
                ("public_text", models.TextField(blank=True)),
                ("public_details", models.JSONField(default=dict)),
                ("public", models.BooleanField(default=False)),
                ("search_text", models.TextField()),
                ("search_public_text", models.TextField(blank=True)),
                ("dated", models.DateField(null=True)),
                ("moves_date", models.BooleanField(default=False)),
                ("server_rolled", models.BooleanField(default=False)),
                ("binding", models.BooleanField(default=False)),
                ("snapshot", models.JSONField(default=dict)),
                ("snapshot_format", models.PositiveSmallIntegerField(null=True)),
                (
                    "actor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="core.campaign",
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "undone_by",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.entry"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HomebrewEntry",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("kind", models.CharField(max_length=10)),
                ("key", models.CharField(max_length=60)),
                ("cells", models.JSONField(default=dict, help_text="By the columns of the book's table of that kind.")),
                ("banned", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="homebrew", to="core.campaign"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "homebrew entries",
                "ordering": ["search_name", "id"],
            },
        ),
        migrations.CreateModel(
            name="Invite",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "code",
                    models.CharField(
                        default=core.membership.models.new_code, editable=False, max_length=32, unique=True
                    ),
                ),
                (
                    "role",
                    models.CharField(choices=[("gm", "GM"), ("player", "Player")], default="player", max_length=10),
                ),
                ("revoked", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="invites", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Line",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("date", models.DateField(null=True)),
                ("reason", models.CharField(max_length=300)),
                ("search_reason", models.TextField(editable=False)),
                (
                    "category",
                    models.CharField(
                        choices=[
                            ("wages", "Wages"),
                            ("overhead", "Overhead"),
                            ("contract", "Contract pay"),
                            ("refund", "Refunds"),
                            ("salvage", "Salvage"),
                            ("technical", "Technical costs"),
                            ("battle_loss", "Battle losses"),
                            ("transport", "Transport"),
                            ("fee", "Fees"),
                            ("share", "Profit shares"),
                            ("transfer", "Transfers"),
                            ("loan", "Loans"),
                            ("gear", "Gear"),
                            ("income", "Income"),
                            ("opening", "Opening money"),
                            ("other", "Other"),
                        ],
                        default="other",
                        max_length=20,
                    ),
                ),
                ("amount", models.BigIntegerField()),
                ("balance", models.BigIntegerField()),
                (
                    "reverses",
                    models.PositiveIntegerField(help_text="The number of the line that this one corrects.", null=True),
                ),
                ("totals", models.JSONField(editable=False, null=True)),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="lines",
                        to="core.account",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("role", models.CharField(choices=[("gm", "GM"), ("player", "Player")], max_length=10)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="memberships", to="core.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mention",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("subject_id", models.UUIDField()),
                ("follows", models.BigIntegerField(null=True)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="mentions", to="core.entry"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("secret", models.BooleanField(default=True)),
                ("gravity", models.DecimalField(decimal_places=2, help_text="In G.", max_digits=4)),
                (
                    "pressure",
                    models.CharField(
                        choices=[
                            ("vacuum", "Vacuum"),
                            ("trace", "Trace"),
                            ("thin", "Thin"),
                            ("standard", "Standard"),
                            ("high", "High"),
                            ("very_high", "Very high"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "composition",
                    models.CharField(
                        blank=True,
                        choices=[("toxic", "Toxic"), ("tainted", "Tainted"), ("breathable", "Breathable")],
                        max_length=10,
                    ),
                ),
                ("temperature_c", models.SmallIntegerField(help_text="At the equator.", null=True)),
                ("frontier", models.BooleanField(default=False, help_text="Whether rarer goods cost more here.")),
                (
                    "tech",
                    models.CharField(
                        blank=True, help_text="The best Tech rating of the items that it makes.", max_length=1
                    ),
                ),
                (
                    "feature",
                    models.TextField(blank=True, help_text="What a GM should bear in mind of its special feature."),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="places", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="campaign",
            name="place",
            field=models.ForeignKey(
                help_text="The party's world.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="core.place",
            ),
        ),
        migrations.CreateModel(
            name="SavedReply",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64)),
                ("fingerprint", models.CharField(max_length=64)),
                ("status", models.PositiveSmallIntegerField()),
                ("headers", models.JSONField()),
                ("body", models.BinaryField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "session_key",
                    models.CharField(max_length=40, primary_key=True, serialize=False, verbose_name="session key"),
                ),
                ("session_data", models.TextField(verbose_name="session data")),
                ("expire_date", models.DateTimeField(db_index=True, verbose_name="expire date")),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "session",
                "verbose_name_plural": "sessions",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("read_only", models.BooleanField(default=False)),
                ("players_view", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="core.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tokens", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "-number"], name="core_entry_campaig_7d6824_idx"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                models.F("campaign"), models.Func("number", template="-%(expressions)s"), name="entries_newest_first"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                models.F("campaign"),
                models.F("actor"),
                models.Func("number", template="-%(expressions)s"),
                name="entries_by_actor",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                models.F("campaign"),
                models.F("topic"),
                models.Func("number", template="-%(expressions)s"),
                name="entries_by_topic",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "public", "reader", "actor"], name="core_entry_campaig_133a0a_idx"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("public", False), ("public_text", "")),
                    models.Q(("public", True), models.Q(("public_text", ""), _negated=True)),
                    _connector="OR",
                ),
                name="public_with_a_public_text",
            ),
        ),
        migrations.AddConstraint(
            model_name="homebrewentry",
            constraint=models.UniqueConstraint(fields=("campaign", "kind", "key"), name="one_homebrew_entry_to_a_key"),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(fields=["account", "date", "number"], name="ledger_lines_by_date"),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(fields=["account", "category", "number"], name="ledger_lines_by_category"),
        ),
        migrations.AddConstraint(
            model_name="line",
            constraint=models.UniqueConstraint(fields=("account", "number"), name="ledger_lines_in_order"),
        ),
        migrations.AddConstraint(
            model_name="line",
            constraint=models.UniqueConstraint(
                condition=models.Q(("reverses__isnull", False)),
                fields=("account", "reverses"),
                name="ledger_lines_reversed_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("user", "campaign"), name="one_membership_each"),
        ),
        migrations.AddConstraint(
            model_name="mention",
            constraint=models.UniqueConstraint(fields=("subject_id", "entry"), name="one_mention_each"),
        ),
        migrations.AddIndex(
            model_name="savedreply",
            index=models.Index(fields=["user", "at"], name="core_savedr_user_id_d8dda0_idx"),
        ),
        migrations.AddConstraint(
            model_name="savedreply",
            constraint=models.UniqueConstraint(fields=("user", "key"), name="one_reply_per_key"),
        ),
    ]
