import pytest
from django.db import OperationalError, connection


@pytest.mark.django_db
def test_healthz_names_the_database(client):
    assert client.get("/healthz").json() == {"status": "ok", "database": connection.vendor}


@pytest.mark.django_db
def test_healthz_fails_while_the_database_does(client):
    def refuse(*args):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        response = client.get("/healthz")
    assert response.status_code == 503
    assert response.json()["status"] == "unavailable"
