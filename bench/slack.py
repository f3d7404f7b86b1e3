"""What a turn in Slack costs, and how soon Slack is acknowledged while many members write at once."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

from bench import businesses, conversations
from bench.figures import Figure, percentile, seconds_for
from bench.provider import TOKEN, stand_in
from bench.servers import Server, running, scratch_folder, serve

_MEMBERS, _AT_ONCE = 400, 16


def _play(server: Server, texts: list[tuple[str, str]]) -> int:
    for member, text in texts:
        server.post_as_slack(member, text)
        server.provider.next_to(member)
    return len(texts)


def measure() -> Iterator[Figure]:
    script = conversations.class_bookings()

    def texts(prefix: str, members: int) -> list[tuple[str, str]]:
        chats = list(islice(script, members))
        return [(f"{prefix}{number}", chat[step].text) for step in range(3) for number, chat in enumerate(chats)]

    with scratch_folder() as folder, stand_in() as provider:
        settings = {"SLACK_BOT_TOKEN": TOKEN, "SLACK_SIGNING_SECRET": TOKEN, "SLACK_API_URL": f"{provider.url}/slack"}
        with running(serve(businesses.studio(folder / "studio")), provider, settings) as server:
            _play(server, texts("UA", 60))  # It warms up.
            cpu = server.cpu_ms_a_turn(partial(_play, server, texts("UB", _MEMBERS)))
            began = time.perf_counter()
            with ThreadPoolExecutor(_AT_ONCE) as pool:
                seconds = list(pool.map(lambda each: seconds_for(server.post_as_slack, *each), texts("UC", _MEMBERS)))
            rate = f"{_AT_ONCE} at once, {len(seconds) / (time.perf_counter() - began):.0f} a second"
    yield Figure("CPU per turn in Slack", cpu, " ms", note="with looking members up, and closing their cards")
    yield Figure("Acknowledging Slack, 95th percentile", percentile(seconds, 95) * 1000, " ms", at_most=300, note=rate)
