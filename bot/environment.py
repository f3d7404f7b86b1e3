"""The operator's settings, which are environment variables. Secrets never go in a workspace."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from storage import lease


class SettingError(Exception):
    """A setting is wrong. The message names it, and the fix."""


def _data_folder() -> Path:
    return user_data_path("textdesk", appauthor=False)


@dataclass(frozen=True)
class Environment:
    variables: Mapping[str, str] = field(default_factory=lambda: os.environ)

    def get(self, name: str, business: str | None = None) -> str | None:
        """A business's own value is in NAME__ID, with its id in capitals and only letters, digits and underscores."""
        own = f"{name}__{re.sub(r'[^A-Z0-9]+', '_', business.upper()).strip('_')}" if business else name
        return (self.variables.get(own) or self.variables.get(name, "")).strip() or None

    @property
    def database_url(self) -> str:
        if url := self.get("TEXTDESK_DATABASE_URL"):
            if not re.match(r"(sqlite(\+pysqlite)?:///[^:]|postgres(ql)?(\+\w+)?://)", url):
                raise SettingError("TEXTDESK_DATABASE_URL must be like sqlite:///textdesk.db or postgresql://host/name")
            return url
        folder = _data_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return f"sqlite:///{folder / 'textdesk.db'}"

    @property
    def key_file(self) -> Path:
        """Where the secret key is kept, if TEXTDESK_SECRET_KEY is not set."""
        return _data_folder() / "secret.key"

    @property
    def seal_file(self) -> Path | None:
        return Path(name) if (name := self.get("TEXTDESK_SEAL_FILE")) else None

    @property
    def log_format(self) -> str | None:
        if (chosen := self.get("TEXTDESK_LOG_FORMAT")) not in (None, "json", "text"):
            raise SettingError(f"TEXTDESK_LOG_FORMAT is '{chosen}'. Set it to json or text")
        return chosen

    def check_lease(self) -> None:
        if (seconds := self.get(lease.SETTING)) and not lease.lease_of(seconds):
            raise SettingError(
                f"{lease.SETTING} is '{seconds}'. Set it to a whole number from {lease.SHORTEST} to {lease.LONGEST}"
            )

    @property
    def public_url(self) -> str | None:
        url = self.web_address("TEXTDESK_PUBLIC_URL")
        if url and "_" in urlsplit(url).netloc:
            raise SettingError(
                "TEXTDESK_PUBLIC_URL has an underscore in its host, which Twilio will not call. Use a hyphen"
            )
        return url

    def web_address(self, name: str, business: str | None = None) -> str | None:
        if (url := self.get(name, business)) is None:
            return None
        with suppress(ValueError):
            parts = urlsplit(url)
            if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not set("?# ") & set(url):
                return url.rstrip("/")
        raise SettingError(f"{name} is '{url}'. Write it like https://texts.example.com")
