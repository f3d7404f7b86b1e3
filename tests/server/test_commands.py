import json
from datetime import datetime


def succeeded(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def staff(deployment, *arguments):
    return succeeded(deployment.command("staff", *arguments, "--business", deployment.id))


def test_export_and_verify_read_the_served_database(either):
    ana = either.client()
    ana.ask("yoga tomorrow 6pm")
    ana.ask("Y")
    ana.everything_heard()

    masked = succeeded(either.command("export", "--contact", ana.number))
    events = [json.loads(line)["event"] for line in masked.splitlines()]
    assert (events.count("message.received"), events.count("message.sent")) == (2, 2)
    assert "booking.confirmed" in events
    assert ana.number not in masked
    assert ana.number in succeeded(either.command("export", "--unmasked"))
    assert "adds up" in succeeded(either.command("verify"))


def test_staff_hand_a_thread_back_and_record_an_opt_out(either):
    ana = either.client()
    ana.ask("talk to a person")
    ana.text("where can I park?")
    assert len(ana.everything_heard()) == 1

    staff(either, "hand-back", ana.number)
    assert "Park in the yard" in ana.ask("where can I park?")

    staff(either, "opt-out", ana.number)
    ana.text("where can I park?")
    assert len(ana.everything_heard()) == 2


def test_the_server_tells_clients_what_staff_did_to_their_class(own):
    own.serve()
    ana = own.client()
    for body in ("spin tomorrow 12pm", "Y", "Ana"):
        ana.ask(body)
    day = datetime.fromisoformat(ana.events("booking.confirmed")[0]["start"]).date()

    assert "Bookings in that class: 1" in staff(own, "substitute", "spin", f"{day} 12:00", "Zed")
    assert "Zed" in ana.hear()
    staff(own, "move", "spin", f"{day} 12:00", f"{day} 13:30")
    assert "1:30" in ana.hear()
    staff(own, "cancel", "spin", f"{day} 13:30")
    assert "cancel Spin" in ana.hear()


def test_a_doubtful_move_says_once_that_nothing_was_changed(own):
    own.serve()
    ana = own.client()
    for body in ("spin tomorrow 12pm", "Y", "Ana"):
        ana.ask(body)
    day = datetime.fromisoformat(ana.events("booking.confirmed")[0]["start"]).date()

    staff(own, "substitute", "spin", f"{day} 12:00", "Ines")  # She has yoga at 18:00.
    refused = own.command("staff", "move", "spin", f"{day} 12:00", f"{day} 18:00", "--business", own.id)
    assert "add --anyway" in refused.stderr
    assert refused.stderr.count("Nothing was changed") == 1
