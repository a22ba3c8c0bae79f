from typing import IO

from django.http import FileResponse, HttpResponse
from django.utils.http import content_disposition_header

BLOCK_BYTES = 256 * 1024


def download(content: bytes, content_type: str, file_name: str, *, attachment: bool = True) -> HttpResponse:
    """`file_name` may hold users' text. What is no `attachment` opens in the browser."""
    return HttpResponse(content, content_type=content_type, headers=_headers(file_name, attachment=attachment))


def streamed_download(packed: IO[bytes], content_type: str, file_name: str) -> FileResponse:
    """Closes the file once it is sent. Naming an encoding keeps it from being packed again, and losing its length."""
    packed.seek(0)
    response = FileResponse(packed, content_type=content_type, headers={"Content-Encoding": "identity"})
    response.block_size = BLOCK_BYTES
    for name, value in _headers(file_name, attachment=True).items():
        response[name] = value
    return response


def _headers(file_name: str, *, attachment: bool) -> dict[str, str]:
    safe = "".join(letter if letter.isprintable() and letter not in '/\\"' else " " for letter in file_name)
    disposition = content_disposition_header(attachment, safe)
    return {"Content-Disposition": str(disposition), "Cache-Control": "private, no-cache"}
