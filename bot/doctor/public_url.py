"""The address by which providers and clients reach the server."""

from collections.abc import Collection, Iterator
from urllib.parse import quote, urlsplit

from bot.business.settings import Business
from bot.channels.channel import Undelivered
from bot.channels.connections import Connections
from bot.doctor.findings import Finding, ok, problem, shown, unchecked
from bot.environment import Environment
from storage import inspection
from storage.database import Database

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_CHECK_THE_PROXY = "Check TEXTDESK_PUBLIC_URL, and that the proxy passes it to this server"


def check_public_url(
    environment: Environment, database: Database | None, businesses: Collection[Business]
) -> Iterator[Finding]:
    if environment.public_url is None:
        if businesses and all(_is_only_on_a_socket(environment, business) for business in businesses):
            yield ok("none is set, and Slack's Socket Mode needs none")
        else:
            what = "TEXTDESK_PUBLIC_URL is not set, so no delivery reports will come, and links may be wrong"
            yield problem(what, "Set it to the address that providers call, like https://texts.example.com")
        return
    url = shown(environment.public_url)
    if urlsplit(url).hostname in _THIS_MACHINE:
        yield unchecked("the way in from outside", f"only this machine can reach {url}")
    elif url.startswith("http:"):
        yield problem(f"{url} is not encrypted", "Put a proxy that ends TLS in front, and use its https address")
    yield _health(f"{url}/healthz", database)


def _is_only_on_a_socket(environment: Environment, business: Business) -> bool:
    is_called = business.phone or business.whatsapp or business.needs_stripe
    return not is_called and environment.get("SLACK_APP_TOKEN", business.id) is not None


def _health(url: str, database: Database | None) -> Finding:
    parts = urlsplit(url)
    try:
        origin = Connections(f"{parts.scheme}://{parts.netloc}")
        answer, _ = origin.call("GET", quote(parts.path, safe="/%"), None, {"Connection": "close"})
    except Undelivered as failure:
        return problem(failure.reason, "Start the server, and check TEXTDESK_PUBLIC_URL, its DNS and its certificate")
    theirs = answer.headers.get("Textdesk-Installation")
    if 300 <= answer.status < 400:
        return problem(f"{url} redirects, which breaks signatures", "Set TEXTDESK_PUBLIC_URL to where it leads")
    if theirs is None:
        return problem(f"{url} answers with HTTP {answer.status}, but not as a working Textdesk", _CHECK_THE_PROXY)
    if database is None:
        return unchecked(f"whether the Textdesk at {url} is this one", "that needs the database")
    with database.read() as db:
        if theirs != inspection.identity(db):
            return problem(f"{url} is a Textdesk with another database", _CHECK_THE_PROXY)
    if answer.status != 200:
        return problem(f"{url} is this installation, but says that it has no worker", "Start 'textdesk worker'")
    return ok(f"{url} answers, and is this installation")
