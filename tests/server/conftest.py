from contextlib import ExitStack

import pytest

from tests.support.deployment import Deployment, write_studio
from tests.support.services import PrivateRedis, empty_postgres_database, shared_redis


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """One `serve` on SQLite, shared by many tests. It also has a business on a short code."""
    with Deployment(tmp_path_factory.mktemp("small"), TWILIO_WEBHOOK_SECRET="the-shared-key") as deployment:
        deployment.serve(deployment.studio, write_studio(deployment.folder / "short", "country: US\n", phone="55501"))
        yield deployment


@pytest.fixture(scope="session")
def large(tmp_path_factory):
    """Two of `serve` and a `worker` on PostgreSQL and RQ, shared by many tests."""
    with (
        empty_postgres_database() as database_url,
        Deployment(tmp_path_factory.mktemp("large"), database_url, shared_redis()) as deployment,
    ):
        deployment.serve()
        deployment.serve()
        deployment.worker()
        yield deployment


@pytest.fixture(params=["small", "large"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def redis():
    with PrivateRedis() as server:
        yield server


@pytest.fixture
def deploy(tmp_path):
    """Makes a deployment for this test alone, with nothing running yet."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Deployment(tmp_path, *arguments, **options))


@pytest.fixture(params=["sqlite", "postgresql and rq"])
def own(request, tmp_path):
    """A deployment for this test alone on each stack, with nothing running yet."""
    with ExitStack() as stack:
        urls = () if request.param == "sqlite" else (stack.enter_context(empty_postgres_database()), shared_redis())
        yield stack.enter_context(Deployment(tmp_path, *urls))
