import pytest

from bot.channels.connections import basic_auth
from bot.channels.media import LARGEST_PHOTO
from storage import photos
from tests.support.api import refusal
from tests.support.receiver import Answer, Receiver

PNG = b"\x89PNG\r\n\x1a\n" + b"pixels"
MEDIA = "/2010-04-01/Accounts/AC1/Messages/MM1/Media/ME1"


@pytest.fixture
def elsewhere():
    with Receiver() as server:
        yield server


def connect(api, provider, **more):
    api.with_settings(TWILIO_ACCOUNT_SID="AC1", TWILIO_AUTH_TOKEN="token", TWILIO_API_URL=provider.url, **more)


def redirect(url):
    return Answer(307, headers={"Location": url})


def test_a_photo_is_kept_and_shown_only_to_staff_and_keys(api_on_each_database, receiver, elsewhere):
    api = api_on_each_database
    connect(api, receiver)
    stored_at = elsewhere.script("/signed", Answer(body=PNG, headers={"Content-Type": "text/html"}))
    api.stage.text("ana", "", [receiver.script(MEDIA, redirect(stored_at))])
    assert receiver.received[0].headers["authorization"] == basic_auth("AC1", "token")
    assert "authorization" not in elsewhere.received[0].headers
    [stored] = api.events("photo.stored")
    path, staff = f"/photos/{stored['photo']}", api.client("staff")
    for shown in (api.get(path), staff.get(f"/console{path}")):
        assert (shown.data, shown.content_type, shown.headers["Cache-Control"]) == (PNG, "image/png", "no-store")
    assert len(api.events("transcript.viewed")) == 2
    assert f'src="/console{path}"' in staff.get(f"/console/thread/{api.contact('ana').id}", follow_redirects=True).text
    assert api.app.test_client().get(f"/console{path}").status_code != 200
    assert refusal(api.get(path, api.key("messages:read"))) == (403, "Authorization")
    with api.runtime.database.read() as db:
        assert photos.get(db, "another business", stored["photo"]) is None


def test_only_the_provider_is_asked_and_only_its_redirect_followed(api, receiver, elsewhere):
    connect(api, receiver)
    elsewhere.usual = Answer(body=PNG)
    for url in (elsewhere.url + MEDIA, f"{receiver.url}@{elsewhere.url.removeprefix('http://')}/"):
        api.stage.text("ana", "", [url])
    assert not elsewhere.received
    onward = elsewhere.script("/first", redirect(f"{elsewhere.url}/second"))
    api.stage.text("ana", "", [receiver.script(MEDIA, redirect(onward))])
    assert [each.path for each in elsewhere.received] == ["/first"]
    assert (len(api.events("photo.missed")), api.events("photo.stored")) == (3, [])


def test_what_is_no_photo_or_too_large_is_not_kept_and_staff_are_told(api, receiver, tmp_path):
    connect(api, receiver)
    (on_disk := tmp_path / "photo.png").write_bytes(PNG)
    for answer, cause in [
        (Answer(body=b"<svg onload='x'/>", headers={"Content-Type": "image/png"}), "not a JPEG"),
        (Answer(body=PNG + bytes(LARGEST_PHOTO)), "10 MB"),
        (Answer(body=PNG + bytes(LARGEST_PHOTO), headers={"Content-Length": None}), "10 MB"),
        (redirect(f"file://{on_disk}"), "https"),
        (Answer(401), "HTTP 401"),
    ]:
        api.stage.text("ana", "", [receiver.script(MEDIA, answer)])
        assert cause in api.events("staff.told")[-1]["reason"]
    assert not api.events("photo.stored")


def test_a_slow_photo_is_tried_again_and_an_endpoint_waits_for_its_link(api, receiver, elsewhere):
    connect(api, receiver, TEXTDESK_ENDPOINT_FRONT_DOOR_URL=elsewhere.url)
    elsewhere.usual = Answer(body={"outcome": "no", "text": "blurry"})
    cut_short = Answer(body=PNG[:-2], headers={"Content-Length": str(len(PNG))})
    api.play("ana> member")
    api.stage.text("ana", "", [receiver.script(MEDIA, Answer(404), cut_short, Answer(body=PNG))])
    api.play("wait 20 seconds\nana< Send a photo\nana< Sorry: blurry")
    link = elsewhere.received[0].json["values"]["card"]
    assert api.get(link.removeprefix("https://textdesk.example/api/v1")).data == PNG


def test_a_slack_file_is_fetched_with_the_bots_token(api, receiver):
    api.with_settings(SLACK_BOT_TOKEN="xoxb-1", SLACK_API_URL=f"{receiver.url}/api/")
    api.play("slack ana")
    api.stage.text("ana", "", [receiver.script("/files-pri/T1-F1/card.png", Answer(body=PNG))])
    assert receiver.received[0].headers["authorization"] == "Bearer xoxb-1"
    assert api.events("photo.stored")


def test_a_pdf_is_kept_and_is_only_ever_a_download(api, receiver):
    connect(api, receiver)
    api.stage.text("ana", "", [receiver.script(MEDIA, Answer(body=b"%PDF-1.7 signed"))])
    path, staff = f"/photos/{api.events('photo.stored')[0]['photo']}", api.client("staff")
    for shown in (api.get(path), staff.get(f"/console{path}")):
        assert (shown.data, shown.content_type) == (b"%PDF-1.7 signed", "application/pdf")
        assert shown.headers["Content-Disposition"].startswith("attachment")
    transaction = staff.get(f"/console/thread/{api.contact('ana').id}", follow_redirects=True).text
    assert f'href="/console{path}">Download the PDF' in transaction
