from rest_framework import serializers

from core.web.outputs import Output


class FoundOutput(Output):
    kind = serializers.CharField(source="kind.key")
    id = serializers.CharField(help_text="A record's id, or the key of an entry in the book.")
    name = serializers.CharField()
    detail = serializers.CharField()
    url = serializers.CharField(help_text="The path of its page.")
    address = serializers.CharField(help_text="What a stored link points to.")
    link = serializers.CharField(help_text="What to write in Markdown to link to it.")
