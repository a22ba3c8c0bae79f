from rest_framework import serializers

from core.web.inputs import Input


class PortraitInput(Input):
    portrait = serializers.FileField(help_text="A JPEG, PNG, WebP, GIF or BMP picture.")
