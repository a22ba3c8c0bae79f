import io

import pytest
from PIL import Image

from tests.characters.support import picture, upload_portrait, url
from tests.support import errors


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP"])
def test_a_portrait_in_any_usual_format_joins_the_public_card(owner, fellow, mara, kind):
    assert upload_portrait(owner, mara, picture(kind)).status_code == 200
    shown = Image.open(io.BytesIO(fellow.call("GET", url(mara, "portrait/")).content))
    assert (shown.format, shown.size) == ("WEBP", (480, 600))


def test_an_unusable_picture_is_a_field_error(owner, mara):
    huge = io.BytesIO()
    Image.new("1", (8000, 5001)).save(huge, "PNG")
    cases = [(b"no picture", "damaged"), (picture("JPEG")[:400], "damaged"), (huge.getvalue(), "40 megapixels")]
    for content, cause in cases:
        assert cause in errors(upload_portrait(owner, mara, content).json())["portrait"]


def test_only_the_owner_or_a_gm_changes_the_portrait(owner, fellow, outsider, mara):
    assert [upload_portrait(user, mara, picture()).status_code for user in (fellow, outsider, owner)] == [403, 404, 200]
    outsider.get(url(mara, "portrait/"), 404)
    owner.delete(url(mara, "portrait/"))
    owner.get(url(mara, "portrait/"), 404)
