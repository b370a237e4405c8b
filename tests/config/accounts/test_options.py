import pytest

from config.accounts import options
from config.errors import StartError

pytestmark = pytest.mark.sqlite

SITE = "https://turf.example.org"


@pytest.fixture(autouse=True)
def sender(monkeypatch):
    monkeypatch.setenv("TURFBOOK_EMAIL_FROM", "Turfbook <turf@example.org>")


def test_a_mail_address_gives_the_server_and_its_encryption(monkeypatch):
    expected = {
        "smtp://relay": ("relay", 25, "", "", False, False),
        "smtp+starttls://a%40b.org:p%2Fw@mail": ("mail", 587, "a@b.org", "p/w", True, False),
        "smtps://u:p@mail:2465/": ("mail", 2465, "u", "p", False, True),
    }
    for url, server in expected.items():
        monkeypatch.setenv("TURFBOOK_EMAIL_URL", url)
        assert options.mail(SITE) == (*server, "Turfbook <turf@example.org>")
    with pytest.raises(StartError, match="needs TURFBOOK_URL"):
        options.mail("")


def test_a_bad_value_is_refused_by_name_and_a_password_is_never_quoted(monkeypatch):
    monkeypatch.setenv("TURFBOOK_EMAIL_URL", "smtp://relay")
    bad = {
        "TURFBOOK_SIGN_UP": ["invite"],
        "TURFBOOK_LIMIT_SCALE": ["-1", "nan", "off", "1e9"],
        "TURFBOOK_EMAIL_FROM": ["", "Turfbook", "a@b.org\nBcc: c@d.org"],
        "TURFBOOK_EMAIL_URL": ["mail", "http://u:hush@mail", "smtp://u:hush/@mail", "smtp://m?tls"],
    }
    for name, values in bad.items():
        for value in values:
            with monkeypatch.context() as patch:
                patch.setenv(name, value)
                with pytest.raises(StartError, match=f"^{name} should") as error:
                    options.sign_up(), options.limit_scale(), options.mail(SITE)
                assert "hush" not in str(error.value)
