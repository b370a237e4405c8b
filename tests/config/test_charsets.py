import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.handlers.wsgi import WSGIRequest

from config.http.charsets import in_utf8

read = in_utf8(lambda environ, start_response: WSGIRequest(environ))


@pytest.mark.parametrize("claim", ["charset=utf-7", "charset=hex", "x*=hex''%41"])
def test_a_request_is_read_as_utf_8_whatever_it_claims(rf, claim):
    environ = rf.get("/?q=%2B2AA-%C3%AB").environ | {"CONTENT_TYPE": f"text/plain; {claim}"}
    assert read(environ, None).GET["q"] == "+2AA-ë"


def test_an_upload_keeps_its_boundary(rf):
    environ = rf.post("/", {"file": SimpleUploadedFile("gang.json", b"{}")}).environ
    environ["CONTENT_TYPE"] += "; charset=hex"
    assert read(environ, None).FILES["file"].read() == b"{}"
