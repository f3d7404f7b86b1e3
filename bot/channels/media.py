"""Fetching a photo from the provider that holds it, and from nowhere else."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

from bot.channels.connections import basic_auth
from bot.channels.exchanges import REDIRECTS, NoAnswer, exchange
from bot.environment import Environment
from storage.lease import LEASE

LARGEST_PHOTO = 10_000_000

_SECONDS = 0.75 * LEASE.total_seconds()
_MOST_REQUESTS = 3
_WORTH_ANOTHER_TRY = (404, 408, 429)  # A provider may announce a photo a moment before it has it.
_TWILIO, _SLACK = "https://api.twilio.com", "https://files.slack.com"
_TWILIOS_OWN_CDN = re.compile(r"https://[a-z0-9-]+\.twiliocdn\.com")
# By their first bytes, since a stated type is the sender's to choose. SVG is left out because it can hold a script.
_TYPES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/heic": rb"....ftyp(heic|heix|mif1)",
    "application/pdf": rb"%PDF-",
    "audio/ogg": rb"OggS",
    "audio/amr": rb"#!AMR",
    "audio/mpeg": rb"ID3|\xff[\xf2\xf3\xfa\xfb]",
    "audio/wav": rb"RIFF....WAVE",
    "audio/mp4": rb"....ftypM4A ",
    "video/3gpp": rb"....ftyp3g",
    "video/quicktime": rb"....ftypqt  ",
    "video/mp4": rb"....ftyp(iso.|mp4.|avc1)",
    "video/webm": rb"\x1a\x45\xdf\xa3",
    "text/vcard": rb"BEGIN:VCARD",
}


class Unusable(Exception):
    """Trying again would not help. The message holds none of the address."""


@dataclass(frozen=True, slots=True)
class _Provider:
    named: str  # The origin that its URLs have.
    reached: str  # The same, or the operator's proxy for it.
    authorization: str


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        return ""
    return f"{parts.scheme}://{parts.netloc}"


def _providers(environment: Environment, business: str) -> Iterator[_Provider]:
    account, token = (environment.get(name, business) for name in ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN"))
    if account and token:
        api, login = environment.web_address("TWILIO_API_URL", business) or _TWILIO, basic_auth(account, token)
        yield from (_Provider(_TWILIO, api, login), _Provider(_origin(api), _origin(api), login))
    if token := environment.get("SLACK_BOT_TOKEN", business):
        stand_in = _origin(environment.web_address("SLACK_API_URL", business) or _SLACK)
        yield from (_Provider(origin, origin, f"Bearer {token}") for origin in (_SLACK, stand_in))


def fetch_photo(environment: Environment, business: str, url: str) -> tuple[str, bytes]:
    """Gives its media type and content. Raises Unusable, or NoAnswer if it may come later."""
    provider = next((each for each in _providers(environment, business) if url.startswith(f"{each.named}/")), None)
    if provider is None:
        raise Unusable("it is not at the provider's address")
    content = _download(provider.reached + url.removeprefix(provider.named), provider.authorization)
    for media_type, beginning in _TYPES.items():
        if re.match(beginning, content, re.DOTALL):
            return media_type, content
    raise Unusable("it is not a JPEG, PNG, GIF, WebP or HEIC picture, a PDF, a recording or a contact card")


def _download(url: str, authorization: str) -> bytes:
    home, deadline = _origin(url), time.monotonic() + _SECONDS
    for _ in range(_MOST_REQUESTS):
        is_home = _origin(url) == home
        headers = {"Authorization": authorization} if is_home else {}
        reply = exchange(url, headers, None, seconds=max(1, deadline - time.monotonic()), most_bytes=LARGEST_PHOTO)
        if reply.status in REDIRECTS:
            if not (is_home or _TWILIOS_OWN_CDN.fullmatch(_origin(url))):
                raise Unusable("someone other than the provider redirected it")
            url = _redirected(url, reply.headers.get("Location", ""))
        elif reply.status >= 500 or reply.status in _WORTH_ANOTHER_TRY:
            raise NoAnswer(f"HTTP {reply.status}")
        elif reply.status != 200:
            raise Unusable(f"the provider refused it (HTTP {reply.status})")
        elif reply.body is None:
            raise Unusable("it is over the limit of 10 MB")
        else:
            return reply.body
    raise Unusable("it was redirected too often")


def _redirected(url: str, location: str) -> str:
    target = urljoin(url, location) if _origin(location) else ""
    if target.partition(":")[0] not in ("https", urlsplit(url).scheme):
        raise Unusable("it was redirected to something other than an https address")
    return target
