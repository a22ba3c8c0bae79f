from django.contrib.auth.validators import UnicodeUsernameValidator
from rest_framework import serializers

from core import limits
from core.users.models import USERNAME_LENGTH, User
from core.web import fields
from core.web.inputs import Input


class SignInInput(Input):
    username = fields.Line(USERNAME_LENGTH)
    password = serializers.CharField(max_length=200, trim_whitespace=False)


class AccountInput(SignInInput):
    invite = fields.Line(limits.LINE_LENGTH, required=False, help_text="Needed unless sign-up is open.")

    def validate_username(self, username: str) -> str:
        normal = User.normalize_username(username)
        UnicodeUsernameValidator(message="Use letters, digits and @ . + - _ only, with no spaces.")(normal)
        return str(fields.Line(USERNAME_LENGTH).run_validation(normal))


class TokenInput(Input):
    name = fields.Line()
    read_only = serializers.BooleanField(required=False)  # type: ignore[assignment]
    campaign = serializers.UUIDField(
        source="campaign_id", required=False, allow_null=True, help_text="The only campaign that it reaches."
    )
    players_view = serializers.BooleanField(
        required=False, help_text="It reads what every player may see, and changes nothing."
    )
