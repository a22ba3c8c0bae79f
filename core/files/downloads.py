from django.http import HttpResponse
from django.utils.http import content_disposition_header


def download(content: bytes, content_type: str, file_name: str) -> HttpResponse:
    """`file_name` may hold users' text."""
    safe = "".join(letter if letter.isprintable() and letter not in '/\\"' else " " for letter in file_name)
    headers = {"Content-Disposition": content_disposition_header(True, safe), "Cache-Control": "private, no-cache"}
    return HttpResponse(content, content_type=content_type, headers=headers)
