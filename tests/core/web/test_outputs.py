from types import SimpleNamespace

from rest_framework import serializers

from core.web.outputs import Output


def shapes(base):
    class Part(base):
        reader = serializers.SerializerMethodField()

        def get_reader(self, part):
            return self.context["reader"]

    class Whole(base):
        plain = serializers.IntegerField(source="inner.number")
        called = serializers.CharField(source="word")
        keyed = serializers.IntegerField(source="table.items")
        behind_none = serializers.CharField(source="nothing.name", allow_null=True)
        optional = serializers.CharField(required=False)
        parts = Part(many=True)
        by_name = serializers.DictField(child=Part(many=True))

    return Whole


def test_an_output_shows_what_drf_would_and_each_reply_has_its_own_context():
    inner = SimpleNamespace(number=3)
    value = SimpleNamespace(
        inner=inner, word=lambda: "a", table={"items": 2}, nothing=None, parts=[1], by_name={"x": [1]}
    )
    ours, context = shapes(Output), {"reader": "later"}
    assert ours(value, context={"reader": "earlier"}).data["parts"] == [{"reader": "earlier"}]
    assert ours(value, context=context).data == shapes(serializers.Serializer)(value, context=context).data
