"""Messages that Slack has, but whose events never came."""

from datetime import timedelta

import pytest

from bot.channels.channel import Undelivered
from bot.engine.texts import Text
from bot.jobs.calls import plan_chores
from bot.jobs.outside.missed_slack_messages import fetch_missed_from
from bot.records.erasure import erase
from storage import contacts, problems
from tests.support.in_process import InProcess


@pytest.fixture
def desk(workspace, database):
    with InProcess(workspace(), database) as desk:
        plan_chores(desk.stage.office)
        yield desk


def contact_of(desk, member):
    with desk.database.read() as db:
        return contacts.find(db, desk.stage.desk.business.id, member.address)


def heard(desk):
    return [entry["text"] for entry in desk.events("message.received")]


def open_problems(desk):
    with desk.database.read() as db:
        return [each.description for each in problems.open_for(db, desk.stage.office.desks, desk.stage.now)]


def fetch(desk, member):
    fetch_missed_from(desk.stage.office, desk.stage.desk, contact_of(desk, member).id)


def test_they_are_fetched_once_and_a_stop_among_them_is_obeyed(desk):
    ana, ben, newcomer = desk.member(), desk.member("Ben"), desk.member("Cy")
    ana.ask("thanks")
    ben.ask("spin tomorrow")
    ana.write_unheard("please stop messaging me")
    late = ben.write_unheard("y")
    ben.write_unheard("", subtype="pinned_item")
    newcomer.write_unheard(f"yoga with {ben.mention}")
    desk.play("wait 30 minutes")
    ben.send(late)

    assert sorted(heard(desk)[2:]) == ["please stop messaging me", "y", "yoga with @Ben"]
    assert contact_of(desk, ana).opted_out and contact_of(desk, newcomer).name == "Cy"
    assert [sum("reached us late" in each.words for each in member.messages) for member in (ben, newcomer)] == [1, 1]
    assert desk.events("booking.confirmed") == open_problems(desk) == []


def test_a_recent_one_is_left_to_slacks_own_retry(desk):
    ana = desk.member()
    desk.play("wait 10 minutes")
    event = ana.write_unheard("spin tomorrow")
    desk.play("wait 6 minutes")
    ana.send(event)
    assert "Reply Y" in ana.hear().words


def test_one_in_a_thread_or_behind_many_others_is_found(desk):
    ana, ben = desk.member(), desk.member("Ben")
    greeting = ana.ask("hello")
    desk.play("wait 30 minutes")
    ana.write_unheard("stop", thread_ts=greeting.ts)
    ben.write_unheard("stop")
    for _ in range(150):
        ben.write_unheard("", subtype="pinned_item")
    desk.play("wait 15 minutes")
    assert heard(desk) == ["hello", "stop", "stop"]


def test_what_came_before_the_business_was_served_is_left(desk):
    desk.member().write_unheard("hello", ts=f"{desk.stage.now.timestamp() - 60:.6f}")
    desk.play("wait 30 minutes")
    assert heard(desk) == []


def test_what_the_last_release_heard_is_not_taken_again(desk):
    ana = desk.member()
    event = ana.write_unheard("hello")
    desk.stage.office.turn_at(desk.stage.desk, ana.address, Text(id=event["event_id"], body="hello", channel="slack"))
    desk.play("wait 1 minute")
    ana.write_unheard("stop")
    desk.play("wait 30 minutes")
    assert heard(desk) == ["hello", "stop"]


def test_nothing_that_an_erased_person_wrote_comes_back_until_they_write_again(desk):
    ana = desk.member()
    ana.ask("hello")
    desk.play("wait 30 minutes")
    ana.write_unheard("my secret")
    erase(desk.database, desk.stage.desk, contact_of(desk, ana).id, by="a test", now=desk.stage.now, compacting=False)
    desk.play("wait 30 minutes")
    assert (contact_of(desk, ana), len(ana.messages)) == (None, 1)
    ana.write_unheard("me again")
    desk.play("wait 30 minutes")
    assert heard(desk) == ["hello", "me again"]


