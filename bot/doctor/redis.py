"""Redis, where jobs run on RQ."""

from collections.abc import Iterator
from typing import Any

from redis import AuthenticationError, RedisError

from bot.doctor.findings import Finding, ok, problem
from bot.runtime.workers.rq_queues import connect

_OLDEST = (6, 2)


def check_redis(url: str) -> Iterator[Finding]:
    try:
        with connect(url) as redis:
            about: Any = redis.info()
    except AuthenticationError:
        yield problem("it refused the sign-in", "Check the user and password in TEXTDESK_REDIS_URL")
        return
    except RedisError as error:
        yield problem(f"it does not answer ({type(error).__name__})", "Start it, or correct TEXTDESK_REDIS_URL")
        return
    version = str(about["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < _OLDEST:
        yield problem(f"version {version} is too old", "Use 6.2 or later")
    elif about.get("role") == "slave":
        yield problem("it is a replica, which takes no jobs", "Point TEXTDESK_REDIS_URL at the primary")
    else:
        yield ok(f"version {version} answers")
