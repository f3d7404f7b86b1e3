"""What clients type. An entry that is repeated comes up more often."""

TWILIO_STOPS = ("STOP", "cancel", "Quit")
STOPS = (*TWILIO_STOPS, "Stop.", "stop please", "pls quit texting me", "wrong number", "ARRÊT", "opt out", "unsub")
STARTS = ("START", "unstop")
MEANINGS = dict.fromkeys(STOPS, "stop") | dict.fromkeys(STARTS, "start")

_WANTS = (
    *["boxing {day} 7pm"] * 5,
    *["spin {day} 7am", "massage {day} 2pm"] * 3,
    "massage {day} 1:30pm",
    "massage {day} 12:30pm",
    "massage {day} afternoon",
    "massage for 2 {day} at 1pm",
    "massage {day} 1pm for Maya and Zoe",
    "yoga {day} at noon",
    "can I get into boxing {day}?",
    "spin for 2 {day}",
    "yoga {day} for me and Maya",
    "anything {day} morning",
    "spin saturday and sunday 7am",
    "boxing mon and tue at 7pm",
    "boxing every sunday 7pm",
    "massage every monday 2pm",
    "I'd like to book",
)
_DAYS = (*["tomorrow"] * 6, "today", "sunday", "tuesday")
REQUESTS = tuple(want.format(day=day) for want in _WANTS for day in _DAYS)

CHANGES = (
    *["cancel my class", "I can't make it tomorrow", "please cancel my booking"] * 2,
    *["move my booking to monday", "can I reschedule?"] * 2,
    "move it to 3pm",
    "cancel Maya's spot",
    "cancel 1 of my spots",
    "reschedule Maya to 1:15pm",
    "reschedule to 2:30pm",
    "skip next week",
    "running 10 min late",
)

ASIDES = (
    *("Y", "Y", "N", "C", "W", "1", "2", "9", "EXTEND", "MORE", "HELP", "HELP", "PERSON", "OFFERS", "OFFERS"),
    *("my bookings", "where do I park?", "how much is yoga?", "what's on today?", "thanks!", "start over"),
    *("where am I on the waitlist?", "take me off the waitlist", "fewer reminders please", "Can I stop by at 5?"),
    *("asdf qwer", "", "🙂", 'Liked "See you there!"', "I'm driving with Do Not Disturb on", "{{ 7 * 7 }}"),
)

_CORRECTIONS = ("yes but make it sunday", "actually for 2", "no, spin", "monday instead")
_ANSWERS = {
    "Pay $": ("Y", "ok", "I paid"),
    "W to join": (*["W"] * 6, "Y", "1", "2", "N"),
    "C to change": (*["Y"] * 14, "yes please", "N", "C", "EXTEND", "EXTEND", *_CORRECTIONS),
    "EXTEND": ("Y", "EXTEND", "EXTEND", "N"),
    "it's cancelled": (*["Y"] * 6, "N", "move it instead"),
    "Still coming": ("Y", "Y", "N"),
    "Reply Y": ("Y", "Y", "Y", "N"),
    "1. ": ("1", "1", "1", "2", "3", "MORE", "the first one", "N"),
    "your name": ("Sam", "I'm Jo Park", "skip", "Y"),
    "another day": ("tomorrow", "sunday 2pm", "boxing monday", "N"),
    "Reply N": ("N", "Y"),
    "Reply C": ("C", "ok"),
    "text OFFERS": ("OFFERS", "thanks"),
}


def answers_to(message):
    return next((answers for cue, answers in _ANSWERS.items() if cue in message), ())