@pytest.mark.parametrize("can_list", [True, False])
def test_a_large_team_is_gone_round_within_the_rate_limit(desk, can_list):
    members = [desk.member() for _ in range(55)]
    if not can_list:
        desk.slack.scopes.remove("im:read")
        for member in members:
            member.write("thanks")
    for member in members:
        member.write_unheard("stop")
    desk.play("wait 20 minutes")
    assert (heard(desk).count("stop"), desk.slack.throttled) == (55, [])


@pytest.mark.parametrize("fault", [429, "hang up", {"error": "internal_error"}])
def test_a_failed_fetch_loses_nothing(desk, fault):
    ana, ben = desk.member(), desk.member("Ben")
    ana.write_unheard("hello")
    ben.write_unheard("stop")
    desk.slack.scripts["conversations.history", "D" + ben.id[1:]].extend([fault] * 12)
    desk.play("wait 40 minutes")
    assert heard(desk) == ["hello", "stop"]


def test_a_dm_that_can_never_be_read_holds_up_no_other(desk):
    ana, ben = desk.member(), desk.member("Ben")
    ana.write_unheard("hello")
    ben.write_unheard("stop")
    desk.slack.scripts["conversations.history", "D" + ana.id[1:]].extend([{"error": "access_denied"}] * 99)
    desk.play("wait 15 minutes")
    assert heard(desk) == ["stop"]


@pytest.mark.parametrize("scope", ["im:read", "im:history"])
def test_staff_are_told_of_a_scope_to_add_and_a_known_members_stop_is_not_lost(desk, scope):
    ana = desk.member()
    ana.ask("hello")
    desk.slack.scopes.remove(scope)
    ana.write_unheard("stop")
    desk.play("wait 15 minutes")
    [told] = open_problems(desk)
    assert scope in told and "textdesk slack-manifest" in told
    desk.slack.scopes.add(scope)
    desk.play("wait 15 minutes")
    assert (open_problems(desk), heard(desk)) == ([], ["hello", "stop"])


@pytest.mark.parametrize(("settings", "variables"), [("slack_team: T0OTHER\n", {}), ("", {"SLACK_SIGNING_SECRET": ""})])
def test_a_business_that_would_not_have_had_the_event_fetches_nothing(live, settings, variables):
    desk = live(settings, **variables)
    plan_chores(desk.stage.office)
    desk.member().write_unheard("stop")
    desk.play("wait 30 minutes")
    assert heard(desk) == []


class TestOneMember:
    @pytest.fixture
    def ana(self, desk):
        ana = desk.member()
        ana.ask("hello")
        return ana

    @pytest.mark.parametrize("is_looked_up", [True, False])
    def test_only_a_stop_is_taken_at_once(self, desk, ana, is_looked_up):
        desk.stage.now += timedelta(hours=0 if is_looked_up else 7)
        ana.write_unheard("spin tomorrow")
        stop = ana.write_unheard("stop")
        fetch(desk, ana)
        assert contact_of(desk, ana).opted_out
        ana.send(stop)
        assert heard(desk) == ["hello", "stop"]

    def test_slack_is_not_asked_again_until_it_said(self, desk, ana):
        ana.write_unheard("stop")
        desk.slack.scripts["conversations.history", "D" + ana.id[1:]].append(429)
        for seconds in (7, 2):
            with pytest.raises(Undelivered) as raised:
                fetch(desk, ana)
            assert (raised.value.trouble, raised.value.retry_after.seconds) == ("busy", seconds)
            desk.play("wait 5 seconds")
        fetch(desk, ana)
        assert contact_of(desk, ana).opted_out

    def test_only_a_temporary_trouble_is_raised(self, desk, ana, caplog):
        desk.slack.scripts["conversations.history", "D" + ana.id[1:]].append("hang up")
        with pytest.raises(Undelivered) as raised:
            fetch(desk, ana)
        assert raised.value.trouble == "busy"
        desk.slack.scopes.remove("im:history")
        fetch(desk, ana)
        assert "missing_scope" in caplog.text
