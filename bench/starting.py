"""How soon a new server answers, and the memory that it then holds."""

import time
from collections.abc import Iterator

from bench import businesses, conversations
from bench.backends import serving
from bench.conversations import from_new_clients, new_number, play
from bench.figures import Figure, median_of
from bench.provider import stand_in
from bench.servers import MB, running, scratch_folder, serve

_IN_OTHER_LANGUAGES = (
    "Hola, quiero reservar pilates mañana a las 6 de la tarde",
    "Bonjour, je voudrais réserver le yoga demain à 18h",
    "Olá, tem vaga no pilates amanhã às 18h?",
    "Hallo, ich möchte morgen um 18 Uhr Yoga buchen",
    "my neighbour recommended your studio and I wondered what you would suggest",
)
_BUSINESSES = 500
_IDLE_SECONDS = 5


def first_reply(rounds: int) -> Iterator[Figure]:
    readings = []
    with scratch_folder() as folder, stand_in() as provider:
        workspace = businesses.studio(folder / "studio")
        for _ in range(rounds):
            began = time.time()
            with running(serve(workspace), provider) as server:
                play(server, [(new_number(), conversations.regular()[:1])])
            readings.append(provider.arrivals[-1].at - began)
    yield median_of("Start to first reply", readings, " s", at_most=2)


def memory() -> Iterator[Figure]:
    with serving() as server:
        for text in _IN_OTHER_LANGUAGES:
            server.text(new_number(), text)
        play(server, from_new_clients(conversations.class_bookings(), 100))
        processes = server.processes()
        answering = max(process.memory_info().rss for process in processes[1:])
        # Forked processes share pages, which PSS counts once. Only Linux has it.
        whole = sum(getattr(each, "pss", each.rss) for each in (process.memory_full_info() for process in processes))
    yield Figure("Memory of the process that answers", answering / MB, " MB", at_most=265, note="resident")
    yield Figure("Memory of the whole server", whole / MB, " MB", note=f"{len(processes)} processes")


def many_businesses() -> Iterator[Figure]:
    """Each business has edited its own copy of the booking flow, and has had a conversation."""
    resident = {}
    for count in (1, _BUSINESSES + 1):
        with scratch_folder() as folder, stand_in() as provider:
            phones = [f"+1212556{number:04}" for number in range(count)]
            folders = [businesses.one_of_many(folder / phone, phone) for phone in phones]
            began = time.time()
            with running(serve(*folders), provider) as server:
                seconds = time.time() - began
                for text in _IN_OTHER_LANGUAGES:
                    server.text(new_number(), text, phones[0])
                chats = from_new_clients(conversations.class_bookings(), count)
                for phone, (number, turns) in zip(phones, chats, strict=True):
                    for turn in turns[:2]:
                        turn.check(server.text(number, turn.text, phone).text)
                resident[count], idle = server.resident_mb(), server.share_of_a_core(_IDLE_SECONDS)
    note = f"{resident[count]:.0f} MB in all; {seconds:.0f} s to publish them and start; {idle:.1%} of a core when idle"
    each = (resident[count] - resident[1]) / _BUSINESSES
    yield Figure(f"Memory for each of {_BUSINESSES} more businesses", each, " MB", at_most=1, note=note)
