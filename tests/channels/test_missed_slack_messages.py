"""Messages that Slack has, but whose events never came."""

from datetime import timedelta

import pytest

from bot.channels.channel import Undelivered
from bot.channels.slack.missed_messages import fetch_missed_from
from bot.engine.texts import Text
from bot.features.records.erasure import erase
from bot.runtime.job_kinds import plan_periodic_jobs
from storage import contacts, problems
from tests.support.databases import on_each_database
from tests.support.in_process import InProcess


@pytest.fixture
def tenant(workspace, database):
    with InProcess(workspace(), database) as tenant:
        plan_periodic_jobs(tenant.stage.runtime)
        yield tenant


def contact_of(tenant, member):
    with tenant.database.read() as db:
        return contacts.find(db, tenant.stage.tenant.business.id, member.address)


def heard(tenant):
    return [entry["text"] for entry in tenant.events("message.received")]


def open_problems(tenant):
    with tenant.database.read() as db:
        return [each.description for each in problems.open_for(db, tenant.stage.runtime.tenants, tenant.stage.now)]


def fetch(tenant, member):
    fetch_missed_from(tenant.stage.runtime, tenant.stage.tenant, contact_of(tenant, member).id)


def test_they_are_fetched_once_and_a_stop_among_them_is_obeyed(tenant):
    ana, ben, newcomer = tenant.member(), tenant.member("Ben"), tenant.member("Cy")
    ana.ask("thanks")
    ben.ask("spin tomorrow")
    ana.write_unheard("please stop messaging me")
    late = ben.write_unheard("y")
    ben.write_unheard("", subtype="pinned_item")
    newcomer.write_unheard(f"yoga with {ben.mention}")
    tenant.play("wait 30 minutes")
    ben.send(late)

    assert sorted(heard(tenant)[2:]) == ["please stop messaging me", "y", "yoga with @Ben"]
    assert contact_of(tenant, ana).opted_out and contact_of(tenant, newcomer).name == "Cy"
    assert [sum("reached us late" in each.words for each in member.messages) for member in (ben, newcomer)] == [1, 1]
    assert tenant.events("booking.confirmed") == open_problems(tenant) == []


def test_a_recent_one_is_left_to_slacks_own_retry(tenant):
    ana = tenant.member()
    tenant.play("wait 10 minutes")
    event = ana.write_unheard("spin tomorrow")
    tenant.play("wait 6 minutes")
    ana.send(event)
    assert "Reply Y" in ana.hear().words


def test_one_in_a_thread_or_behind_many_others_is_found(tenant):
    ana, ben = tenant.member(), tenant.member("Ben")
    greeting = ana.ask("hello")
    tenant.play("wait 30 minutes")
    ana.write_unheard("stop", thread_ts=greeting.ts)
    ben.write_unheard("stop")
    for _ in range(150):
        ben.write_unheard("", subtype="pinned_item")
    tenant.play("wait 15 minutes")
    assert heard(tenant) == ["hello", "stop", "stop"]


def test_what_came_before_the_business_was_served_is_left(tenant):
    tenant.member().write_unheard("hello", ts=f"{tenant.stage.now.timestamp() - 60:.6f}")
    tenant.play("wait 30 minutes")
    assert heard(tenant) == []


def test_what_the_last_release_heard_is_not_taken_again(tenant):
    ana = tenant.member()
    event = ana.write_unheard("hello")
    tenant.stage.runtime.turn_at(
        tenant.stage.tenant, ana.address, Text(id=event["event_id"], body="hello", channel="slack")
    )
    tenant.play("wait 1 minute")
    ana.write_unheard("stop")
    tenant.play("wait 30 minutes")
    assert heard(tenant) == ["hello", "stop"]


@on_each_database
def test_nothing_that_an_erased_person_wrote_comes_back_until_they_write_again(tenant):
    ana = tenant.member()
    ana.ask("hello")
    tenant.play("wait 30 minutes")
    ana.write_unheard("my secret")
    erase(
        tenant.database,
        tenant.stage.tenant,
        contact_of(tenant, ana).id,
        by="a test",
        now=tenant.stage.now,
        compacting=False,
    )
    tenant.play("wait 30 minutes")
    assert (contact_of(tenant, ana), len(ana.messages)) == (None, 1)
    ana.write_unheard("me again")
    tenant.play("wait 30 minutes")
    assert heard(tenant) == ["hello", "me again"]


