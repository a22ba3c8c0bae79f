"""Bounds on what a request may hold."""

MEGABYTE = 1024 * 1024

REQUEST_BYTES = MEGABYTE
UPLOAD_BYTES = 50 * MEGABYTE
UNPACKED_BYTES = 250 * MEGABYTE
# Of a file that cannot be read piece by piece, and so takes many times its size in memory.
WHOLE_FILE_BYTES = 20 * MEGABYTE
NESTING = 50
IMAGE_PIXELS = 40_000_000
NAME_LENGTH = 100
LINE_LENGTH = 300
TEXT_LENGTH = 20_000
CBILLS = 10**12
