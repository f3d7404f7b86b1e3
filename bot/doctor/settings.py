"""The operator's variables: their names, and the form of their values."""

import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from bot.doctor.findings import Finding, ok, problem, unchecked
from bot.environment import Environment, SettingError
from bot.features.connect.webhooks import check_url
from bot.features.records.secret import find_secret
from bot.suggestions import did_you_mean

FOR_THE_SERVER = (
    "TEXTDESK_DATABASE_URL",
    "TEXTDESK_LEASE_SECONDS",
    "TEXTDESK_LOG_FORMAT",
    "TEXTDESK_METRICS_TOKEN",
    "TEXTDESK_NEW_SECRET_KEY",
    "TEXTDESK_PUBLIC_URL",
    "TEXTDESK_REDIS_URL",
    "TEXTDESK_SEAL_FILE",
    "TEXTDESK_SECRET_KEY",
    "TEXTDESK_WORKSPACES",
)
FOR_A_BUSINESS = (
    "SLACK_API_URL",
    "SLACK_APP_TOKEN",
    "SLACK_BOT_TOKEN",
    "SLACK_SIGNING_SECRET",
    "STRIPE_API_URL",
    "STRIPE_SECRET_KEY",
    "STRIPE_WEBHOOK_SECRET",
    "TEXTDESK_EMAIL_FROM",
    "TEXTDESK_FEED_HOSTS",
    "TEXTDESK_SMTP_URL",
    "TWILIO_ACCOUNT_SID",
    "TWILIO_API_URL",
    "TWILIO_AUTH_TOKEN",
    "TWILIO_WEBHOOK_SECRET",
)

_KNOWN = FOR_THE_SERVER + FOR_A_BUSINESS
_ENDPOINT = re.compile(r"TEXTDESK_ENDPOINT_[A-Z0-9_]+_(URL|SECRET|TOKEN)")
_BEGINNINGS = {
    "TWILIO_ACCOUNT_SID": ("AC",),
    "SLACK_BOT_TOKEN": ("xoxb-", "xoxe.xoxb-"),
    "SLACK_APP_TOKEN": ("xapp-",),
    "STRIPE_SECRET_KEY": ("sk_", "rk_"),
    "STRIPE_WEBHOOK_SECRET": ("whsec_",),
}
_TYPO_SIMILARITY = 0.85


def check_settings(environment: Environment, businesses: Collection[str]) -> Iterator[Finding]:
    found = [*_names(environment, businesses), *_values(environment)]
    yield from found or [ok("every variable has a name that is known")]


def credential(environment: Environment, name: str, business: str) -> str | None:
    """Raises SettingError for a value that could not be right, without quoting it."""
    value = environment.get(name, business)
    if value and not (re.fullmatch(r"[!-~]+", value) and value == value.strip("'\"")):
        raise SettingError(f"{name} has quotes, a space or a stray character in it. Copy it again, bare")
    if value and not value.startswith(beginnings := _BEGINNINGS.get(name, ("",))):
        raise SettingError(f"{name} is some other kind of value. Use the one that begins with {beginnings[0]}")
    return value


def _names(environment: Environment, businesses: Collection[str]) -> Iterator[Finding]:
    for variable in sorted(filter(environment.get, environment.variables)):
        name, _, owner = variable.partition("__")
        if name not in _KNOWN and not _ENDPOINT.fullmatch(name):
            yield from _unknown(variable, name)
        elif owner and name in FOR_THE_SERVER:
            yield problem(f"{variable} is not read, since no business can have its own", f"Set {name}")
        elif owner and businesses and not any(Environment({variable: "set"}).get(name, id) for id in businesses):
            yield problem(
                f"{variable} is not read, since no business has that id",
                f"After the two underscores, put one of these in capitals, with _ for -: {', '.join(businesses)}",
            )


def _unknown(variable: str, name: str) -> Iterator[Finding]:
    if name.startswith("TEXTDESK_TEST_"):
        return
    if name.startswith("TEXTDESK_ENDPOINT_"):
        yield problem(f"{variable} is not a setting", "An endpoint's settings end in _URL, _SECRET and _TOKEN")
    elif name.upper().startswith("TEXTDESK_") or get_close_matches(name.upper(), _KNOWN, cutoff=_TYPO_SIMILARITY):
        yield problem(f"{variable} is not a setting", did_you_mean(name, _KNOWN, otherwise="Remove it"))
    elif name.startswith(("TWILIO_", "SLACK_", "STRIPE_")):
        yield unchecked(variable, "Textdesk does not read it, though another program may")


def _values(environment: Environment) -> Iterator[Finding]:
    for read in (lambda: environment.log_format, environment.check_lease, lambda: find_secret(environment)):
        try:
            read()
        except SettingError as error:
            yield problem(str(error))
    file = environment.seal_file
    if file and (file.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK)):
        fix = "Name a file in a folder of this user's"
        yield problem(f"TEXTDESK_SEAL_FILE is {file}, which cannot be written", fix)
    for variable in sorted(environment.variables):
        endpoint = _ENDPOINT.fullmatch(variable.partition("__")[0])
        if endpoint and endpoint[1] == "URL" and (url := environment.get(variable)):
            try:
                check_url(url)
            except ValueError as error:
                yield problem(f"{variable} is wrong: {error}")
