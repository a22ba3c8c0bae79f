"""Builds both campaigns in the configured database, and prints what `stage.py` needs to know of them, as JSON."""

import json
import sys

import django

if __name__ == "__main__":
    django.setup()
    from benchmarks.story.building import build

    print(json.dumps(build(guests=sys.argv[1:])))