@pytest.mark.parametrize("can_list", [True, False])
def test_a_large_team_is_gone_round_within_the_rate_limit(tenant, can_list):
    members = [tenant.member() for _ in range(55)]
    if not can_list:
        tenant.slack.scopes.remove("im:read")
        for member in members:
            member.write("thanks")
    for member in members:
        member.write_unheard("stop")
    tenant.play("wait 20 minutes")
    assert (heard(tenant).count("stop"), tenant.slack.throttled) == (55, [])


@pytest.mark.parametrize("fault", [429, "hang up", {"error": "internal_error"}])
def test_a_failed_fetch_loses_nothing(tenant, fault):
    ana, ben = tenant.member(), tenant.member("Ben")
    ana.write_unheard("hello")
    ben.write_unheard("stop")
    tenant.slack.scripts["conversations.history", "D" + ben.id[1:]].extend([fault] * 12)
    tenant.play("wait 40 minutes")
    assert heard(tenant) == ["hello", "stop"]


def test_a_dm_that_can_never_be_read_holds_up_no_other(tenant):
    ana, ben = tenant.member(), tenant.member("Ben")
    ana.write_unheard("hello")
    ben.write_unheard("stop")
    tenant.slack.scripts["conversations.history", "D" + ana.id[1:]].extend([{"error": "access_denied"}] * 99)
    tenant.play("wait 15 minutes")
    assert heard(tenant) == ["stop"]


@on_each_database
@pytest.mark.parametrize("scope", ["im:read", "im:history"])
def test_staff_are_told_of_a_scope_to_add_and_a_known_members_stop_is_not_lost(tenant, scope):
    ana = tenant.member()
    ana.ask("hello")
    tenant.slack.scopes.remove(scope)
    ana.write_unheard("stop")
    tenant.play("wait 15 minutes")
    [told] = open_problems(tenant)
    assert scope in told and "textdesk slack-manifest" in told
    tenant.slack.scopes.add(scope)
    tenant.play("wait 15 minutes")
    assert (open_problems(tenant), heard(tenant)) == ([], ["hello", "stop"])


@pytest.mark.parametrize(("settings", "variables"), [("slack_team: T0OTHER\n", {}), ("", {"SLACK_SIGNING_SECRET": ""})])
def test_a_business_that_would_not_have_had_the_event_fetches_nothing(live, settings, variables):
    tenant = live(settings, **variables)
    plan_periodic_jobs(tenant.stage.runtime)
    tenant.member().write_unheard("stop")
    tenant.play("wait 30 minutes")
    assert heard(tenant) == []


class TestOneMember:
    @pytest.fixture
    def ana(self, tenant):
        ana = tenant.member()
        ana.ask("hello")
        return ana

    @on_each_database
    @pytest.mark.parametrize("is_looked_up", [True, False])
    def test_only_a_stop_is_taken_at_once(self, tenant, ana, is_looked_up):
        tenant.stage.now += timedelta(hours=0 if is_looked_up else 7)
        ana.write_unheard("spin tomorrow")
        stop = ana.write_unheard("stop")
        fetch(tenant, ana)
        assert contact_of(tenant, ana).opted_out
        ana.send(stop)
        assert heard(tenant) == ["hello", "stop"]

    def test_slack_is_not_asked_again_until_it_said(self, tenant, ana):
        ana.write_unheard("stop")
        tenant.slack.scripts["conversations.history", "D" + ana.id[1:]].append(429)
        for seconds in (7, 2):
            with pytest.raises(Undelivered) as raised:
                fetch(tenant, ana)
            assert (raised.value.trouble, raised.value.retry_after.seconds) == ("busy", seconds)
            tenant.play("wait 5 seconds")
        fetch(tenant, ana)
        assert contact_of(tenant, ana).opted_out

    def test_only_a_temporary_trouble_is_raised(self, tenant, ana, caplog):
        tenant.slack.scripts["conversations.history", "D" + ana.id[1:]].append("hang up")
        with pytest.raises(Undelivered) as raised:
            fetch(tenant, ana)
        assert raised.value.trouble == "busy"
        tenant.slack.scopes.remove("im:history")
        fetch(tenant, ana)
        assert "missing_scope" in caplog.text
