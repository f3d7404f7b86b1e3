from datetime import date

import pytest

from bot.features.field.setting_warnings import field_service_warnings
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace

KIM = "people: {Kim: (212) 555-0111}\n"
PARTY = "invitations: {party: {say: Come, service: %s, waves: [{group: %s}]}}"
EVERYONE = "everyone, at: 2027-03-15 10:00"


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("people: {Kim: ring her}", "is not an address"),
        ("people: {Kim: 212 555 0111, Lee: +12125550111}", "is also Kim's"),
        (KIM + "roles: {manager: Kym}", "Did you mean 'Kim'"),
        (KIM + "roles: {manager: {held_by: Kim, escalate_to: boss}}", "'boss' is not listed under 'roles:'"),
        ("groups: {regulars: {within: 30 days}}", "say how many bookings"),
        ("queues: {door: {name: Door, keywords: stop}}", "already means opting out"),
        ("queues: {door: {name: Door, keywords: Yoga}}", "already means a service"),
        ("documents: {waiver: {name: Waiver, kind: agreement}}", "Add 'terms:'"),
        ("documents: {card: {name: Card, kind: photo}}", "say who looks at the photo"),
        ("documents: {card: {name: Card, kind: photo, checked_by: vet.example/check}}", "give the endpoint's name"),
        (PARTY % ("yoga", "vips, at: 2027-03-15 10:00"), "'vips' is not listed under 'groups:'"),
        (PARTY % ("yoga", "everyone, at: 2027-03-15"), "give a date and a time"),
        (PARTY % ("yoga", EVERYONE + ", seats: 3"), "seats are counted in one class"),
        (PARTY % ("yoga, when: 2027-03-14 18:00", EVERYONE), "after the class has begun"),
        (PARTY % ("massage, when: 2027-03-20 18:00", EVERYONE), "has no class"),
    ],
)
def test_a_mistake_is_refused_with_its_fix(workspace, settings, complaint):
    with pytest.raises(WorkspaceError, match=complaint):
        Workspace.read(workspace(settings + "\n"))


@pytest.mark.parametrize(
    ("extras", "when", "places"),
    [("[invite_waves]", "18:00", []), ("[]", "18:00", ["invitations"]), ("[invite_waves]", "17:00", ["when"])],
)
def test_an_invitation_that_would_reach_nobody_is_a_warning(workspace, extras, when, places):
    read = Workspace.read(workspace(f"extras: {extras}\n" + PARTY % (f"yoga, when: 2027-03-20 {when}", EVERYONE)))
    found = field_service_warnings(read.business, read.timetable, read.dialogue, date(2027, 3, 10))
    assert [where[-1] for where, _ in found] == places


@pytest.mark.parametrize(
    "written", ["2027-03-15 14:00", "2027-03-15T14:00", "15 March 2027 at 2pm", "2027-03-15 2:00 PM"]
)
def test_a_waves_time_is_read_as_people_write_it(workspace, written):
    business = Workspace.read(workspace(PARTY % ("yoga", f'everyone, at: "{written}"'))).business
    assert business.invitations["party"].waves[0].at.isoformat() == "2027-03-15T14:00:00"


@pytest.mark.parametrize(
    ("extra", "setting"),
    [
        ("standby_queue", "queues"),
        ("document_request", "documents"),
        ("invite_waves", "invitations"),
        ("approval", "people"),
    ],
)
def test_an_extra_with_nothing_to_work_on_is_a_warning(workspace, extra, setting):
    read = Workspace.read(workspace(f"extras: [{extra}]\n"))
    [(_, warning)] = field_service_warnings(read.business, read.timetable, read.dialogue, date(2027, 3, 10))
    assert f"Add '{setting}:'" in warning
