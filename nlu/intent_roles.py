"""What part each shipped intent plays in a conversation, so that the engine need know none by name."""

BOOK, MOVE, CANCEL, CHANGE_PARTY = "book", "reschedule", "cancel", "change_party"
LIST_BOOKINGS, CHOOSE_LANGUAGE = "my_bookings", "set_language"

# Nobody typed it: it is a tap on a message, or an automatic reply.
FROM_A_MACHINE = ("reaction", "auto_reply")
# It opts out, opts in or asks for help, as the keywords do.
LIKE_A_KEYWORD = ("opt_out", "opt_in", "help")
# A service or a time in it is a detail of what is being arranged, and no request of its own.
ARRANGING = (None, BOOK, "change", "more")
# It can stand beside the answer to a question without asking for anything else.
BESIDE_AN_ANSWER = (*ARRANGING, "skip", "thanks", "acknowledge", "greeting", "keep")
# It asks for nothing, so it may be the answer to a question that takes any words.
ONLY_WORDS = (None, "acknowledge")
