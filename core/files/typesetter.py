"""Run by `pdf.py` with a Typst file and font folders. Writes the PDF to standard output."""

import sys

import typst

if __name__ == "__main__":
    source, *font_folders = sys.argv[1:]
    # With no timestamp, the same sheet gives the same bytes and so the same ETag.
    sys.stdout.buffer.write(typst.compile(source, font_paths=font_folders, ignore_system_fonts=True, timestamp=0))
