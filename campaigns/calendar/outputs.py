from rest_framework import serializers

from campaigns.schedule.events import Topic
from core.web import fields
from core.web.outputs import Output, RollOutput


class DecisionOutput(Output):
    verb = serializers.CharField()
    url = serializers.CharField(help_text="The page on which it is settled.")
    urgent = serializers.BooleanField(help_text="Whether something is lost if time goes on.")


class EventOutput(Output):
    date = serializers.DateField()
    topic = serializers.ChoiceField([topic.value for topic in Topic])
    text = serializers.CharField()
    amount = fields.Money()
    times = serializers.IntegerField(help_text="How many recurring events this sums.")
    until = serializers.DateField(allow_null=True, help_text="The day of the last of them.")
    decision = DecisionOutput(allow_null=True)
    rolls = RollOutput(source="checks", many=True)


class BalanceOutput(Output):
    name = serializers.CharField()
    treasury = serializers.BooleanField(help_text="False for a character's purse.")
    before = fields.Money()
    change = fields.Money()
    after = fields.Money()


class StepOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    start = serializers.DateField()
    date = serializers.DateField()


class BulletinOutput(Output):
    start = serializers.DateField(source="step.start")
    date = serializers.DateField(source="step.date")
    events = EventOutput(source="first_events", many=True)
    more = serializers.IntegerField(help_text="How many events are left out. `steps/{id}/events/` has them all.")
    balances = BalanceOutput(many=True)


class StepReportOutput(BulletinOutput):
    id = serializers.UUIDField(source="step.id")
    campaign = serializers.UUIDField(source="step.campaign_id")


class AdvancedOutput(BulletinOutput):
    step = serializers.UUIDField(source="step.id")
    decisions = EventOutput(many=True, help_text="Those left open.")


class UnrolledOutput(Output):
    name = serializers.CharField(help_text="Its key in `dice`.")
    date = serializers.DateField(source="day")


class AdvancePreviewOutput(BulletinOutput):
    unrolled = UnrolledOutput(many=True, help_text="The first rolls that the step would make.")
    decisions = EventOutput(many=True, help_text="Those that would be left open.")
    stop = EventOutput(allow_null=True, help_text="The first decision on the way. Advance to its `date` to stop there.")


class ReminderOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    date = serializers.DateField()
    text = serializers.CharField()
    secret = serializers.BooleanField()
    done = serializers.BooleanField()
