"""What an owner and an operator write, and the commands."""

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.environment import Environment, SettingError
from bot.runtime.runtime import real_time
from bot.runtime.startup import open_runtime
from bot.workspace.business_file import read_business
from bot.workspace.drafts import review
from bot.workspace.faults import WorkspaceError
from bot.workspace.workspace import Workspace
from nlu import Context
from tests.support.shop import STUDIO
from tests.support.talking import A_WEDNESDAY, parse_local
from tests.support.workspaces import BUSINESS

PASS = "passes:\n  ten: {name: Ten, credits: 10, %s}"


@pytest.mark.parametrize("written", ["25% deposit", "Deposit of 25 %", "{deposit: 25%}", "[{pay: $5 deposit}]"])
def test_a_deposit_can_be_written_in_several_ways(written):
    assert read_business(f"{BUSINESS}payment: {written}\n").needs_stripe


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("payment: upfront", "Write 'at the door', 'in advance', '25% deposit' or '10 deposit'"),
        ("payment: 150% deposit", "more than the whole price"),
        ("payment: €5 deposit", "is not in USD"),
        ("payment: 0.25 deposit", "cannot be charged less than 0.50 USD"),
        ("payment: {deposti: 5}", "Did you mean 'deposit'?"),
        ("payment: {clients: new}", "asks for nothing"),
        ("payment: [in advance, {clients: new, deposit: 5}]", "never reached"),
        ("cancellation: {fees: {24 hours: 50%}}", "a fee is kept from what was paid ahead"),
        ("payment: in advance\ncancellation: {fees: {soon: 50%}}", "'soon' is not a length of time"),
        (PASS % "services: yogga", "Did you mean 'yoga'?"),
        (PASS % "lasts: 3 months", "Give it in days"),
        (PASS % "pause: 2 weeks", "never expires"),
        ("passes:\n  all: {name: All, credits: unlimited}", "a membership must end"),
    ],
)
def test_a_mistake_is_named_at_its_line(written, fault):
    with pytest.raises(WorkspaceError) as refused:
        read_business(f"{BUSINESS}{written}\n")
    [found] = refused.value.faults
    assert fault in found.message and found.line == f"{BUSINESS}{written}".count("\n") + 1


@pytest.mark.parametrize("currency", ["UGX", "KWD"])
def test_a_currency_that_stripe_counts_otherwise_is_refused(currency):
    with pytest.raises(WorkspaceError, match=f"payments in {currency} cannot be taken"):
        read_business(BUSINESS.replace("USD", currency).replace("18.50", "18") + "payment: in advance\n")


def test_an_amount_under_the_currencys_least_charge_loads_with_a_warning():
    settings = BUSINESS.replace("USD", "MXN") + "payment: 5 deposit\n" + PASS % "price: 9"
    found = review({"business.yaml": settings}, real_time())
    assert [each.message for each in found.warnings if "card" in each.message] == [
        "a card cannot be charged less than 10.00 MXN, so a smaller total is left for the door",
        "a card cannot be charged less than 10.00 MXN, so nobody can buy this by text",
    ]


@pytest.mark.parametrize(("settings", "opens"), [("payment: in advance", 0), (PASS % "price: 9", 0), (PASS % "", 1)])
def test_a_server_refuses_a_rule_that_it_cannot_honour(workspace, tmp_path, settings, opens):
    environment = Environment({"TEXTDESK_DATABASE_URL": f"sqlite:///{tmp_path}/t.db", "TEXTDESK_SECRET_KEY": "k" * 40})
    if opens:
        open_runtime([workspace(settings)], environment).database.close()
    else:
        with pytest.raises(SettingError, match="Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET"):
            open_runtime([workspace(settings)], environment)


