from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.closing import services
from core.accounts.inputs import OwnPasswordInput
from core.web.api import Api


class ClosingApi(Api):
    @extend_schema(request=OwnPasswordInput, responses={204: None})
    @action(detail=False, methods=["post"], url_path="delete")
    def close(self, request: Request) -> Response:
        """Delete the caller's account for good, with what nobody else ever shared. An only GM must hand over first."""
        services.delete_account(request._request, actor=self.user, **self.read(OwnPasswordInput))
        return Response(status=204)
