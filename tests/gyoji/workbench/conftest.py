import httpx
import pytest

from tests.gyoji.workbench.running import served


@pytest.fixture(scope="session")
def server():
    with served() as process:
        yield process


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.address, trust_env=False, timeout=120) as client:
        yield client


@pytest.fixture
def api(client):
    """Calls the API, and checks the status."""

    def call(path, status=200, **body):
        response = client.post(f"/api/{path}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    return call
