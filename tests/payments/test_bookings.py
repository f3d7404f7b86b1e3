"""Every way of taking a seat or giving it up, and what becomes of the money."""

import re
from datetime import timedelta

import pytest

from bot.features.booking import staff_bookings
from bot.features.booking.arranging import Wanted
from bot.features.records import do_not_contact, erasure
from bot.features.records.erasure import RecordsError
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from storage.prepared import Prepared
from tests.support.databases import on_each_database
from tests.support.shop import STUDIO

FRIDAY = "ana> yoga friday\nana> y"


def copied_without(flow, *lines):
    """A flow as an owner copied it before it knew of payments."""
    text = (SHIPPED_ROOT / "flows" / f"{flow}.yaml").read_text()
    assert all(line in text for line in lines)
    return {f"flows/{flow}.yaml": re.sub("|".join(map(re.escape, lines)), "", text)}


def booked(shop, script=FRIDAY, **form):
    shop.play(script)
    shop.pay("ana", **form)
    shop.play("wait 0\nana> skip")


def test_a_copied_booking_flow_cannot_book_unpaid_nor_spend_unstated(open_shop, stripe):
    files = copied_without("booking", "      {{ hold.summary }}\n")
    own_step = "      booked:\n        say: Bring a towel.\n"
    shop = open_shop({name: text.replace("      booked:\n", own_step) for name, text in files.items()})

    shop.play(f"{FRIDAY}\nana< Pay $10 here\nexpect ana no booking.confirmed")
    assert "No-show fee: $10" in shop.web.get(shop.pay_link("ana")).text
    shop.pay("ana", save_card="on")
    shop.play("wait 0\nana< Bring a towel. You're booked\nana> skip")

    shop.play("ana> spin friday\nana> y\nana< $9 deposit on your card ending 4242 ... Reply Y to go ahead")
    assert stripe.charges == [1000]
    shop.play("ana> y\nana< Bring a towel. You're booked: Spin")

    shop.play(
        "staff grant ana three\nana> yoga sunday\nana> y\nana< 1 credit (2 left)\nana> n\nexpect ana no pass.spent"
    )
    shop.play("ana> yoga sunday\nana> y\nana> y\nana< Bring a towel\nexpect ana pass.spent left=2")


def test_a_copied_cancellation_flow_takes_no_fee_unquoted(open_shop, stripe):
    shop = open_shop(copied_without("cancel_booking", "    do: quote_fee\n    run: cancellation_fee\n"))
    booked(shop, "ana> yoga today\nana> y")
    shop.play("ana> cancel my class\nana> y\nana< we keep $5 ... Still give it up?\nexpect ana no booking.cancelled")
    shop.play("ana> y\nana< it's cancelled ... Fee kept: $5")
    assert stripe.refunded == [500]


def test_terms_that_change_before_the_yes_are_stated_again(shop, stripe):
    booked(shop, save_card="on")
    shop.play("ana> spin friday\nana< $9 deposit")
    settings = shop.talk.folder / "business.yaml"
    settings.write_text(settings.read_text().replace("deposit: 50%", "pay: in advance"))
    shop.stage.republish(Workspace.read(shop.talk.folder))
    shop.play("ana> y\nana< $18 to pay now on your card")
    assert stripe.charges == [1000]


@pytest.mark.parametrize(
    ("asked", "answered", "refunded"),
    [("18:00", "18:00", 1000), ("17:59", "18:10", 1000), ("18:01", "18:01", 500)],
)
def test_the_fee_is_the_one_quoted_and_a_boundary_favours_the_client(shop, stripe, asked, answered, refunded):
    booked(shop)
    shop.play(f"now 2027-03-11 {asked}\nana> cancel my class\nnow 2027-03-11 {answered}\nana> y")
    assert stripe.refunded == [refunded]


def test_a_booking_keeps_the_policy_that_it_was_made_under(shop, stripe):
    booked(shop, "ana> yoga today\nana> y")
    settings = shop.talk.folder / "business.yaml"
    settings.write_text(settings.read_text().replace("24 hours: 25%", "24 hours: 100%"))
    shop.stage.republish(Workspace.read(shop.talk.folder))
    shop.play("ana> cancel my class\nana> y")
    assert stripe.refunded == [500]


def test_a_late_fee_is_not_escaped_by_moving_first(shop, stripe):
    booked(shop, "ana> yoga today\nana> y")
    shop.play("ana> move my class to sunday\nana< as does the late fee\nana> y\nana> move my class to monday\nana> y")
    shop.play("ana> cancel my class\nana< we keep $5\nana> y")
    assert stripe.refunded == [500]


