"""What a clause can be for. `docs/training.md` describes each act."""

SITUATIONS = ("new", "booked", "offered", "listed", "reminded", "cancelling")

WISHES = ("book", "move", "correct", "detail", "waitlist")  # Each describes a booking that is wanted.
ABSENCES = ("cant", "cancel")
ANSWERS = ("yes", "no", "unsure")
REQUESTS = (*WISHES, "limit", *ABSENCES, "keep", "more", "withdraw", "late", "party", "human", "fewer")
QUESTIONS = ("price", "hours", "address", "timetable", "my_bookings", "policy", "parking", "question")
NOTES = ("note", "complaint", "grief")
SMALL_TALK = ("reason", "name", "chat")
ACTS = (*REQUESTS, *ANSWERS, *QUESTIONS, *NOTES, *SMALL_TALK, "stop", "other")

# The intent that carries out each act that has one.
INTENTS = {
    "book": "book",
    "move": "reschedule",
    "waitlist": "waitlist",
    "cant": "cancel",
    "cancel": "cancel",
    "keep": "keep",
    "more": "more",
    "withdraw": "start_over",
    "late": "running_late",
    "party": "change_party",
    "human": "human",
    "fewer": "fewer_reminders",
    "price": "price",
    "hours": "hours",
    "address": "address",
    "timetable": "timetable",
    "my_bookings": "my_bookings",
    "policy": "refund_policy",
}
