"""Stories at the same studio when it takes deposits and sells passes."""

from functools import partial

from tests.simulation import clients, money, steps, stories
from tests.support.stripe import DECLINED_CARD, GOOD_CARD, MISHAPS

_MINUTE = 60


def _fault(random):
    choice = random.randrange(4)
    return random.choice(
        [
            *[stories.fault(random)] * 2,
            steps.Crashes(random.choice(["before", "after"]), random.randint(1, 4)),
            money.StripeFails((*[None] * random.randrange(3), random.choice(MISHAPS))),
            money.StripePosts(choice),
        ]
    )


def _checkout(random, client):
    yield money.OpensCheckout(client, saves_card=random.random() < 0.4)
    if random.random() < 0.15:
        yield steps.Waits(random.choice([5, 28, 29]) * _MINUTE)
    if random.random() < 0.9:
        yield money.Pays(client, random.choice([*[GOOD_CARD] * 3, DECLINED_CARD]))
    if random.random() < 0.12:
        yield money.StripeFails(("busy",) * 22)
        yield steps.Waits(31 * _MINUTE)
        yield money.StripeRecovers()
    if random.random() < 0.15:
        yield steps.Texts(client, random.choice(["N", "Y", "STOP", "start over", *clients.REQUESTS[:3]]))
    yield from (money.StripePosts(choice) for choice in random.choice([(0,), (0,), (1, 0), (0, 1, 0), ()]))


def _paid_request(random, cast):
    client = random.choice(cast)
    yield steps.Texts(client, random.choice(clients.REQUESTS))
    yield from (steps.Answers(client, random.choice([0, 0, 0, random.randrange(1000)])) for _ in range(2))
    yield from _checkout(random, client)


def _paid_answer(random, cast):
    client = random.choice(cast)
    yield steps.Answers(client, 0)
    yield from _checkout(random, client)


def _pass(random, cast):
    client = random.choice(cast)
    if random.random() < 0.5:
        yield money.StaffGrant(client, random.choice(["two", "two", "month"]))
        return
    yield from (steps.Texts(client, text) for text in ("buy pass", "Y"))
    yield from _checkout(random, client)


def _family(random, cast):
    holder, relative = random.sample(cast, 2)
    yield money.StaffGrant(holder, "two")
    yield from (steps.Texts(holder, text) for text in ("share my pass", "Mia", stories.CLIENTS[relative]))
    yield from (steps.Texts(client, "yoga tomorrow for 2") for client in (holder, relative))
    yield from (steps.Texts(client, "Y") for client in (relative, holder))


def _refill(random, cast):
    (holder, waiter), request = random.sample(cast, 2), random.choice(["boxing today 7pm", "boxing tomorrow 7pm"])
    yield from (steps.Texts(holder, text) for text in (request, "Y"))
    yield from _checkout(random, holder)
    yield from (steps.Texts(waiter, text) for text in (request, "W"))
    yield from (steps.Texts(holder, text) for text in ("cancel my boxing", "Y"))
    yield steps.Texts(waiter, "Y")
    yield from _checkout(random, waiter)


def _called_off(random, cast):
    client = random.choice(cast)
    yield from (steps.Texts(client, text) for text in ("spin tomorrow 7am", "Y"))
    yield from _checkout(random, client)
    yield from (steps.StaffChangeClass(random.randrange(4)) for _ in range(2))


def _roll_call(random, cast):
    client = random.choice(cast)
    yield steps.WaitsUntil("11:00")
    yield from (steps.Texts(client, text) for text in ("yoga today at noon", "Y"))
    yield from _checkout(random, client)
    yield steps.WaitsUntil("12:05")
    yield money.StaffMark(0, attended=random.random() < 0.2)
    yield steps.Waits(15 * _MINUTE)
    yield random.choice(
        [*[money.StaffWaive(random.randrange(9))] * 2, money.StaffMark(random.randrange(3), attended=True)]
    )


def _refund(random, cast):
    client = random.choice(cast)
    wanted, what = random.choice(
        [*[("yoga tomorrow for 2", "yoga")] * 2, ("massage tomorrow 2pm", "massage"), ("buy pass", "spin")]
    )
    yield from (steps.Texts(client, text) for text in (wanted, "Y"))
    yield from _checkout(random, client)
    if wanted == "buy pass":
        yield from (steps.Texts(client, text) for text in ("spin tomorrow 7am", "Y"))

    def refund():
        amount = random.choice([None, 1, 300, 700, 1500])
        return money.StaffRefund(client, random.choice([0, 0, 0, 1]), amount, end_pass=random.random() < 0.7)

    # It may come before the quote, between the quote and the yes, or afterwards.
    for text in (f"cancel my {what}", "Y"):
        if random.random() < 0.5:
            yield refund()
        yield steps.Texts(client, text)
    yield from random.sample([refund(), money.StaffWaive(random.randrange(9))], 2)


_SCENES = {scene: weight / 2 for scene, weight in stories.SCENES.items()}
_SCENES |= {_paid_request: 60, _paid_answer: 12, _pass: 20, _family: 2, _roll_call: 12, _refill: 24, _called_off: 10}
_SCENES |= {stories.change_of_plan: 25, _refund: 20}

make_story = partial(stories.make_story, scenes=30, kinds=_SCENES, fault=_fault)
