"""Queries that no other test runs on PostgreSQL."""

from datetime import timedelta

from storage import blocks, bookings, contacts, copying, groups, jobs, notices, passes, secret_key
from tests.support.databases import on_each_database

pytestmark = on_each_database

DAY = timedelta(days=1)


def test_a_clients_history(talk, database):
    chat = talk("passes: {ten: {name: Ten classes, credits: 10, price: 160}}\n")
    chat.play("ana> yoga tomorrow 6pm\nana> y\nstaff grant ana ten")
    ana, now = chat.stage.contact_of("ana"), chat.stage.now
    with database.read() as db:
        [booking] = bookings.confirmed_for(db, ana, now, now + 2 * DAY)
        assert bookings.has_been(db, ana, now + 2 * DAY, besides=[])
        assert not bookings.has_been(db, ana, now + 2 * DAY, besides=[booking.id])
        assert not bookings.has_been(db, ana, now, besides=[])
        assert [passes.ever_had(db, ana, kind) for kind in ("ten", "twenty")] == [True, False]
        assert list(contacts.by_id(db, [ana, "nobody"])) == [ana]


def test_a_removal_takes_only_what_it_names(talk, database):
    chat = talk()
    chat.play("ana> hi")
    ana, business, now = chat.stage.contact_of("ana"), chat.stage.tenant.business.id, chat.stage.now

    def remove_one_of_each(db):
        groups.set_for(db, business, ana, ["early", "late"])
        groups.remove(db, business, "late", ana)
        for id in ("kept", "gone"):
            notices.add(db, notices.Notice(id, business, ana, id, None, now, now, "class.moved", "It was moved"))
        notices.remove(db, ["kept", "gone"], "gone")
        return groups.of_contact(db, ana), [bool(notices.take(db, ana, subject)) for subject in ("kept", "gone")]

    assert database.write(remove_one_of_each) == (["early"], [True, False])


def test_a_contact_is_found_by_their_hidden_address(talk, database):
    chat = talk()
    chat.play("ana> hi\nben> hi")
    business, address = chat.stage.tenant.business.id, chat.stage.address_of("ana")

    def hide(db):
        blocks.add(db, business, [address], blocks.LISTED, chat.stage.now)
        blocks.hide(db, business, address)
        return blocks.hidden_contacts(db, business, secret_key.last_held(db))

    assert database.write(hide) == [chat.stage.contact_of("ana")]


def test_a_worker_is_a_sign_of_use_until_it_goes(talk, database):
    chat = talk()
    chat.play("ana> hi")
    now = chat.stage.now
    database.write(lambda db: jobs.report_alive(db, "a worker", [], now + DAY))
    assert database.write(copying.last_sign_of_use) == now + DAY
    database.write(lambda db: jobs.report_gone(db, "a worker"))
    assert database.write(copying.last_sign_of_use) == now
