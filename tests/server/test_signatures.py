import pytest

from tests.support.deployment import PUBLIC_URL, signature
from tests.support.twilio import TOKEN

MESSAGES = "/twilio/messages"
URL = PUBLIC_URL + MESSAGES


def signed(*arguments):
    return {"X-Twilio-Signature": signature(*arguments)}


def with_shared_key(algorithm):
    return {"X-Twilio-Webhooks-Signature-Settings": f"key=webhooks_sharedkey_1,algorithm={algorithm}"}


FORGERIES = {
    "unsigned": lambda url, form: {},
    "empty": lambda url, form: {"X-Twilio-Signature": ""},
    "not base64": lambda url, form: {"X-Twilio-Signature": "é" * 28},
    "another token": lambda url, form: signed(url, form, "another"),
    "another text": lambda url, form: signed(url, form | {"Body": "hello"}),
    "another host": lambda url, form: signed(url.replace("harbor", "other"), form),
    "another query": lambda url, form: signed(f"{url}?a=1", form),
    "the token for the shared key": lambda url, form: signed(url, form, TOKEN) | with_shared_key("HMAC_SHA1"),
    "an unknown algorithm": lambda url, form: signed(url, form, "the-shared-key") | with_shared_key("NONE"),
}


@pytest.mark.parametrize("path", [MESSAGES, "/twilio/status"])
@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forged_webhook_is_refused_and_changes_nothing(small, path, forgery):
    ana = small.client()
    form = ana.form("yoga tomorrow 6pm")
    if path != MESSAGES:
        ana.ask("hello")
        form |= {"From": ana.to, "To": ana.number, "MessageStatus": "failed", "ErrorCode": "21610"}
    heard = ana.everything_heard()

    assert small.server.post(path, form, FORGERIES[forgery](PUBLIC_URL + path, form)).status == 403

    assert len(ana.events("message.received")) == len(heard)
    assert not ana.events("consent.revoked")
    assert ana.everything_heard() == heard


@pytest.mark.parametrize("digest", ["sha1", "sha256"])
def test_a_shared_key_signs_in_place_of_the_token(small, digest):
    ana = small.client()
    form = ana.form("yoga tomorrow 6pm")
    headers = signed(URL, form, "the-shared-key", digest) | with_shared_key(f"HMAC_{digest.upper()}")
    assert small.server.post(MESSAGES, form, headers).status == 200
    assert "Reply Y" in ana.hear()


def test_the_query_and_unknown_fields_are_signed_too(small):
    ana = small.client()
    form = ana.form("yoga tomorrow 6pm", AddedLater="a&b=c", Empty="")
    assert small.server.post(f"{MESSAGES}?from=fall%20back", form).status == 200
    assert "Reply Y" in ana.hear()


def test_with_no_token_everything_is_refused(deploy):
    deployment = deploy(TWILIO_AUTH_TOKEN="", TWILIO_WEBHOOK_SECRET="the-shared-key")
    server, form = deployment.serve(), deployment.client().form("yoga tomorrow 6pm")
    shared = signed(URL, form, "the-shared-key") | with_shared_key("HMAC_SHA1")
    for headers in ({}, signed(URL, form, ""), signed(URL, form, "None"), signed(URL, form), shared):
        assert server.post(MESSAGES, form, headers).status == 403
    assert deployment.ledger() == []
    assert "TWILIO_AUTH_TOKEN is not set" in server.log


def test_behind_a_proxy_only_the_public_url_counts(deploy):
    public_url = "https://harbor.example:8443/desk"
    deployment = deploy(TEXTDESK_PUBLIC_URL=f"{public_url}/")
    server, ana = deployment.serve(), deployment.client()
    form = ana.form("yoga tomorrow 6pm")
    assert server.post(MESSAGES, form, signed(server.url + MESSAGES, form)).status == 403
    claimed = {"Host": "other.example", "X-Forwarded-Host": "other.example", "X-Forwarded-Proto": "https"}
    assert server.post(MESSAGES, form, signed(f"https://other.example{MESSAGES}", form) | claimed).status == 403

    ana.ask("yoga tomorrow 6pm")
    [link] = [word for word in ana.ask("Y").split() if word.startswith(f"{public_url}/b/")]
    assert b'href="/desk/static/' in server.request("GET", link.removeprefix(public_url)).data
    assert ana.messages[0].callback.startswith(f"{public_url}/twilio/status?job=")


def test_with_no_public_url_the_one_that_was_signed_is_used(deploy):
    deployment = deploy(TEXTDESK_PUBLIC_URL="")
    server, ana = deployment.serve(), deployment.client()
    ana.ask("yoga tomorrow 6pm")
    form, proxied = ana.form("Y"), {"Host": "texts.harbor.example", "X-Forwarded-Proto": "https"}
    assert server.post(MESSAGES, form, signed(URL, form) | proxied).status == 200
    assert f"{PUBLIC_URL}/b/" in ana.hear()
    for host in ("[", "a:b", "a:99999"):
        assert server.post(MESSAGES, form, signed(URL, form) | {"Host": host}).status in (400, 403)
