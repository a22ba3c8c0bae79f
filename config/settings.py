"""Settings. What a host may change comes from the environment and is listed in docs/hosting.md."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from corsheaders.defaults import default_headers
from csp.constants import NONE, SELF

from config import home, hosting
from core import limits
from core.files.fonts import FONT_FOLDERS

HOME = home.data_folder()
PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout has them at its root.
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent

hosted = hosting.read(os.environ)

DEBUG = hosted.debug
SECRET_KEY = os.environ.get("MUSTERBOOK_SECRET_KEY") or home.secret_key(HOME)
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *hosted.hosts]
PUBLIC_URL = hosted.url
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
OPEN_SIGNUP = hosted.open_signup

# Anyone can send X-Forwarded-For and X-Forwarded-Proto, so they count only where the host says that a proxy sets them.
PROXIES = hosted.proxies
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXIES else None
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = hosted.https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if hosted.https else 0
# Without a proxy's word every request looks like plain HTTP, and would be redirected for ever.
SECURE_SSL_REDIRECT = hosted.https and PROXIES > 0
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc or None
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# HSTS for subdomains, and preloading, bind the club's other sites too. That is for its proxy to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Pages on these origins may call the API. It takes tokens and never cookies, so "*" gives no site a user's rights.
CORS_ALLOW_ALL_ORIGINS = "*" in hosted.cors_origins
CORS_ALLOWED_ORIGINS = [origin for origin in hosted.cors_origins if origin != "*"]
CORS_URLS_REGEX = r"^/api/v1/"
CORS_ALLOW_HEADERS = [*default_headers, "idempotency-key", "if-match", "if-none-match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Retry-After"]

LOCK_WAIT_SECONDS = 20
database: dict[str, Any] = hosted.database or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": HOME / "musterbook.sqlite3",
}
options = database.setdefault("OPTIONS", {})
if database["ENGINE"].endswith("sqlite3"):
    # SQLite has no row locks, so each transaction takes the write lock at once and waits its turn.
    options |= {
        "transaction_mode": "IMMEDIATE",
        "timeout": LOCK_WAIT_SECONDS,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    database["CONN_MAX_AGE"] = None
else:
    # The pool's pauses between tries double, so after a long outage it would sleep on for minutes. It starts afresh
    # with the next request once it has given up.
    options["pool"] = {"min_size": 1, "max_size": 8, "timeout": 10, "reconnect_timeout": 7}
    # Postgres never analyses a nearly empty table, so it can take a join of 40 rows for one of 400,000. It would then
    # spend a second compiling a query that runs in a millisecond.
    options["options"] = f"-c lock_timeout={LOCK_WAIT_SECONDS}s -c jit=off {options.get('options', '')}"
    options["prepare_threshold"] = 2  # reaches only `core/prepared.py`, as Django binds all else on the client
    database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "campaigns",
    "combat",
    "creatures",
    "characters",
    "core",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_cotton.apps.SimpleAppConfig",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
    "lucide",
    "rest_framework",
]

MIDDLEWARE = [
    "core.web.headroom.Headroom",
    "core.web.traffic.Traffic",
    "core.web.logs.RequestLog",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "core.web.middleware.TrailingSlash",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "core.web.middleware.SignInRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "core.web.middleware.Refusals",
    "core.web.idempotency.Idempotency",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [("core.web.memory.RecentTemplates", ["django_cotton.cotton_loader.Loader"])],
            "builtins": [
                "django_cotton.templatetags.cotton",
                "core.templatetags.musterbook",
                "lucide.templatetags.lucide",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "core.web.pages.frame",
            ],
        },
    }
]
TEMPLATE_ROOM = 300_000  # characters of source that a worker keeps compiled
COTTON_DIR = "components"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

CACHES = {"default": {"BACKEND": "core.web.memory.SizedCache"}}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static", *[("fonts", folder) for folder in FONT_FOLDERS]]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "core.web.static.VersionedStorage"},
}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 3600

AUTH_USER_MODEL = "core.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
PASSWORD_RESET_TIMEOUT = 24 * 3600
SESSION_ENGINE = "core.users.sessions"
SESSION_COOKIE_AGE = 180 * 24 * 3600
CSRF_FAILURE_VIEW = "core.web.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.REQUEST_BYTES
ARCHIVE_BYTES = hosted.archive_megabytes * limits.MEGABYTE

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "core.accounts.views.name_tried"
AXES_LOCKOUT_CALLABLE = "core.accounts.views.locked_out"
AXES_CLIENT_IP_CALLABLE = "core.web.proxies.client_address"
# A failed attempt is stored with its form, less these and the password.
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "new_password", "_next"]
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

USE_I18N = False
TIME_ZONE = "UTC"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["core.web.rest.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [
        "rest_framework.permissions.IsAuthenticated",
        "core.web.rest.TokenMayWrite",
    ],
    "DEFAULT_PARSER_CLASSES": ["core.web.rest.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.web.rest.OneFormat",
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "core.web.rest.Pages",
    "DEFAULT_SCHEMA_CLASS": "core.web.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "COERCE_DECIMAL_TO_STRING": False,
}
DRF_STANDARDIZED_ERRORS = {"EXCEPTION_HANDLER_CLASS": "core.web.errors.ApiErrors"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Musterbook",
    "DESCRIPTION": "Whatever a page can do, the API can do. "
    "Make a token on [your account page](/account/), or go [back to Musterbook](/).",
    "VERSION": "1",
    "DEFAULT_GENERATOR_CLASS": "core.web.schema.Generator",
    "SERVE_INCLUDE_SCHEMA": False,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "docExpansion": "none", "validatorUrl": None},
    # This leaves out the usual hook that names enumerations, so two fields that are both called "kind" cannot clash.
    "POSTPROCESSING_HOOKS": ["core.web.schema.add_shared_replies"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"class": "core.web.logs.Discreet", "format": "{asctime} {levelname} {name}: {message}", "style": "{"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "musterbook": {"level": "INFO"},
        "musterbook.access": {"level": "INFO" if hosted.access_log else "WARNING"},
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # `core.web.logs` says these in a line that a host can act on.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "axes": {"level": "ERROR"},
    },
}
