import copy
import hashlib
import uuid

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.utils import timezone

from core import limits
from core.prepared import Given, PreparedRecords
from core.users.reach import Reach

USERNAME_LENGTH = 60


def fold_username(username: str) -> str:
    """Phones capitalise the first letter, so usernames are compared without case."""
    return AbstractBaseUser.normalize_username(username).casefold()


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=fold_username(username or ""), is_active=True)

    def create_user(self, username: str, password: str) -> "User":
        user = User(username=User.normalize_username(username), folded_username=fold_username(username))
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(max_length=USERNAME_LENGTH, unique=True, validators=[UnicodeUsernameValidator()])
    folded_username = models.TextField(unique=True, editable=False)
    joined_at = models.DateTimeField(default=timezone.now)
    # False once the account is deleted. Its row stays, under a neutral name, for the records that point to it.
    is_active = models.BooleanField(default=True)
    # As a campaign's, for the user's characters outside any.
    revision = models.UUIDField(default=uuid.uuid4, editable=False)

    # Not stored. It travels with the user, so that every check and service that is given the user obeys it.
    reach = Reach()

    objects = UserManager()

    USERNAME_FIELD = "username"


def digest_of(key: str) -> str:
    """Keys are long and random, so a fast hash is enough."""
    return hashlib.sha256(key.encode()).hexdigest()


class TokenManager(models.Manager["Token"]):
    def from_header(self, authorization: str) -> "Token | None":
        scheme, _, key = authorization.partition(" ")
        if scheme.casefold() != "token":
            return None
        return next(iter(_TOKEN.records(digest=digest_of(key.strip()))), None)


_TOKEN: "PreparedRecords[Token]" = PreparedRecords(
    lambda: Token.objects.select_related("user").filter(
        digest=Given("digest", models.CharField()), user__is_active=True
    )
)


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    search_name = models.TextField(editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    read_only = models.BooleanField(default=False)
    campaign = models.ForeignKey("core.Campaign", models.CASCADE, null=True, related_name="+")
    players_view = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = TokenManager()

    def __str__(self) -> str:
        return self.name

    @property
    def reach(self) -> Reach:
        return Reach(self.campaign_id, self.players_view)

    @property
    def bearer(self) -> User:
        """Its user, reaching only as far as it does."""
        bearer = copy.copy(self.user)
        bearer.reach = self.reach
        return bearer


class Session(AbstractBaseSession):
    """Django's, with its user in a column, so that one query tells who is asking and what they may see."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="sessions")
