import io
from typing import IO

from core import limits
from core.errors import Invalid

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")


def thumbnail(file: IO[bytes], size: tuple[int, int], field: str) -> bytes:
    """Crop and shrink a picture to WebP. Encoding it anew also drops its metadata, such as a location."""
    from PIL import Image, ImageOps  # few requests need it, and it would add to every worker's memory

    too_large = Invalid(f"A picture may have at most {limits.IMAGE_PIXELS // 10**6} megapixels.", field=field)
    try:
        with Image.open(file, formats=FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_large
            image.draft("RGB", (max(size), max(size)))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
            fitted = ImageOps.fit(upright, size, centering=(0.5, 0.3))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Invalid("That file is damaged or is not a JPEG, PNG, WebP, GIF or BMP picture.", field=field) from None
    encoded = io.BytesIO()
    fitted.save(encoded, "WEBP", quality=85)
    return encoded.getvalue()
