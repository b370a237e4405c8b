"""Django would decode with any codec that a request names, and some are not even for text."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

BOUNDARY = re.compile(r';\s*boundary=(?:"[^"]*"|[^;"]*)', re.IGNORECASE)


def in_utf8(application: WSGIApplication) -> WSGIApplication:
    """Not a middleware, since Django reads the header before any of those runs."""

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if ";" in (declared := environ.get("CONTENT_TYPE", "")):
            boundary = BOUNDARY.search(declared)
            environ["CONTENT_TYPE"] = declared.partition(";")[0] + (boundary[0] if boundary else "")
        return application(environ, start_response)

    return wrapped
