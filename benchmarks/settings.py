"""The real settings, with the benchmarks' own routes added, and a way to ask what a request allocates."""

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

ROOT_URLCONF = "benchmarks.urls"
MIDDLEWARE = ["benchmarks.tracing.PeakMemory", *MIDDLEWARE]
