"""Who is asking, where proxies stand between them and the server."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str | None:
    """Each proxy adds whom it heard from to X-Forwarded-For. Whatever stands before those, the client wrote."""
    hops = [*request.META.get("HTTP_X_FORWARDED_FOR", "").split(","), request.META.get("REMOTE_ADDR", "")]
    forwarded = _address(hops[-1 - settings.PROXIES]) if len(hops) > settings.PROXIES else None
    return forwarded or _address(hops[-1])


def _address(hop: str) -> str | None:
    """Some proxies add the port, and a zone has no place in the column that sign-in locks are kept in."""
    hop = hop.strip()
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    try:
        return str(ip_address(hop.partition("%")[0]))
    except ValueError:
        return None
