from config.settings import *  # noqa: F403

WSGI_APPLICATION = "config.wsgi.application"
ROOT_URLCONF = "benchmarks.urls"
LIMIT_SCALE = 1000  # Requests are still counted, and never refused.
