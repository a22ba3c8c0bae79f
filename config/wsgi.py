import gc
import os
import sys
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from core.web.memory import Tidied

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

if "postgresql" not in settings.DATABASES["default"]["ENGINE"]:
    # DRF imports this if it can, and with it the Postgres driver, which takes 10 MB. None makes the import fail.
    sys.modules.setdefault("django.contrib.postgres", None)  # type: ignore[arg-type]
# The same for what only colours its browsable pages, which are off.
sys.modules.setdefault("pygments", None)  # type: ignore[arg-type]

# Another process builds the schema, and what only that reads would take 7 MB here.
settings.REST_FRAMEWORK["DEFAULT_SCHEMA_CLASS"] = "rest_framework.schemas.inspectors.ViewInspector"
for decorator in ("extend_schema", "extend_schema_view"):
    setattr(import_module("drf_spectacular.utils"), decorator, lambda *args, **kwargs: lambda view: view)

# The routes bring in every feature and its book tables. Those never die, so the collector need not walk them.
gc.disable()
django_application = get_wsgi_application()
import_module("config.urls")
gc.collect()
gc.freeze()
# One sheet makes thousands of objects, and by default every 700 start a collection.
gc.set_threshold(10_000)
gc.enable()

application = Tidied(django_application)
