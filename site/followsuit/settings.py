"""Django's settings. docs/settings.md lists the environment variables."""

from pathlib import Path

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from followsuit.data_dir import data_dir, secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them at its top.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent.parent
DATA_DIR = data_dir()

DEBUG = env.bool("FOLLOWSUIT_DEBUG", False)
SECRET_KEY = env.str("FOLLOWSUIT_SECRET_KEY", "") or secret_key(DATA_DIR)
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *env.list("FOLLOWSUIT_ALLOWED_HOSTS", default=[]),
]

# Multiplies every pause, on the server and in the browser.
PACE: float = env.float("FOLLOWSUIT_PACE", 1.0)

INSTALLED_APPS = [
    "daphne",
    "servestatic",
    "followsuit.accounts",
    "followsuit.board",
    "followsuit.coins",
    "followsuit.learn",
    "followsuit.chat",
    "followsuit.lobby",
    "followsuit.pages",
    "followsuit.profiles",
    "followsuit.ratings",
    "followsuit.review",
    "followsuit.tables",
    "allauth",
    "allauth.account",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "followsuit.accounts.sessions.VisitorMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "followsuit.urls"
ASGI_APPLICATION = "followsuit.asgi.application"
TEST_RUNNER = "followsuit.test_runner.PytestRunner"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "followsuit.board.templatetags.cards"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "followsuit.accounts.preferences.context",
            ],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "followsuit.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that reads and then writes must hold the write lock from its start.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            "timeout": 20,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {"default": {"BACKEND": "followsuit.sockets.layer.LocalLayer"}}

AUTH_USER_MODEL = "accounts.User"
# The cookie is a guest's only key to their games.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

ACCOUNT_ADAPTER = "followsuit.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "add_email": "followsuit.accounts.forms.AddEmailForm",
    "change_password": "followsuit.accounts.forms.ChangePasswordForm",
    "login": "followsuit.accounts.forms.LoginForm",
    "reauthenticate": "followsuit.accounts.forms.ReauthenticateForm",
    "reset_password": "followsuit.accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "followsuit.accounts.forms.ResetPasswordKeyForm",
    "signup": "followsuit.accounts.forms.SignupForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "followsuit.accounts.names.USERNAME_VALIDATORS"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
# Guests are signed in too, and must still reach the sign-in and sign-up pages.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""

vars().update(env.email_url("FOLLOWSUIT_EMAIL_URL", "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("FOLLOWSUIT_EMAIL_FROM", "Follow Suit <followsuit@localhost>")
if "FOLLOWSUIT_EMAIL_URL" in env and "*" in ALLOWED_HOSTS:
    # A reset link is built from the request's Host header, which anyone could then choose.
    raise ImproperlyConfigured("To send mail, name this site in FOLLOWSUIT_ALLOWED_HOSTS.")

# allauth counts attempts in the cache, which every process must therefore share.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "followsuit_cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
ALLAUTH_TRUSTED_PROXY_COUNT = env.int("FOLLOWSUIT_PROXIES", 0)

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"}},
}
