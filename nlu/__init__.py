"""Text, context and vocabulary in; meaning, confidence and reasons out."""

from nlu.language import base_of
from nlu.meaning import LONGEST_GAP, ClauseRead, Context, Expect, Match, Meaning, Note, Option, When, Window
from nlu.pack import Pack
from nlu.quotations import opening_of
from nlu.repeats import starting_on
from nlu.tokens import fold
from nlu.understander import Understander
from nlu.vocabulary import Term, Vocabulary

__all__ = [
    "LONGEST_GAP",
    "ClauseRead",
    "Context",
    "Expect",
    "Match",
    "Meaning",
    "Note",
    "Option",
    "Pack",
    "Term",
    "Understander",
    "Vocabulary",
    "When",
    "Window",
    "base_of",
    "fold",
    "opening_of",
    "starting_on",
]
