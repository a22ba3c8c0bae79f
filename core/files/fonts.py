"""The fonts of the pages and the PDFs, which come as packages."""

from pathlib import Path

import fontpkg_barlow_condensed
import fontpkg_ibm_plex_mono
import fontpkg_ibm_plex_sans
import noto_cjk_sans_jp_regular

FONT_FOLDERS = [
    package.ROOT / "files" for package in (fontpkg_barlow_condensed, fontpkg_ibm_plex_sans, fontpkg_ibm_plex_mono)
]
# Browsers bring their own fallback. This one covers Chinese, Japanese and Korean in PDFs.
FALLBACK_FOLDER = Path(noto_cjk_sans_jp_regular.__file__).parent
