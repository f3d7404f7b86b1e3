"""The addresses of people's calendar feeds. Whoever has one can read the calendar, so a thread keeps only its host."""

import re

# As Google, Outlook and iCloud give them out. Any other .ics may be one event's file.
FEED = re.compile(r"(?i)\b(webcals?://|https://[^\s/]+/(calendar/ical|owa/calendar|published)/)\S*")
_PASSWORD = re.compile(r"(?<=://)[^\s/]*@")
_PAST_THE_HOST = re.compile(r"(?<=[\w\]])[/?#]\S+")


def with_hosts_only(text: str) -> str:
    """Each link loses its password and all that follows its host, even one pasted with no scheme."""
    return _PAST_THE_HOST.sub("/…", _PASSWORD.sub("", text))


def without_feeds(text: str) -> str:
    """Other links are left whole."""
    return FEED.sub(lambda feed: with_hosts_only(feed[0]), text)
