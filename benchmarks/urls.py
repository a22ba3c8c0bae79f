from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import path

from config import urls


@login_not_required
def bare(request: HttpRequest) -> HttpResponse:
    """The most that this server and its middleware can do: no token, no query, no template."""
    return HttpResponse("ok")


urlpatterns = [path("bare/", bare), *urls.urlpatterns]
