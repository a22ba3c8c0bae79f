"""The real settings, with the bare view added to the routes."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"
