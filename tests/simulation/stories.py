"""Making up a story, scene by scene."""

from dataclasses import dataclass
from datetime import datetime

from tests.simulation import clients, steps
from tests.simulation.provider import ANSWER_LOST, MISHAPS, TROUBLES
from tests.simulation.studio import CLIENTS, FIRST_DAYS

_MINUTE, _HOUR = 60, 3600


@dataclass(frozen=True)
class Story:
    start: datetime
    steps: tuple
    stripe: object = None  # With its stand-in, the studio takes money.


def _choice(random):
    return random.randrange(1000)


def fault(random):
    return random.choice(
        [
            *[steps.Crashes(random.choice(["before", "after"]), random.choice([1, 1, 2, 2, 3, 4, 7]))] * 4,
            *[steps.ProviderFails((random.choice(MISHAPS),))] * 3,
            steps.ProviderFails(tuple(random.choices(["busy", "unknown", ANSWER_LOST], k=random.randint(1, 5)))),
            steps.ProviderFails((ANSWER_LOST,)),
            steps.ProviderReports(_choice(random), random.choice(["sent", "delivered", "delivered", "busy"])),
            steps.ProviderReports(_choice(random), random.choice(["delivered", "busy", *TROUBLES])),
            *[steps.Repeats(_choice(random))] * 2,
            steps.Stalls(random.choice([8, 15, 25, 11 * _MINUTE, 40 * _MINUTE])),
        ]
    )


def _request(random, cast):
    client = random.choice(cast)
    yield steps.Texts(client, random.choice(clients.REQUESTS))
    yield from (steps.Answers(client, _choice(random)) for _ in range(random.choice([0, 1, 1, 2, 3])))


def _rush(random, cast):
    request, rivals = random.choice(clients.REQUESTS), random.sample(cast, min(3, len(cast)))
    yield from (steps.Texts(client, request) for client in rivals)
    yield from (steps.Answers(client, _choice(random)) for client in random.sample(rivals, len(rivals)))


def change_of_plan(random, cast):
    yield steps.BookedClientTexts(_choice(random), random.choice(clients.CHANGES))
    yield from (steps.Answers(None, _choice(random)) for _ in range(random.randint(1, 4)))


def _answer(random, cast):
    yield steps.Answers(random.choice([None, random.choice(cast)]), _choice(random))


def _aside(random, cast):
    yield steps.Texts(random.choice(cast), random.choice(clients.ASIDES))


def _opt_out(random, cast):
    client = random.choice(cast)
    if random.random() < 0.5:
        yield steps.Texts(client, random.choice(clients.REQUESTS))
    yield random.choice([*[steps.Texts(client, random.choice(clients.STOPS))] * 5, steps.StaffRecordOptOut(client)])
    if random.random() < 0.5:
        yield steps.Texts(client, random.choice([*clients.ASIDES, *clients.STOPS]))
    if random.random() < 0.5:
        yield steps.Texts(client, random.choice(clients.STARTS))


def _opt_in(random, cast):
    yield steps.Texts(random.choice(cast), random.choice(clients.STARTS))


def _overtaking(random, cast):
    """Two texts from one client are handled in the wrong order."""
    client = random.choice(cast)
    first, second = (random.choice(random.choice(_ANY_TEXT)) for _ in range(2))
    yield steps.Texts(client, first, stuck=True)
    yield steps.Waits(random.choice([1, 5, 25]))
    yield steps.Texts(client, second)
    yield steps.Waits(random.choice([0, 2]))
    yield steps.Unsticks()
    yield steps.Waits(30)


def _photo_finish(random, cast):
    """An answer arrives as its hold runs out, and a rival asks for the seat before it is handled."""
    (client, rival), request = random.sample(cast, 2), random.choice(clients.REQUESTS)
    yield steps.Texts(client, request)
    yield steps.Waits(10 * _MINUTE - 3)
    yield steps.Answers(client, _choice(random), stuck=True)
    yield random.choice([steps.Waits, steps.Stalls])(6)
    yield steps.Texts(rival, request)
    yield steps.Unsticks()
    yield steps.Waits(30)
    yield steps.Answers(rival, _choice(random))
    yield steps.Waits(30)


def _pause(random, cast):
    yield steps.Waits(random.choice([8 * _MINUTE, 10 * _MINUTE, 16 * _MINUTE, 45 * _MINUTE, 3 * _HOUR]))


def _edge_of_the_day(random, cast):
    yield steps.WaitsUntil(random.choice(["20:30", "20:49", "20:58", "23:00", "01:55", "07:55"]))


def _staff(random, cast):
    change = random.choice([{}, {"later_by_minutes": random.choice([-30, 60, 240])}, {"substitute": "Ines"}])
    yield steps.StaffChangeClass(_choice(random), **change)
    yield from (steps.Answers(None, _choice(random)) for _ in range(random.randint(0, 2)))


def _person(random, cast):
    yield steps.Texts(random.choice(cast), random.choice(["PERSON", "HELP"]))
    if random.random() < 0.6:
        yield steps.StaffHandBack()


def _offers(random, cast):
    client = random.choice(cast)
    yield steps.Texts(client, "OFFERS")
    yield steps.Answers(client, _choice(random))


_ANY_TEXT = (clients.REQUESTS, clients.ASIDES, clients.STOPS, clients.STARTS, ("Y", "N"))
SCENES = {
    _request: 18,
    _rush: 10,
    change_of_plan: 12,
    _answer: 10,
    _aside: 10,
    _opt_out: 3,
    _opt_in: 5,
    _overtaking: 3,
    _photo_finish: 3,
    _pause: 10,
    _edge_of_the_day: 5,
    _staff: 5,
    _person: 2,
    _offers: 2,
}


def make_story(random, scenes=60, kinds=SCENES, fault=fault, stripe=None):
    """Some stories are calm, and get deep into the flows. In others a fault cuts into every third step."""
    cast = list(CLIENTS)[: random.choice([2, 4, 6, 8])]
    bad_luck, made = random.choice([0.03, 0.1, 0.2, 0.35]), []
    for scene in random.choices(list(kinds), list(kinds.values()), k=scenes):
        for step in scene(random, cast):
            if random.random() < bad_luck:
                made.append(fault(random))
            made.append(step)
            # Now and then the next thing happens before the jobs of this one have begun.
            if scene not in (_overtaking, _photo_finish) and random.random() > bad_luck / 2:
                made.append(steps.Waits(random.choice([1, 5, 30, 90])))
    return Story(random.choice(FIRST_DAYS), tuple(made), stripe)