def test_a_gift_does_not_lift_a_block_on_its_number(shop):
    do_not_contact.add(shop.runtime.database, shop.tenant.business, ["+12125550188"], by="Cora", now=shop.stage.now)
    shop.play("person leo is 212 555 0188\nana> gift\nana> 212 555 0188\nana> 1\nana> y")
    assert shop.contact("leo").tally["do_not_contact"]


def test_erasure_waits_for_the_refund_that_it_causes(shop, stripe):
    booked(shop, save_card="on")
    shop.play("ana> spin friday\nana> y\nana> skip")
    contact, link = shop.contact("ana").id, shop.pay_link("ana")
    with pytest.raises(RecordsError, match="refund is under way"):
        erasure.erase(shop.runtime.database, shop.tenant, contact, by="Cora", now=shop.stage.now)
    shop.stage.wait(timedelta(minutes=1))
    erasure.erase(shop.runtime.database, shop.tenant, contact, by="Cora", now=shop.stage.now)

    shop.post_events()
    assert sorted(stripe.refunded) == sorted(stripe.charges) == [900, 1000]
    assert shop.web.get(link).status_code == 404
    assert "Payment" in shop.client("staff").read("/console/payments/")


def test_leaving_a_class_that_the_business_moved_is_free(shop, stripe):
    booked(shop, "ana> yoga today\nana> y")
    shop.play(
        "staff move yoga 2027-03-10 18:00 to 2027-03-10 19:00\nana> ok\nana> cancel my class\nana< no fee\nana> y"
    )
    assert stripe.refunded == [1000]


@on_each_database
def test_those_who_leave_a_party_take_the_paid_seats_before_the_pass(open_shop, stripe, database):
    shop = open_shop(database=database)
    booked(shop, "staff grant ana monthly\nana> yoga friday for 3\nana< Included ... $20 deposit\nana> y")
    shop.play("ana> cancel 1 of my spots\nana> y\nana< $10 is on its way")
    shop.play("ana> can I bring a friend on friday\nana< $10 deposit\nana> n")
    shop.play("ana> cancel my class\nana> y\nana< $10 is on its way")
    assert stripe.refunded == [1000, 1000]


def test_part_of_a_party_moves_with_its_share(shop, stripe):
    booked(shop, "ana> yoga friday for Mia and Leo\nana> y")
    shop.play("ana> reschedule Mia to sunday\nana< carries over\nana> y\nana< Moved!")
    shop.play("staff cancel yoga 2027-03-14 18:00")
    assert (stripe.charges, stripe.refunded) == ([2000], [1000])


def test_a_move_to_another_service_settles_the_difference(shop, stripe):
    booked(shop)
    shop.play("ana> change my booking to pilates on friday\nana< carries over. $20 to pay now\nana> y")
    assert [row.service for row in shop.bookings("ana")] == ["yoga"]
    shop.pay("ana")
    shop.play("wait 0\nana> change my booking to spin on friday\nana> y\nana< Moved! ... $12 is")
    assert [row.service for row in shop.bookings("ana")] == ["spin"]


@pytest.mark.parametrize(("party", "refunded"), [(1, [1000]), (3, [])])
def test_a_party_that_changes_size_as_it_moves_pays_for_the_seats_that_it_ends_with(shop, stripe, party, refunded):
    booked(shop, "ana> yoga friday for 2\nana> y", save_card="on")
    shop.play(
        f"ana> move my class to sunday\nana> actually for {party}\nana> y\nexpect ana booking.moved seats={party}"
    )
    assert (sum(stripe.charges) - sum(stripe.refunded), stripe.refunded) == (party * 1000, refunded)


def test_a_free_booking_cannot_be_moved_into_a_paid_one(shop):
    shop.play("ana> meditation friday\nana> y\nana> change my booking to pilates on friday\nana> y\nana< Pay $30")


def test_a_seat_refunded_during_a_move_does_not_move_for_nothing(shop, stripe):
    booked(shop, "ana> yoga friday for 2\nana> y")
    shop.play("ana> move my class to sunday\nstaff cancel yoga 2027-03-12 18:00\nana> y\nana> y")
    assert (shop.bookings("ana"), stripe.refunded) == ([], [2000])


def test_a_credit_does_not_move_past_its_pass(shop):
    shop.play("staff grant ana three\nwait 20 days\nana> yoga friday\nana> y\nana> skip")
    shop.play("ana> move my class to april 12\nana< $10 deposit\nana> y")
    shop.pay("ana")
    shop.play("wait 0\nexpect ana pass.credited left=3")


