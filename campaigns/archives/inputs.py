from django.conf import settings
from rest_framework import serializers

from campaigns.archives.staging import staged
from core.web.inputs import Input
from core.web.large_uploads import LargeUpload

ARCHIVE_UPLOAD = LargeUpload(lambda: settings.ARCHIVE_BYTES, read_ahead=staged)


class CampaignArchiveInput(Input):
    file = serializers.FileField(help_text="As `export` gave it.")


class ReassignInput(Input):
    player = serializers.UUIDField(source="player_id", help_text="The `id` of one of the `former-players`.")
    user = serializers.UUIDField(source="user_id", help_text="A member's `user`.")
