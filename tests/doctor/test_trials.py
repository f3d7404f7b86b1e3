"""The trials that an operator asks for. Whatever a person or a carrier does, it does while the trial sleeps."""

import pytest

from bot.doctor.examination import examine
from bot.doctor.trials import Trials
from bot.engine.texts import Text
from bot.environment import Environment
from bot.runtime.runtime import real_time
from storage import blocks, problems
from tests.doctor.test_installation import command
from tests.support.stripe import signed
from tests.support.twilio import Refuse

MINE = "+12125550177"


def tried(site, meanwhile=lambda: None, settings=None, **asked):
    trials = Trials(**asked, sleep=lambda _: meanwhile())
    found = examine([], Environment(site.variables | (settings or {})), real_time(), trials)
    return [f"{each.state}: {each.text}" for subject, each in found if subject == "Trial"]


def pay(site):
    for session in site.stripe.all("checkout.session", status="open"):
        site.stripe.pay(session["url"])


def test_a_payment_is_taken_and_refunded_and_the_server_ignores_it(site):
    link, taken, refunded = tried(site, lambda: pay(site), payment=True)
    assert link.startswith("to do") and site.stripe.url in link
    assert taken.startswith("ok: the checkout took") and refunded == "ok: the payment was refunded"
    assert site.stripe.refunded == site.stripe.charges != []

    web = site.app.test_client()
    for body, headers in map(signed, site.stripe.events):
        assert web.post("/stripe/events", data=body, headers=headers).status_code == 200
    with site.database.read() as db:
        assert problems.open_for(db, ["harbor"], real_time()) == []


def test_a_checkout_that_nobody_pays_is_closed(site):
    assert "problem: the trial checkout was not paid" in tried(site, payment=True)[-1]
    assert site.stripe.all("checkout.session", status="open") == []


def test_a_refund_that_fails_is_a_problem(site):
    site.stripe.refunds_begin = "failed"
    assert "problem: the refund failed" in tried(site, lambda: pay(site), payment=True)[-1]


@pytest.mark.parametrize("key", ["sk_live_standin", "rk_live_test_standin", ""])
def test_only_a_test_key_is_tried(site, key):
    [line] = tried(site, settings={"STRIPE_SECRET_KEY": key}, payment=True)
    assert "is not a test key" in line


@pytest.mark.parametrize(
    ("status", "code", "said"),
    [
        ("delivered", None, "ok: the text was delivered"),
        ("undelivered", 30034, "problem: the text was not delivered (Twilio error 30034"),
        ("sent", None, "unchecked: its delivery"),
    ],
)
def test_a_text_is_followed_to_the_phone(site, status, code, said):
    site.twilio.delivery["status"] = "queued"
    lines = tried(site, lambda: site.twilio.delivery.update(status=status, error_code=code), text_to="212 555 0177")
    assert said in lines[-1] and len(site.twilio.texts_to(MINE)) == 1


def test_twilios_refusal_is_named(site):
    site.twilio.script(MINE, Refuse(400, 21610))
    [line] = tried(site, text_to=MINE)
    assert line.startswith("problem") and "21610" in line


def test_no_text_goes_to_a_number_that_has_opted_out(site):
    stopped, erased = "+12125550178", "+12125550179"
    site.runtime.turn_at(site.runtime.tenants["harbor"], stopped, Text(id="SM1", body="STOP", handled="opt_out"))
    site.database.write(lambda db: blocks.add(db, "harbor", [erased], blocks.OPTED_OUT, real_time()))
    site.database.write(lambda db: blocks.hide(db, "harbor", erased))

    for number in ("(212) 555-0178", erased):
        assert "has opted out" in tried(site, text_to=number)[0]
    assert "opt-outs cannot be read" in tried(site, settings={"TEXTDESK_SECRET_KEY": "x" * 30}, text_to=erased)[0]
    assert not site.twilio.attempts


@pytest.mark.parametrize("typed", ["", "me", "555"])
def test_no_text_goes_to_what_is_not_a_number(site, typed):
    [line] = tried(site, text_to=typed)
    assert line.startswith("problem: no text was sent") and not site.twilio.attempts


def test_the_command_takes_both_options(site):
    done = command(site.variables | {"STRIPE_SECRET_KEY": "sk_live_standin"}, "--try-payment", "--try-text", MINE)
    assert done.returncode == 1 and "the text was delivered" in done.stdout and "is not a test key" in done.stdout
