from django.http import HttpResponse
from django.utils.http import content_disposition_header


def download(content: bytes, content_type: str, file_name: str, *, attachment: bool = True) -> HttpResponse:
    """`file_name` may hold users' text. What is no `attachment` opens in the browser."""
    safe = "".join(letter if letter.isprintable() and letter not in '/\\"' else " " for letter in file_name)
    disposition = content_disposition_header(attachment, safe)
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-cache"}
    return HttpResponse(content, content_type=content_type, headers=headers)