@pytest.fixture
def run(workspace, tmp_path, monkeypatch):
    monkeypatch.setenv("TEXTDESK_DATABASE_URL", f"sqlite:///{tmp_path}/t.db")
    monkeypatch.setenv("TEXTDESK_SECRET_KEY", "k" * 40)
    kinds = PASS % "lasts: 90 days" + "\n  month: {name: Monthly, credits: unlimited, lasts: 30 days}"
    open_runtime([workspace(kinds)], Environment()).database.close()
    return lambda *words: CliRunner().invoke(app, ["passes", *map(str, words)], catch_exceptions=False).output


def test_passes_are_granted_and_listed(run):
    assert "Did you mean 'ten'?" in run("grant", "212 555 0142", "tne")
    run("grant", "(212) 555-0142", "ten")
    assert run("list", "+12125550142").startswith("Ten: 10 left, until")
    assert "no such fee" in run("waive", "2125550142", "ABC123")


def test_passes_are_imported_once_and_only_from_a_sound_file(run, tmp_path):
    file, header = tmp_path / "passes.csv", "Mobile;Package;Visits left;Expiry date\n"
    rows = "2125550142;Ten;4;2099-05-01\n" * 2 + "2125550143;monthly;;2099-05-01\n2125550144;Ten;3;2001-01-01\n"
    file.write_text(header + rows + "2125550145;Twelve;1;2099-05-01\n2125550145;Ten;;2099-05-01\n")
    refusal = run("import", file)
    assert "cell B6: there is no pass 'Twelve'" in refusal and "cell C7: this row has no credits" in refusal

    file.write_text(header + rows)
    assert "Passes added: 3" in run("import", file, "--dry-run") and "no pass" in run("list", "2125550142")
    assert "Passes added: 3" in run("import", file)
    assert "Passes already imported: 3" in run("import", file)
    assert run("list", "2125550142") == "Ten: 4 left, until 2099-05-01\n" * 2


@pytest.fixture(scope="module")
def intent_of():
    understander, now = Workspace.read(STUDIO).understander, parse_local(A_WEDNESDAY)
    return lambda language, text: understander.understand(text, Context(now=now, language=language)).intent


INVITED = ("usual", "same_again", "balance", "buy_pass", "forget_card", "pay_link", "resume_pass", "unshare_pass")


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "Usual pls|same as last week|BALANCE|BUY PASS|FORGET CARD|LINK|RESUME|UNSHARE"),
        (
            "es",
            "lo de siempre|igual que la semana pasada|SALDO|COMPRAR BONO|OLVIDAR TARJETA|ENLACE|REANUDAR|DESVINCULAR",
        ),
        (
            "fr",
            "comme d'habitude|comme la semaine dernière|SOLDE|ACHETER FORFAIT|OUBLIER CARTE|LIEN|REPRENDRE|DISSOCIER",
        ),
        ("pt", "o de sempre|igual a semana passada|SALDO|COMPRAR PACOTE|ESQUECER CARTÃO|LINK|RETOMAR|DESVINCULAR"),
        ("de", "wie immer|wie letzte Woche|GUTHABEN|PASS KAUFEN|KARTE LÖSCHEN|LINK|FORTSETZEN|TRENNEN"),
    ],
)
def test_the_words_that_clients_are_invited_to_text_are_understood(intent_of, language, texts):
    assert tuple(intent_of(language, text) for text in texts.split("|")) == INVITED


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("cancel my usual", "cancel"),
        ("can't make my usual class tomorrow", "cancel"),
        ("running late as usual", "running_late"),
        ("move my usual to friday", "reschedule"),
        ("book yoga friday with my pass", "book"),
        ("can I book yoga, I'll pay at the door", "book"),
        ("what are your hours, the usual?", "hours"),
        ("how much is yoga", "price"),
        ("do you have class packs?", "buy_pass"),
        ("I forgot my card", None),
        ("is there a cancellation fee?", "refund_policy"),
        ("will I get my money back", "refund_policy"),
        ("cancel my class, is there a cancellation fee?", "cancel"),
        ("I already paid, cancel my class", "cancel"),
        ("book yoga friday, can I pay cash?", "book"),
    ],
)
def test_the_new_words_take_no_other_request(intent_of, text, intent):
    assert intent_of("en", text) == intent
