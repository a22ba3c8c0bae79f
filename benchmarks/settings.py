"""The real settings, with the benchmarks' own routes added, and ways to ask what a request allocates and queries."""

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

ROOT_URLCONF = "benchmarks.urls"
MIDDLEWARE = ["benchmarks.tracing.PeakMemory", "benchmarks.tracing.QueryCount", *MIDDLEWARE]
