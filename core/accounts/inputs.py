from django.contrib.auth.validators import UnicodeUsernameValidator
from rest_framework import serializers

from core import limits
from core.users.models import USERNAME_LENGTH, User
from core.web import fields
from core.web.inputs import Input


def _password() -> serializers.CharField:
    return serializers.CharField(max_length=200, trim_whitespace=False)


class SignInInput(Input):
    username = fields.Line(USERNAME_LENGTH)
    password = _password()


class AccountInput(SignInInput):
    invite = fields.Line(limits.LINE_LENGTH, required=False, help_text="Needed unless sign-up is open.")

    def validate_username(self, username: str) -> str:
        normal = User.normalize_username(username)
        UnicodeUsernameValidator(message="Use letters, digits and @ . + - _ only, with no spaces.")(normal)
        return str(fields.Line(USERNAME_LENGTH).run_validation(normal))


class OwnPasswordInput(Input):
    password = _password()


class PasswordChangeInput(OwnPasswordInput):
    new_password = _password()
    revoke_tokens = serializers.BooleanField(required=False, help_text="All of them, also the one that is calling.")


class PasswordResetInput(Input):
    code = fields.Line(500, help_text="The link that the host printed, or its last part.")
    new_password = _password()


class TokenInput(Input):
    name = fields.Line()
    read_only = serializers.BooleanField(required=False)  # type: ignore[assignment]
    campaign = serializers.UUIDField(
        source="campaign_id", required=False, allow_null=True, help_text="The only campaign that it reaches."
    )
    players_view = serializers.BooleanField(
        required=False, help_text="It reads what every player may see, and changes nothing."
    )
