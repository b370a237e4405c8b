"""Serves static files from where they are installed, so nobody has to run collectstatic."""

import hashlib
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import FileResponse, HttpRequest
from django.utils.cache import patch_vary_headers
from django.utils.text import compress_string
from whitenoise.middleware import WhiteNoiseMiddleware  # type: ignore[import-untyped]

COMPRESSIBLE = ("text/", "image/svg")


@cache
def fingerprint(name: str) -> str:
    path = finders.find(name)
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12] if path else ""


class FingerprintStorage(StaticFilesStorage):
    """Puts a digest of each file in its address, so an upgrade never meets a stale copy."""

    @cached_property
    def _addresses(self) -> dict[str, str]:
        return {}

    def url(self, name: str | None) -> str:
        if settings.DEBUG or not name:
            return super().url(name)
        if name not in self._addresses:
            version = fingerprint(name)
            self._addresses[name] = super().url(name) + (f"?v={version}" if version else "")
        return self._addresses[name]


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Compresses text, and lets browsers keep a fingerprinted file for good."""

    def serve(self, static_file: Any, request: HttpRequest) -> FileResponse:
        response: FileResponse = super().serve(static_file, request)
        version = request.GET.get("v")
        if version and version == fingerprint(request.path_info.removeprefix(self.static_prefix)):
            response["Cache-Control"] = "max-age=31536000, public, immutable"
        if response.status_code == 200 and response["Content-Type"].startswith(COMPRESSIBLE):
            patch_vary_headers(response, ["Accept-Encoding"])
            if request.method == "GET" and "gzip" in request.headers.get("Accept-Encoding", ""):
                body = compress_string(response.getvalue())
                response.streaming_content = [body]
                response["Content-Encoding"] = "gzip"
                response["Content-Length"] = len(body)
        return response
