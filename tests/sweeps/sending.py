"""A request as a value that can be varied, and what may never come of sending one."""

import csv
import io
import traceback
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http.cookies import SimpleCookie
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import pypdfium2
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import resolve

from gangs.models import new_id
from tests.permissions.world import rolled_back
from tests.sweeps.reading import SOURCE, watching
from tests.sweeps.values import MISSING, REPEATED


@dataclass(frozen=True)
class Request:
    role: str
    method: str
    path: str
    query: dict = field(default_factory=dict)
    body: dict = field(default_factory=dict)
    file: dict = field(default_factory=dict)  # Each is a name and its bytes.
    header: dict = field(default_factory=dict)

    @classmethod
    def to(cls, role, method, url, data=None):
        parts, data = urlsplit(url), data or {}
        query = parse_qs(parts.query, keep_blank_values=True)
        files = {key: (v.name, v.read()) for key, v in data.items() if hasattr(v, "read")}
        data = {key: value for key, value in data.items() if key not in files}
        if method == "GET":
            return cls(role, method, parts.path, query | data)
        return cls(role, method, parts.path, query, data | {"token": new_id()}, files)

    @classmethod
    def of(cls, world, row, role):
        return cls.to(role, row.method, *world.request(row, role))

    @property
    def match(self):
        return resolve(self.path)

    def having(self, where, value):
        if where.place == "path":
            old = str(self.match.kwargs[where.name])
            new = {MISSING: "", REPEATED: f"{old}/{old}"}.get(value, value)
            return replace(self, path=self.path.replace(f"/{old}", f"/{quote(new, safe='')}", 1))
        values = dict(getattr(self, where.place))
        old = values.pop(where.name, "1")
        if where.place == "header" and isinstance(value, str):
            values[where.name] = value.encode().decode("latin-1")
        elif value is REPEATED and where.place != "header":
            values[where.name] = old * 2 if isinstance(old, list) else [old, old]
        elif value not in (MISSING, REPEATED):
            values[where.name] = value
        return replace(self, **{where.place: values})

    def with_htmx(self, target="panel"):
        return replace(self, header={"HX-Request": "true", "HX-Target": target} | self.header)

    def __str__(self):
        return f"{self.method} {self.path[:90]} as {self.role}"


class Sender:
    """Counts its requests, and gathers faults so that one run reports them all."""

    def __init__(self, world):
        self.client, self.sessions = world.client, world.sessions
        self.sent, self.faults = 0, {}

    def fault(self, what, where):
        self.faults.setdefault(what, []).append(str(where))

    def finish(self):
        print(f"{self.sent} requests")
        lines = [f"{what}: {len(at)} times, as in {at[:3]}" for what, at in self.faults.items()]
        assert not lines, "\n".join(lines)

    def send(self, request, note=""):
        with self.trying(request, note) as reply:
            return reply

    def inputs(self, request):
        """Those that the request's view reads, each with its kind."""
        with watching() as reads:
            reply = self.send(request)
        return reads.inputs(reply.wsgi_request) if reply is not None else {}

    @contextmanager
    def trying(self, request, note=""):
        """Yields the reply, or None after an exception, and then takes back what it changed."""
        with rolled_back():
            yield self.keep(request, note)

    def keep(self, request, note=""):
        """The reply gains `stored`, the values of the statements that changed the database."""
        stored = []

        def watch(execute, sql, values, *rest):
            if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")):
                stored.append([getattr(value, "obj", value) for value in values or ()])
            return execute(sql, values, *rest)

        self.sent += 1
        self.client.cookies = SimpleCookie(self.sessions[request.role])
        try:
            with connection.execute_wrapper(watch):
                reply = self._exchange(request)
            if stored and connection.vendor == "postgresql":
                connection.check_constraints()  # As a commit would.
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = next((f for f in reversed(frames) if f.filename.startswith(SOURCE)), frames[-1])
            what = f"{type(error).__name__} at {last.filename}:{last.lineno}"
            self.fault(what, f"{request} {note}: {str(error)[:80]!r}")
            return None
        reply.stored = stored
        for what in flaws(reply):
            self.fault(what, f"{request} {note}")
        return reply

    def _exchange(self, request):
        url = f"{request.path}?{urlencode(request.query, doseq=True)}"
        if request.method == "GET":
            return self.client.get(url, headers=request.header)
        files = {key: SimpleUploadedFile("file", data) for key, (_, data) in request.file.items()}
        for key, upload in files.items():
            upload._name = request.file[key][0]  # Django would tidy the name before it was sent.
        return self.client.post(url, request.body | files, headers=request.header)

    def follow(self, request, reply, note=""):
        """The page that a redirect leads to, with its confirmation."""
        if reply is None or reply.status_code != 302 or not reply.url.startswith("/"):
            return reply
        kept, self.sessions = self.sessions, self.sessions | {request.role: self.client.cookies}
        page = self.send(Request.to(request.role, "GET", reply.url), f"after {request} {note}")
        self.sessions = kept
        return page


def flaws(reply):
    kind = reply.get("Content-Type", "")
    if reply.status_code >= 500:
        yield f"Status {reply.status_code}"
    if "X-Xss" in reply or any("\n" in value or "\r" in value for _, value in reply.items()):
        yield "Text became a header"
    for name in ("Location", "HX-Redirect", "HX-Replace-Url", "HX-Push-Url"):
        if urlsplit(reply.get(name, "")).netloc:
            yield "A redirect leaves the site"
    if ("html" in kind or "svg" in kind) and b"<xss" in reply.content:
        yield "Text became markup"
    if "csv" in kind:
        rows = csv.reader(io.StringIO(reply.content.decode("utf-8-sig")))
        if any(cell.startswith("=") for row in rows for cell in row):
            yield "Text became a formula"
    for name, data in _unpacked(reply.content):
        if name.startswith("/") or ".." in name.split("/"):
            yield "Text became a path"
        if name.endswith(".xml") and (b"<f>" in data or b"<xss" in data):
            yield "Text became a formula"


def words(reply):
    """All that can be read in a reply: its headers, and the text of a page, PDF or archive."""
    if reply.content.startswith(b"%PDF"):
        pages = pypdfium2.PdfDocument(reply.content)
        body = " ".join(page.get_textpage().get_text_bounded() for page in pages).lower()
    else:
        parts = [name.encode() + data for name, data in _unpacked(reply.content)]
        body = b" ".join(parts or [reply.content]).decode(errors="replace")
    return f"{dict(reply.items())} {reply.cookies} {body}"


def _unpacked(data):
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield name, (inner := archive.read(name))
                yield from _unpacked(inner)
