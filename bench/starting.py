"""How soon a new server answers, and the memory that it then holds."""

import time
from collections.abc import Iterator

from bench import businesses, conversations
from bench.conversations import from_new_clients, new_number, play
from bench.figures import Figure, median_of
from bench.provider import stand_in
from bench.servers import running, scratch_folder, serve

_IN_OTHER_LANGUAGES = (
    "Hola, quiero reservar pilates mañana a las 6 de la tarde",
    "Bonjour, je voudrais réserver le yoga demain à 18h",
    "Olá, tem vaga no pilates amanhã às 18h?",
    "Hallo, ich möchte morgen um 18 Uhr Yoga buchen",
    "my neighbour recommended your studio and I wondered what you would suggest",
)
_MB = 1_000_000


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
    with (
        scratch_folder() as folder,
        stand_in() as provider,
        running(serve(businesses.studio(folder / "studio")), provider) as server,
    ):
        for text in _IN_OTHER_LANGUAGES:
            server.text(new_number(), text)
        play(server, from_new_clients(conversations.class_bookings(), 100))
        processes = server.processes()
        answering = max(process.memory_info().rss for process in processes[1:])
        # Forked processes share pages, which PSS counts once. Only Linux has it.
        whole = sum(getattr(each, "pss", each.rss) for each in (process.memory_full_info() for process in processes))
    yield Figure("Memory of the process that answers", answering / _MB, " MB", at_most=265, note="resident")
    yield Figure("Memory of the whole server", whole / _MB, " MB", note=f"{len(processes)} processes")