def test_a_family_cannot_spend_the_last_credit_twice(open_shop, stripe, database):
    shop = open_shop(database=database)
    shop.play("person mia is 212 555 0177\nstaff grant ana three\nana> share my pass\nana> Mia\nana> 212 555 0177")
    shop.play("ana> yoga friday for 4\nana< 3 credits (0 left) ... $10 deposit\nana> y\nmia> yoga sunday\nmia> y")
    shop.pay("ana")
    assert (shop.bookings("ana"), stripe.refunded) == ([], [1000])
    shop.play("ana> balance\nana< 2 left")


def test_later_weeks_of_a_standing_booking_use_credits_as_was_said(open_shop):
    shop = open_shop(edit=("credits: 3", "credits: 4"))
    shop.play("staff grant ana three\nana> yoga every friday\nana< 3 credits (1 left), and later weeks\nana> y")
    shop.play("wait 3 days\nexpect ana pass.spent left=0\nwait 7 days")
    assert len(shop.bookings("ana")) == 4
    shop.play("ana> cancel my weekly yoga\nana> y\nana< 2 credits are back on your pass")


def test_a_booking_that_may_have_been_cancelled_by_an_opt_out_earns_no_no_show_fee(shop, stripe):
    booked(shop, "ana> yoga today\nana> y")
    shop.play("ana> CANCEL\nwait 9 hours\nstaff mark ana absent\nexpect ana no fee.kept")
    assert stripe.refunded == [1000]


def test_a_no_show_mark_taken_back_within_the_grace_time_keeps_nothing(shop):
    booked(shop, "ana> yoga today\nana> y")
    shop.play(
        "now 2027-03-10 18:05\nstaff mark ana absent\nstaff mark ana present\nwait 1 hour\nexpect ana no fee.kept"
    )


def test_staff_who_book_the_held_seat_close_its_checkout(shop, stripe):
    shop.play(FRIDAY)
    url, start = shop.open_checkout("ana"), shop.class_at("2027-03-12 18:00").start
    staff_bookings.book(
        shop.runtime, shop.tenant, shop.contact("ana").id, Wanted(service="yoga", start=start), by="Sam"
    )
    shop.play("wait 0")
    assert (len(shop.bookings("ana")), stripe.pay(url)) == (1, False)


@pytest.mark.parametrize(
    ("rule", "script"),
    [
        ("{clients: new, deposit: 7}", "ana> yoga today\nana< $7 deposit"),
        ("{clients: returning, deposit: 7}", "ana> yoga today\nana< $10 deposit"),
        (
            "{hours: {weekends: 06:00-21:00}, pay: in advance}",
            "ana> yoga sunday\nana< $20 to\nana> yoga friday\nana< $10 d",
        ),
        (
            "{starts_within: 1 day, pay: at the door}",
            "ana> yoga today\nana< $20. Reply Y\nana> yoga friday\nana< $10 d",
        ),
        ("{starts_within: 1 day, hold: 3 minutes}", "ana> yoga today\nana< $10 deposit ... Held until 9:33"),
        ("{clients: new, deposit: 33.3%}", "ana> spin today\nana< $5.99 deposit. $12.01 at the door"),
        ("{clients: new, deposit: 500}", "ana> spin today\nana< $18 to pay now"),
    ],
)
def test_the_first_rule_that_fits_decides(open_shop, rule, script):
    open_shop(edit=("payment:\n", f"payment:\n  - {rule}\n")).play(script)


def test_a_business_paid_at_the_door_never_reads_the_tables_of_money(talk, monkeypatch):
    chat, run, statements = talk(), Prepared._execute, []

    def noting(self, db, each):
        compiled, cursor = run(self, db, each)
        statements.append(compiled.sql)
        return compiled, cursor

    monkeypatch.setattr(Prepared, "_execute", noting)
    chat.play("ana> yoga tomorrow 6pm\nana> y\nana> move it to friday\nana> y\nana> cancel my class\nana> y")
    chat.play("expect ana booking.moved\nexpect ana booking.cancelled\nana> balance\nana< didn't catch")
    assert statements and not [sql for sql in statements if re.search(r"\b(passes|covers|cards|payments)\b", sql)]
    assert "payments" in Workspace.read(STUDIO).business.extras_in_force


def test_how_to_pay_depends_on_the_client_and_an_owners_own_answer_comes_first(open_shop):
    rules = "- {clients: new, deposit: 5}\n\nanswers:\n  cash: {keywords: [cash], say: Cash is fine.}"
    shop = open_shop(edit=("- deposit: 50%", rules))
    shop.play("ana> how do I pay for yoga\nana< $5 ahead\nana> can I pay cash?\nana< Cash is fine\nana< nothing")
    shop.play("staff for ana book yoga 2027-03-10 18:00\nwait 1 day\nana> how do I pay for yoga\nana< at the door, not")
