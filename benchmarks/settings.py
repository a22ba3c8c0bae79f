"""The real settings, with two routes added to compare with, and a way to ask what a request allocates."""

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

ROOT_URLCONF = "benchmarks.urls"
MIDDLEWARE = ["benchmarks.tracing.PeakMemory", *MIDDLEWARE]
