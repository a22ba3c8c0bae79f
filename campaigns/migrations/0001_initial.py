import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaigns.units.rules.force
import campaigns.units.rules.pay


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("characters", "0001_initial"),
        ("combat", "0001_initial"),
        ("core", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Avatar",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("piloting", models.CharField(blank=True, max_length=1)),
                ("gunnery", models.CharField(blank=True, max_length=1)),
                ("tactics", models.CharField(blank=True, max_length=1)),
                ("logistics", models.CharField(blank=True, max_length=1)),
                ("bloodname", models.CharField(blank=True, max_length=1)),
                ("ability_xp", models.CharField(blank=True, max_length=1)),
                (
                    "edge",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The rest of Tactics is the initiative bonus."
                    ),
                ),
                (
                    "died_at_game",
                    models.PositiveIntegerField(help_text="The force's count of games at the time.", null=True),
                ),
                (
                    "arrived_at_game",
                    models.PositiveIntegerField(help_text="The same, for one who is a replacement.", null=True),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LandholdEvent",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=60)),
                ("note", models.CharField(blank=True, max_length=300)),
                ("search_text", models.TextField(editable=False)),
                (
                    "secret",
                    models.BooleanField(default=False, help_text="Kept from the holder until the year's check."),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("die", models.PositiveSmallIntegerField(help_text="What was rolled for the first bid.", null=True)),
                (
                    "recalled",
                    models.BooleanField(
                        default=False, help_text="Whether the winner called in the bid before the last."
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Point",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("star", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "arm",
                    models.CharField(
                        choices=[
                            ("mech", "Mech"),
                            ("vehicle", "Vehicle"),
                            ("fighter", "Fighter"),
                            ("battle_armor", "Battle armor"),
                            ("protomech", "Protomech"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "weight",
                    models.CharField(
                        blank=True,
                        choices=[("light", "Light"), ("medium", "Medium"), ("heavy", "Heavy"), ("assault", "Assault")],
                        help_text="Of a 'Mech.",
                        max_length=10,
                    ),
                ),
            ],
            options={
                "ordering": ["star", "number"],
            },
        ),
        migrations.CreateModel(
            name="Adventure",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("planned", "Planned"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="planned",
                        max_length=10,
                    ),
                ),
                ("secret", models.BooleanField(default=True)),
                ("seed_key", models.CharField(blank=True, max_length=60)),
                ("type_key", models.CharField(blank=True, max_length=60)),
                ("began", models.DateField(null=True)),
                ("ended", models.DateField(null=True)),
                ("briefing", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                ("search_text", models.TextField(editable=False, help_text="The words of the name and the briefing.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="adventures", to="core.campaign"
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.place"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "target",
                    models.CharField(db_index=True, help_text="An address, as in character:ID.", max_length=101),
                ),
                (
                    "adventure",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attachments",
                        to="campaigns.adventure",
                    ),
                ),
            ],
        ),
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
                ("occasion", models.CharField(blank=True, max_length=20)),
                ("informal", models.BooleanField(default=False)),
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
        ),
        migrations.CreateModel(
            name="Contract",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("offered", "Offered"),
                            ("declined", "Declined"),
                            ("expired", "Expired"),
                            ("active", "Active"),
                            ("success", "Success"),
                            ("partial", "Partial"),
                            ("failure", "Failure"),
                            ("breach", "Breach"),
                            ("employer breach", "Employer breach"),
                        ],
                        default="offered",
                        max_length=20,
                    ),
                ),
                (
                    "hidden",
                    models.BooleanField(default=False, help_text="An offer that the players have not heard of yet."),
                ),
                ("offered", models.DateField()),
                ("expires", models.DateField(help_text="The first day on which the offer is gone.", null=True)),
                ("mission", models.CharField(max_length=60)),
                ("employer", models.CharField(max_length=60)),
                ("employer_name", models.CharField(blank=True, max_length=100)),
                (
                    "employer_roll",
                    models.PositiveSmallIntegerField(help_text="The 1D6 of an employer whose terms vary.", null=True),
                ),
                ("covert", models.BooleanField(default=False)),
                ("against_clans", models.BooleanField(default=False)),
                ("border", models.BooleanField(default=False)),
                ("follow_on", models.BooleanField(default=False, help_text="A Planetary Assault is offered after it.")),
                ("reputation", models.SmallIntegerField()),
                (
                    "size",
                    models.CharField(
                        choices=[
                            ("lance", "Lance"),
                            ("company", "Company"),
                            ("battalion", "Battalion"),
                            ("regiment", "Regiment"),
                            ("brigade", "Brigade"),
                        ],
                        max_length=10,
                    ),
                ),
                ("offered_payroll", models.BigIntegerField()),
                (
                    "support_kind",
                    models.CharField(
                        choices=[("straight", "Straight"), ("battle loss", "Battle loss"), ("both", "Both")],
                        max_length=20,
                    ),
                ),
                ("rows", models.JSONField(default=dict)),
                ("rolls", models.JSONField(default=dict)),
                (
                    "agreed_months",
                    models.PositiveSmallIntegerField(help_text="Overrides the mission's length.", null=True),
                ),
                (
                    "agreed_multiplier",
                    models.PositiveIntegerField(help_text="In hundredths. Overrides the tables' sum.", null=True),
                ),
                ("flat_fee", models.BigIntegerField(null=True)),
                (
                    "combat_bonus",
                    models.PositiveSmallIntegerField(default=0, help_text="A percentage, due once it saw combat."),
                ),
                ("saw_combat", models.BooleanField(default=False)),
                (
                    "signed_payroll",
                    models.BigIntegerField(help_text="Until signing, the pay follows the roster.", null=True),
                ),
                ("signed_heads", models.PositiveBigIntegerField(default=0)),
                ("starts", models.DateField(null=True)),
                (
                    "payment",
                    models.CharField(
                        choices=[("monthly", "Monthly"), ("end", "End"), ("milestones", "Milestones")],
                        default="monthly",
                        max_length=10,
                    ),
                ),
                ("escrow", models.BooleanField(default=False)),
                ("milestones", models.JSONField(default=list)),
                ("unpaid_months", models.PositiveSmallIntegerField(default=0, help_text="More time, for no more pay.")),
                ("paid", models.BigIntegerField(default=0)),
                ("instalments_paid", models.PositiveSmallIntegerField(default=0)),
                ("overhead_earned", models.BigIntegerField(default=0)),
                ("support_earned", models.BigIntegerField(default=0)),
                ("ended", models.DateField(null=True)),
                (
                    "last_day_losses",
                    models.PositiveBigIntegerField(default=0, help_text="Kept from a contract that begins that day."),
                ),
                (
                    "reputation_terms",
                    models.JSONField(default=list, help_text="Labels and hundredths of an XP, as it ended."),
                ),
                (
                    "signed_again",
                    models.BooleanField(default=False, help_text="Whether signing again has earned its reputation."),
                ),
                ("notes", models.TextField(blank=True)),
                ("secret_clauses", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "place",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.place"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ContractClaim",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("technical", "Technical"),
                            ("battle loss", "Battle loss"),
                            ("own ships", "Own ships"),
                            ("charter", "Charter"),
                            ("employer ships", "Employer ships"),
                            ("salvage", "Salvage"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("due", "Due"),
                            ("paid", "Paid"),
                            ("settled", "Settled"),
                            ("refused", "Refused"),
                            ("withheld", "Withheld"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("date", models.DateField()),
                ("due", models.DateField()),
                ("cost", models.BigIntegerField()),
                ("percent", models.PositiveSmallIntegerField()),
                ("in_kind", models.BooleanField(default=False)),
                (
                    "contract",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="claims", to="campaigns.contract"
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Engagement",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "contract",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="engagements", to="campaigns.contract"
                    ),
                ),
                (
                    "encounter",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.encounter"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Hall",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("offers", models.SmallIntegerField()),
                ("employers", models.SmallIntegerField()),
                ("missions", models.SmallIntegerField()),
                ("hidden", models.BooleanField(default=False, help_text="No unit can look for work there.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="halls", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Hunt",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("date", models.DateField()),
                ("hall", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                (
                    "steps",
                    models.JSONField(
                        default=list, help_text="The check for offers, unless the GM picked their number."
                    ),
                ),
                (
                    "leader",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Journey",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("jumps", models.PositiveSmallIntegerField(help_text="0 within one system.")),
                ("departs", models.DateField()),
                ("arrives", models.DateField()),
                ("arrived", models.BooleanField(default=False)),
                ("heads", models.PositiveBigIntegerField()),
                ("fare", models.BigIntegerField()),
                ("refund", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="journeys", to="core.campaign"
                    ),
                ),
                (
                    "destination",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.place"),
                ),
                (
                    "origin",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.place"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Landhold",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("tax_rate", models.PositiveSmallIntegerField()),
                ("state_taxes", models.PositiveSmallIntegerField()),
                ("infrastructure", models.PositiveSmallIntegerField()),
                ("supplies", models.PositiveSmallIntegerField()),
                ("staff", models.PositiveSmallIntegerField()),
                ("defense", models.PositiveSmallIntegerField()),
                ("share", models.PositiveSmallIntegerField()),
                ("area", models.PositiveIntegerField(help_text="In square kilometres.")),
                ("original_area", models.PositiveIntegerField()),
                ("site", models.JSONField(default=list)),
                (
                    "known_here",
                    models.BooleanField(default=True, help_text="Whether the holder's Reputation reaches its world."),
                ),
                (
                    "rolls_itself",
                    models.BooleanField(default=False, help_text="Whether the calendar makes the yearly check."),
                ),
                ("notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="landholds", to="core.campaign"
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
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
            name="Involvement",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="involved",
                        to="campaigns.landholdevent",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LandholdYear",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("tax_rate", models.PositiveSmallIntegerField()),
                ("state_taxes", models.PositiveSmallIntegerField()),
                ("infrastructure", models.PositiveSmallIntegerField()),
                ("supplies", models.PositiveSmallIntegerField()),
                ("staff", models.PositiveSmallIntegerField()),
                ("defense", models.PositiveSmallIntegerField()),
                ("share", models.PositiveSmallIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("starts", models.DateField()),
                ("ends", models.DateField()),
                ("income", models.BigIntegerField()),
                (
                    "decreed",
                    models.BooleanField(
                        default=False, help_text="A GM set the income, so it follows from no earlier year."
                    ),
                ),
                ("settled_on", models.DateField(null=True)),
                (
                    "rolls",
                    models.JSONField(
                        default=dict, help_text="As the journal stores them. Empty if a GM gave the margin."
                    ),
                ),
                ("margin", models.SmallIntegerField(null=True)),
                ("payout", models.BigIntegerField(null=True)),
                (
                    "landhold",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="years", to="campaigns.landhold"
                    ),
                ),
                (
                    "paid_to",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="landholdevent",
            name="year",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="events", to="campaigns.landholdyear"
            ),
        ),
        migrations.CreateModel(
            name="Lead",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("steps", models.JSONField(default=list)),
                (
                    "missions",
                    models.JSONField(default=list, help_text="Two, where the table leaves the choice to the GM."),
                ),
                (
                    "contract",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lead", to="campaigns.contract"
                    ),
                ),
                (
                    "hunt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="leads", to="campaigns.hunt"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Bid",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("concedes", models.BooleanField(default=False)),
                (
                    "overspends",
                    models.BooleanField(default=False, help_text="A GM lets it stand without the track cost in hand."),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="bids", to="campaigns.match"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="MatchBattle",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "recorded",
                    models.BooleanField(default=False, help_text="Whether Conditions have been taken from it."),
                ),
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battle"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.match"
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        help_text="That of the bidding's winner.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="combat.side",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MatchResult",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("victory_points", models.PositiveIntegerField(default=0)),
                ("reward", models.PositiveIntegerField(default=0)),
                (
                    "margin",
                    models.SmallIntegerField(
                        default=0, help_text="Of victory, or below 0 of defeat, as the GM judges it."
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="result", to="campaigns.match"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Achievement",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("reward", models.PositiveIntegerField()),
                ("victory_points", models.PositiveIntegerField()),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="achievements",
                        to="campaigns.matchresult",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Mission",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveIntegerField()),
                ("night", models.DateField(help_text="By the players' calendar, not the campaign's.", null=True)),
                (
                    "over",
                    models.BooleanField(
                        default=False, help_text="Until it is, its Victory Points are the GMs' secret."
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
                "ordering": ["-number"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="mission",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="matches", to="campaigns.mission"
            ),
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("side", models.CharField(choices=[("unit", "Unit"), ("employer", "Employer")], max_length=10)),
                (
                    "term",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("command", "Command"),
                            ("overhead", "Overhead"),
                            ("salvage", "Salvage"),
                            ("support", "Support"),
                            ("transport", "Transport"),
                        ],
                        max_length=10,
                    ),
                ),
                ("rows_moved", models.SmallIntegerField(default=0)),
                ("before", models.CharField(blank=True, max_length=100)),
                ("after", models.CharField(blank=True, max_length=100)),
                (
                    "hired",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("green", "Green"),
                            ("regular", "Regular"),
                            ("veteran", "Veteran"),
                            ("elite", "Elite"),
                        ],
                        max_length=10,
                    ),
                ),
                ("roll", models.JSONField(default=dict)),
                ("secret_roll", models.JSONField(default=dict)),
                (
                    "secret_margin",
                    models.SmallIntegerField(help_text="The net margin, as the unit sees it.", null=True),
                ),
                (
                    "contract",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="moves", to="campaigns.contract"
                    ),
                ),
                (
                    "negotiator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "kind",
                    models.CharField(choices=[("note", "Note"), ("log", "Log entry")], default="note", max_length=10),
                ),
                ("secret", models.BooleanField(default=True)),
                ("date", models.DateField(help_text="Of a log entry, in the campaign.", null=True)),
                ("played_on", models.DateField(help_text="Of a log entry, at the table.", null=True)),
                ("edited_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("search_text", models.TextField(editable=False)),
                ("text", models.TextField(blank=True)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="notes", to="core.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="NoteLink",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "target",
                    models.CharField(db_index=True, help_text="An address, as in character:ID.", max_length=101),
                ),
                (
                    "note",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="links", to="campaigns.note"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Opponent",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "grade",
                    models.CharField(
                        choices=[("soldier", "Soldier"), ("savant", "Savant"), ("boss", "Boss")],
                        default="soldier",
                        max_length=10,
                    ),
                ),
                (
                    "answers",
                    models.CharField(blank=True, help_text="Overrides the house rule on its turn.", max_length=20),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "contract",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="opponent", to="campaigns.contract"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("homebrew", models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")),
                (
                    "activity",
                    models.CharField(
                        choices=[
                            ("train", "Train"),
                            ("teach", "Teach"),
                            ("tend", "Tend"),
                            ("rest", "Rest"),
                            ("handle", "Handle"),
                        ],
                        max_length=6,
                    ),
                ),
                ("key", models.CharField(blank=True, max_length=60)),
                ("about", models.CharField(blank=True, max_length=100)),
                ("outsider_name", models.CharField(blank=True, max_length=100)),
                ("outsider_level", models.PositiveSmallIntegerField(null=True)),
                ("outsider_training", models.PositiveSmallIntegerField(default=0)),
                ("outsider_links", models.SmallIntegerField(default=0)),
                ("until_level", models.PositiveSmallIntegerField(null=True)),
                (
                    "program",
                    models.CharField(blank=True, help_text="For an animal that is tame already.", max_length=60),
                ),
                ("hospital", models.BooleanField(default=False)),
                ("allowed", models.BooleanField(default=False, help_text="Whether it has the GM's word.")),
                ("given", models.DateField(null=True)),
                ("days_studied", models.PositiveSmallIntegerField(default=0, help_text="Towards the next lesson.")),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "other",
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
            name="Participant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("sworn", models.BooleanField(default=False, help_text="Whether they have accepted it as a black op.")),
                (
                    "adventure",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participants",
                        to="campaigns.adventure",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Payment",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("date", models.DateField()),
                ("reason", models.CharField(max_length=300)),
                ("amount", models.BigIntegerField()),
                (
                    "contract",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="payments", to="campaigns.contract"
                    ),
                ),
            ],
            options={
                "ordering": ["-date", "reason", "id"],
            },
        ),
        migrations.CreateModel(
            name="Planet",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("slot", models.PositiveSmallIntegerField()),
                (
                    "body",
                    models.CharField(
                        choices=[
                            ("empty", "Empty"),
                            ("asteroid_belt", "Asteroid belt"),
                            ("dwarf_terrestrial", "Dwarf terrestrial"),
                            ("terrestrial", "Terrestrial"),
                            ("giant_terrestrial", "Giant terrestrial"),
                            ("gas_giant", "Gas giant"),
                            ("ice_giant", "Ice giant"),
                        ],
                        max_length=30,
                    ),
                ),
                (
                    "steps",
                    models.JSONField(
                        default=dict, help_text="By step: its dice, what was chosen instead, and its lock."
                    ),
                ),
                ("seed", models.CharField(help_text="Its system's, when it was last rolled with it.", max_length=100)),
                ("own_name", models.BooleanField(default=False, help_text="Whether a GM named it or its moons.")),
                (
                    "feature_known",
                    models.BooleanField(default=False, help_text="Whether players know of its special feature."),
                ),
                ("moon_names", models.JSONField(default=list)),
                ("moon_orbits", models.CharField(blank=True, max_length=300)),
                ("day_length", models.CharField(blank=True, max_length=300)),
                ("year_length", models.CharField(blank=True, max_length=300)),
                ("axial_tilt", models.CharField(blank=True, max_length=300)),
                ("noble_ruler", models.CharField(blank=True, max_length=300)),
                ("political_ruler", models.CharField(blank=True, max_length=300)),
                ("affiliation", models.CharField(blank=True, max_length=300)),
                ("recharge_station", models.CharField(blank=True, max_length=300)),
                ("usilr", models.CharField(blank=True, max_length=9)),
                ("military", models.CharField(blank=True, max_length=300)),
                ("industries", models.CharField(blank=True, max_length=300)),
                ("notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "place",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="planet", to="core.place"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("cell", models.CharField(max_length=3)),
                ("kind", models.CharField(max_length=30)),
                ("note", models.TextField(blank=True)),
                ("search_text", models.TextField(editable=False)),
                ("secret", models.BooleanField(default=True)),
                (
                    "planet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="pins", to="campaigns.planet"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MapSeed",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("seed", models.CharField(max_length=300)),
                (
                    "planet",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="map_seed", to="campaigns.planet"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MapCell",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("cell", models.CharField(max_length=3)),
                ("terrain", models.CharField(blank=True, max_length=30)),
                ("label", models.CharField(blank=True, max_length=40)),
                (
                    "planet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="map_cells", to="campaigns.planet"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Element",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("chassis", models.CharField(max_length=100)),
                ("model", models.CharField(blank=True, max_length=100)),
                ("tons", models.PositiveSmallIntegerField()),
                ("battle_value", models.PositiveIntegerField(null=True)),
                ("year", models.PositiveSmallIntegerField(null=True)),
                ("experimental", models.BooleanField(default=False)),
                ("omni", models.BooleanField(default=False)),
                ("carries_ammunition", models.BooleanField(default=False)),
                ("customized", models.BooleanField(default=False)),
                ("wear", models.PositiveSmallIntegerField(default=0)),
                ("needs_reload", models.BooleanField(default=False)),
                (
                    "advanced_tons",
                    models.PositiveSmallIntegerField(default=0, help_text="Of advanced ammunition aboard."),
                ),
                ("bomb_tons", models.PositiveSmallIntegerField(default=0)),
                ("ammunition_type", models.CharField(blank=True, help_text="A ProtoMech's.", max_length=100)),
                (
                    "sold_at_game",
                    models.PositiveIntegerField(help_text="The force's count of games at the time.", null=True),
                ),
                (
                    "post",
                    models.CharField(
                        choices=[("warrior", "Warrior"), ("star_commander", "Star commander"), ("avatar", "Avatar")],
                        default="warrior",
                        max_length=20,
                    ),
                ),
                ("warrior", models.CharField(blank=True, max_length=100)),
                ("crew_hits", models.PositiveSmallIntegerField(default=0)),
                ("crew_dead", models.PositiveSmallIntegerField(default=0)),
                ("edge", models.PositiveSmallIntegerField(default=0, help_text="What a Star Commander has bought.")),
                (
                    "machine",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="elements",
                        to="combat.machine",
                    ),
                ),
                (
                    "point",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="elements", to="campaigns.point"
                    ),
                ),
            ],
            options={
                "ordering": ["point__star", "point__number", "number"],
            },
        ),
        migrations.CreateModel(
            name="BidPoint",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("withheld", models.BooleanField(default=False, help_text="It fights without ammunition.")),
                (
                    "bid",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="kept", to="campaigns.bid"
                    ),
                ),
                (
                    "point",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.point"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("date", models.DateField()),
                ("text", models.CharField(max_length=300)),
                ("search_text", models.TextField(editable=False)),
                ("secret", models.BooleanField(default=True)),
                ("done", models.BooleanField(default=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="reminders", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Retainer",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("post", models.CharField(max_length=60)),
                (
                    "administers",
                    models.BooleanField(default=False, help_text="Makes the yearly check in the holder's place."),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "landhold",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="household", to="campaigns.landhold"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ScreenChoice",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("table", models.CharField(max_length=60)),
                ("pinned", models.BooleanField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="screen_choices", to="core.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sortie",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "battle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battle"
                    ),
                ),
                (
                    "contract",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="sorties", to="campaigns.contract"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("start", models.DateField()),
                ("date", models.DateField()),
                (
                    "aim",
                    models.DateField(help_text="Where the GM was heading, if they stopped short of it.", null=True),
                ),
                ("search_text", models.TextField(editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="steps", to="core.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Happening",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("public", models.BooleanField()),
                ("date", models.DateField()),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("money", "Money"),
                            ("contract", "Contract"),
                            ("landhold", "Landhold"),
                            ("health", "Health"),
                            ("training", "Training"),
                            ("gear", "Gear"),
                            ("travel", "Travel"),
                            ("birthday", "Birthday"),
                            ("note", "Note"),
                            ("table", "Table"),
                        ],
                        max_length=10,
                    ),
                ),
                ("text", models.TextField()),
                ("amount", models.BigIntegerField()),
                ("recurring", models.BooleanField()),
                ("times", models.PositiveIntegerField()),
                ("until", models.DateField(null=True)),
                ("details", models.JSONField(default=dict, help_text="Its rolls, as the journal keeps them.")),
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
                    "step",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="%(class)ss", to="campaigns.step"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Balance",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("public", models.BooleanField()),
                ("name", models.CharField(max_length=100)),
                ("treasury", models.BooleanField()),
                ("before", models.BigIntegerField()),
                ("after", models.BigIntegerField()),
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
                    "step",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="%(class)ss", to="campaigns.step"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="System",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("secret", models.BooleanField(default=True)),
                ("seed", models.CharField(blank=True, max_length=100)),
                (
                    "steps",
                    models.JSONField(
                        default=dict, help_text="By step: its dice, what was chosen instead, and its lock."
                    ),
                ),
                ("star", models.CharField(max_length=3)),
                ("star_name", models.CharField(blank=True, max_length=100)),
                ("slots", models.PositiveSmallIntegerField()),
                ("notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="systems", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="planet",
            name="system",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="planets", to="campaigns.system"
            ),
        ),
        migrations.CreateModel(
            name="Track",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                (
                    "cost",
                    models.PositiveIntegerField(help_text="In Warchest points, paid by whoever wins the bidding."),
                ),
                ("briefing", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Objective",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("reward", models.PositiveIntegerField(default=0, help_text="In Warchest points.")),
                ("victory_points", models.PositiveIntegerField(default=0)),
                (
                    "track",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="objectives", to="campaigns.track"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="mission",
            name="track",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="missions", to="campaigns.track"
            ),
        ),
        migrations.CreateModel(
            name="Trinary",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("clan", models.CharField(max_length=100)),
                (
                    "mustered",
                    models.BooleanField(default=False, help_text="Whether building is over and the Warchest is open."),
                ),
                (
                    "bv_on_paper",
                    models.PositiveIntegerField(help_text="What was spent on a force built elsewhere.", null=True),
                ),
                ("games", models.PositiveIntegerField(default=0, help_text="Those played, on either side.")),
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.account"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="trinaries", to="core.campaign"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Swap",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "trade",
                    models.CharField(
                        choices=[
                            ("fighter", "Fighter"),
                            ("vehicle", "Vehicle"),
                            ("lighter", "Lighter"),
                            ("heavier", "Heavier"),
                            ("protomechs_40", "Protomechs 40"),
                            ("protomechs_50", "Protomechs 50"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "was",
                    models.CharField(
                        choices=[
                            ("light", "Light"),
                            ("medium", "Medium"),
                            ("heavy", "Heavy"),
                            ("assault", "Assault"),
                            ("vehicle", "Vehicle"),
                            ("fighter", "Fighter"),
                            ("battle_armor", "Battle armor"),
                            ("protomech", "Protomech"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "became",
                    models.CharField(
                        choices=[
                            ("light", "Light"),
                            ("medium", "Medium"),
                            ("heavy", "Heavy"),
                            ("assault", "Assault"),
                            ("vehicle", "Vehicle"),
                            ("fighter", "Fighter"),
                            ("battle_armor", "Battle armor"),
                            ("protomech", "Protomech"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "point",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.point"
                    ),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="swaps", to="campaigns.trinary"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="StarRoll",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("total", models.PositiveSmallIntegerField()),
                (
                    "star",
                    models.PositiveSmallIntegerField(help_text="The one that it became, if it was kept.", null=True),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="rolls", to="campaigns.trinary"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "allows_withholding",
                    models.BooleanField(default=False, help_text="Agrees that ammunition may be bid away."),
                ),
                (
                    "logistics",
                    models.PositiveIntegerField(help_text="The bonus that was paid with the result.", null=True),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="campaigns.match"
                    ),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="campaigns.trinary"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Requisition",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                (
                    "work",
                    models.CharField(
                        choices=[
                            ("replace", "Replace"),
                            ("add", "Add"),
                            ("remove", "Remove"),
                            ("swap", "Swap"),
                            ("advanced_ammunition", "Advanced ammunition"),
                            ("ammunition_type", "Ammunition type"),
                            ("bombs", "Bombs"),
                            ("edge", "Edge"),
                            ("sell", "Sell"),
                        ],
                        max_length=20,
                    ),
                ),
                ("done", models.BooleanField(default=False)),
                ("free", models.BooleanField(default=False, help_text="Whether Logistics paid for it.")),
                ("item", models.CharField(blank=True, max_length=100)),
                ("count", models.PositiveSmallIntegerField(default=1)),
                (
                    "mount",
                    models.CharField(
                        choices=[("fixed", "Fixed"), ("pod", "Pod"), ("engine", "Engine")],
                        default="fixed",
                        max_length=10,
                    ),
                ),
                (
                    "section",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("head", "Head"),
                            ("center_torso", "Center torso"),
                            ("left_torso", "Left torso"),
                            ("right_torso", "Right torso"),
                            ("center_rear", "Center rear"),
                            ("left_rear", "Left rear"),
                            ("right_rear", "Right rear"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                            ("center_leg", "Center leg"),
                            ("body", "Body"),
                            ("turret", "Turret"),
                            ("tracks", "Tracks"),
                            ("squad", "Squad"),
                        ],
                        max_length=20,
                    ),
                ),
                ("battle_value", models.PositiveIntegerField(help_text="The unit's, afterwards.", null=True)),
                ("chassis", models.CharField(blank=True, max_length=100)),
                ("model", models.CharField(blank=True, max_length=100)),
                ("tons", models.PositiveSmallIntegerField(default=0)),
                ("year", models.PositiveSmallIntegerField(null=True)),
                ("experimental", models.BooleanField(default=False)),
                ("omni", models.BooleanField(default=False)),
                ("carries_ammunition", models.BooleanField(default=False)),
                (
                    "design",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.design"
                    ),
                ),
                (
                    "element",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="requisitions", to="campaigns.element"
                    ),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="requisitions", to="campaigns.trinary"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Refit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("quote", models.CharField(max_length=16)),
                (
                    "total",
                    models.IntegerField(help_text="In Warchest points. Below zero if sales outweighed the work."),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="refits", to="campaigns.trinary"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="point",
            name="trinary",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="points", to="campaigns.trinary"
            ),
        ),
        migrations.AddField(
            model_name="mission",
            name="chooser",
            field=models.ForeignKey(
                help_text="Picks the next one.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.trinary",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="winner",
            field=models.ForeignKey(
                help_text="Of the bidding.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.trinary",
            ),
        ),
        migrations.AddField(
            model_name="element",
            name="trinary",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="elements", to="campaigns.trinary"
            ),
        ),
        migrations.AddField(
            model_name="bid",
            name="trinary",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.trinary"
            ),
        ),
        migrations.CreateModel(
            name="AvatarAbility",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("key", models.CharField(max_length=300)),
                ("name", models.CharField(max_length=100)),
                ("about", models.CharField(blank=True, help_text="Such as the specialist's weapon.", max_length=100)),
                ("tag", models.CharField(choices=[("gunnery", "Gunnery"), ("piloting", "Piloting")], max_length=10)),
                (
                    "typed_xp",
                    models.PositiveSmallIntegerField(help_text="Where the catalogue has no price.", null=True),
                ),
                (
                    "avatar",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="abilities", to="campaigns.avatar"
                    ),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.trinary"
                    ),
                ),
            ],
            options={
                "ordering": ["tag", "key", "about"],
            },
        ),
        migrations.AddField(
            model_name="avatar",
            name="trinary",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="avatars", to="campaigns.trinary"
            ),
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "mission",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="attendances", to="campaigns.mission"
                    ),
                ),
                (
                    "trinary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.trinary"
                    ),
                ),
            ],
            options={
                "ordering": ["trinary__search_name"],
            },
        ),
        migrations.CreateModel(
            name="Unit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("open_books", models.BooleanField(default=False, help_text="Whether every player may read it.")),
                (
                    "size",
                    models.CharField(
                        choices=[
                            ("lance", "Lance"),
                            ("company", "Company"),
                            ("battalion", "Battalion"),
                            ("regiment", "Regiment"),
                            ("brigade", "Brigade"),
                        ],
                        default=campaigns.units.rules.force.Size["COMPANY"],
                        max_length=10,
                    ),
                ),
                (
                    "force_type",
                    models.CharField(
                        choices=[
                            ("battlemechs", "Battlemechs"),
                            ("aerospace", "Aerospace"),
                            ("armor", "Armor"),
                            ("infantry", "Infantry"),
                            ("battle armor", "Battle armor"),
                            ("special forces", "Special forces"),
                        ],
                        default=campaigns.units.rules.force.ForceType["BATTLEMECHS"],
                        max_length=20,
                    ),
                ),
                ("founded", models.DateField()),
                ("notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="core.account"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="units", to="core.campaign"
                    ),
                ),
                (
                    "leader",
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
            name="ReputationLine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("number", models.PositiveIntegerField()),
                ("date", models.DateField()),
                ("xp", models.IntegerField()),
                ("reason", models.CharField(max_length=300)),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reputation_lines",
                        to="campaigns.unit",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Personnel",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("search_name", models.TextField(editable=False)),
                ("archived", models.BooleanField(default=False)),
                ("role", models.CharField(max_length=60)),
                ("count", models.PositiveIntegerField(default=1)),
                (
                    "quality",
                    models.CharField(
                        choices=[
                            ("green", "Green"),
                            ("regular", "Regular"),
                            ("veteran", "Veteran"),
                            ("elite", "Elite"),
                        ],
                        default=campaigns.units.rules.pay.Quality["REGULAR"],
                        max_length=10,
                    ),
                ),
                ("officer", models.BooleanField(default=False)),
                ("anti_mech", models.BooleanField(default=False)),
                ("agreed_salary", models.BigIntegerField(help_text="Overrides the role's pay.", null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("wounded", "Wounded"),
                            ("on leave", "On leave"),
                            ("missing", "Missing"),
                            ("dead", "Dead"),
                            ("left", "Left"),
                        ],
                        default=campaigns.units.rules.pay.Status["ACTIVE"],
                        max_length=10,
                    ),
                ),
                ("earned", models.BigIntegerField(default=0)),
                (
                    "lost_on",
                    models.DateField(help_text="When they died or went missing in the unit's service.", null=True),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="personnel", to="campaigns.unit"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hunt",
            name="unit",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="hunts", to="campaigns.unit"
            ),
        ),
        migrations.CreateModel(
            name="Disposal",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "fate",
                    models.CharField(
                        choices=[("kept", "Salvaged"), ("sold", "Sold as salvage"), ("lost", "Written off")],
                        max_length=4,
                    ),
                ),
                ("proceeds", models.BigIntegerField(default=0)),
                ("due", models.DateField(null=True)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.battle"
                    ),
                ),
                (
                    "machine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="combat.machine"
                    ),
                ),
                (
                    "seller",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.unit"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="contract",
            name="unit",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="contracts", to="campaigns.unit"
            ),
        ),
        migrations.CreateModel(
            name="Berth",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "cashed",
                    models.BooleanField(
                        default=False, help_text="It was sold or claimed as lost, so only a GM restores it."
                    ),
                ),
                (
                    "machine",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="berth", to="combat.machine"
                    ),
                ),
                (
                    "vehicle",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.vehicle",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.unit"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="WorkOrder",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("title", models.CharField(max_length=100)),
                ("cost", models.BigIntegerField()),
                ("ends", models.DateField()),
                (
                    "refundable",
                    models.BooleanField(default=False, help_text="Whoever keeps the machine is who paid for it."),
                ),
                (
                    "machine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="work_orders", to="combat.machine"
                    ),
                ),
                (
                    "support",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.contractclaim",
                    ),
                ),
            ],
            options={
                "ordering": ["ends", "id"],
            },
        ),
        migrations.CreateModel(
            name="WorkLine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("version", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "loss",
                    models.CharField(
                        choices=[("damage", "Damage"), ("critical", "Critical"), ("shots", "Shots")], max_length=10
                    ),
                ),
                ("place", models.CharField(max_length=200)),
                ("amount", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=300)),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lines", to="campaigns.workorder"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.AddConstraint(
            model_name="adventure",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended__isnull", True), ("status__in", ("planned", "running"))),
                    models.Q(("ended__isnull", False), ("status__in", ("finished", "abandoned"))),
                    _connector="OR",
                ),
                name="only_an_adventure_that_is_over_has_ended",
            ),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.UniqueConstraint(fields=("adventure", "target"), name="attached_to_an_adventure_once"),
        ),
        migrations.AddConstraint(
            model_name="ask",
            constraint=models.UniqueConstraint(fields=("call", "character"), name="asked_once"),
        ),
        migrations.AddConstraint(
            model_name="ask",
            constraint=models.UniqueConstraint(
                condition=models.Q(("opposes", True)), fields=("call",), name="one_opponent"
            ),
        ),
        migrations.AddConstraint(
            model_name="contractclaim",
            constraint=models.UniqueConstraint(fields=("contract", "number"), name="claims_in_order"),
        ),
        migrations.AddConstraint(
            model_name="journey",
            constraint=models.CheckConstraint(
                condition=models.Q(("arrives__gte", models.F("departs"))), name="journeys_go_forward"
            ),
        ),
        migrations.AddConstraint(
            model_name="journey",
            constraint=models.UniqueConstraint(
                models.F("campaign"), condition=models.Q(("arrived", False)), name="one_journey_under_way"
            ),
        ),
        migrations.AddConstraint(
            model_name="involvement",
            constraint=models.UniqueConstraint(fields=("event", "character"), name="involved_once"),
        ),
        migrations.AddConstraint(
            model_name="landholdyear",
            constraint=models.UniqueConstraint(fields=("landhold", "number"), name="landhold_years_in_order"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("contract", "number"), name="moves_in_order"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                condition=models.Q(("term", ""), _negated=True), fields=("contract", "term"), name="term_tried_once"
            ),
        ),
        migrations.AddIndex(
            model_name="note",
            index=models.Index(
                fields=["campaign", "-edited_at", "id", "kind", "archived", "secret", "author"],
                name="campaigns_n_campaig_f266f8_idx",
            ),
        ),
        migrations.AddConstraint(
            model_name="note",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("date__isnull", False), ("kind", "log"), ("played_on__isnull", False)),
                    models.Q(("date", None), ("kind", "note"), ("played_on", None)),
                    _connector="OR",
                ),
                name="only_log_entries_are_dated",
            ),
        ),
        migrations.AddConstraint(
            model_name="notelink",
            constraint=models.UniqueConstraint(fields=("note", "target"), name="one_link_to_each_target"),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("adventure", "character"), name="in_an_adventure_once"),
        ),
        migrations.AddConstraint(
            model_name="mapcell",
            constraint=models.UniqueConstraint(fields=("planet", "cell"), name="one_row_for_a_map_cell"),
        ),
        migrations.AddConstraint(
            model_name="mapcell",
            constraint=models.CheckConstraint(
                condition=models.Q(("label", ""), ("terrain", ""), _negated=True), name="map_cell_says_something"
            ),
        ),
        migrations.AddConstraint(
            model_name="bidpoint",
            constraint=models.UniqueConstraint(fields=("bid", "point"), name="bid_once"),
        ),
        migrations.AddConstraint(
            model_name="screenchoice",
            constraint=models.UniqueConstraint(fields=("campaign", "table"), name="one_choice_for_each_table"),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(fields=("campaign", "start"), name="each_day_passes_once"),
        ),
        migrations.AddConstraint(
            model_name="planet",
            constraint=models.UniqueConstraint(fields=("system", "slot"), name="one_body_in_a_slot"),
        ),
        migrations.AddConstraint(
            model_name="planet",
            constraint=models.CheckConstraint(condition=models.Q(("slot__range", (1, 15))), name="planet_slot_exists"),
        ),
        migrations.AddConstraint(
            model_name="starroll",
            constraint=models.UniqueConstraint(fields=("trinary", "total"), name="no_star_rolled_twice"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "trinary"), name="seated_once"),
        ),
        migrations.AddConstraint(
            model_name="requisition",
            constraint=models.UniqueConstraint(fields=("trinary", "number"), name="requisitions_in_order"),
        ),
        migrations.AddConstraint(
            model_name="refit",
            constraint=models.UniqueConstraint(fields=("trinary", "quote"), name="each_quote_paid_once"),
        ),
        migrations.AddConstraint(
            model_name="point",
            constraint=models.UniqueConstraint(fields=("trinary", "star", "number"), name="one_point_in_each_place"),
        ),
        migrations.AddConstraint(
            model_name="mission",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="missions_in_order"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("mission", "number"), name="matches_in_order"),
        ),
        migrations.AddConstraint(
            model_name="element",
            constraint=models.CheckConstraint(condition=models.Q(("wear__lte", 4)), name="known_wear"),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="bids_in_order"),
        ),
        migrations.AddConstraint(
            model_name="avatarability",
            constraint=models.UniqueConstraint(fields=("avatar", "key", "about"), name="each_avatar_ability_once"),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("mission", "trinary"), name="coming_once"),
        ),
        migrations.AddConstraint(
            model_name="reputationline",
            constraint=models.UniqueConstraint(fields=("unit", "number"), name="reputation_lines_in_order"),
        ),
        migrations.AddConstraint(
            model_name="personnel",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived", False)), fields=("unit", "character"), name="character_enlisted_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="hunt",
            constraint=models.UniqueConstraint(fields=("unit", "number"), name="hunts_in_order"),
        ),
        migrations.AddConstraint(
            model_name="disposal",
            constraint=models.UniqueConstraint(fields=("battle", "machine"), name="one_fate_a_battle"),
        ),
        migrations.AddConstraint(
            model_name="contract",
            constraint=models.UniqueConstraint(fields=("unit", "number"), name="contracts_in_order"),
        ),
    ]
