"""What an owner wrote or copied under version 0.1.0 goes on working."""

from pathlib import Path

RELEASED = Path(__file__).parent / "released"


def test_a_copy_of_the_booking_flow_still_books(talk):
    talk(files={"flows/booking.yaml": (RELEASED / "booking.yaml").read_text()}).play("""
        ana> Hi! Could I come to yoga tomorrow at 6pm? How much is it?
        ana> y
        expect ana booking.confirmed service=yoga
        ben> yoga tomorrow 6pm and spin friday
        expect ben hold.placed service=yoga
        expect ben no hold.placed
        ben> y
        expect ben booking.confirmed service=yoga
    """)


def test_an_owners_own_words_for_stopping_always_count(talk):
    pack = "intents:\n  opt_out:\n    phrases: hang up my mat\nexamples:\n  opt_out: I can live without you\n"
    talk(files={"locales/en/ours.yaml": pack}).play("""
        ana> I think that it is time to hang up my mat for a while
        expect ana consent.revoked scope=all
        ben> I can live without you
        expect ben consent.revoked scope=all
    """)


def test_a_request_to_stop_counts_in_a_language_that_the_business_does_not_list(talk):
    talk().play("""
        ana> bitte schreibt mir keine Nachrichten mehr
        expect ana consent.revoked scope=all
        ben> von euch möchte ich künftig keinerlei Hinweise
        expect ben consent.paused
    """)
