"""Buttons. A card is a message that has them, and they work for as long as its question is open."""

from dataclasses import replace

from bot.business.phrase import Phrase
from bot.engine import questions
from bot.engine.answering import CORRECTION, DETAILS, OTHER, Answer
from bot.engine.flow import NEXT
from bot.engine.run import Run
from bot.engine.turn import Turn
from bot.messaging import outbox
from bot.messaging.pages import sentences_of
from nlu import Meaning

_MOST = 25  # Slack's limit for one row. The rest can still be typed.
_ONLY_TYPED = (DETAILS, CORRECTION, OTHER)


def buttons_for(turn: Turn, run: Run) -> list[tuple[str, str]]:
    """Open a card for the run's question. Gives each button's label and value."""
    ask, usual = turn.question_of(run), sentences_of("buttons")
    replies = []
    for reply, own in ask.buttons.items():
        # An intent such as change_party needs words to go with it, so it has a button only if it has a label.
        label = own or usual.get(reply) or (None if _needs_words(turn, reply) else Phrase.of(reply.capitalize()))
        if label and (text := turn.word(run, label)):
            replies.append((text, f"={reply}"))
    choices = enumerate(questions.choices_of(turn, run, ask)[: max(0, _MOST - len(replies))])
    picks = [(_first_line(turn.word(run, ask.each, choice=choice)), f"#{index}") for index, choice in choices]
    first = int("yes" in ask.replies)
    run.card = f"{turn.contact.id}-{turn.contact.tally.get('posted', 0)}"
    return [(label, f"{run.card} {key}") for label, key in [*replies[:first], *picks, *replies[first:]][:_MOST]]


def _first_line(text: str) -> str:
    return text.partition("\n")[0] or "…"


def _needs_words(turn: Turn, reply: str) -> bool:
    return reply in _ONLY_TYPED or reply in turn.tenant.understander.intents


def answer_for(turn: Turn, button: str) -> Answer | None:
    """None for a button that is stale, already used, or someone else's."""
    card, _, key = button.partition(" ")
    run = next((run for run in turn.runs if run.card == card and run.is_at_question), None)
    if run is None:
        return None
    ask, reply = turn.question_of(run), key[1:]
    pressed = Meaning(language=turn.language, confidence=1, reasons=("button",))
    if key.startswith("=") and reply in ask.replies:
        turn.meaning = replace(pressed, answer="yes" if reply == "yes" else "no" if reply == "no" else None)
        return Answer(run, reply)
    choices = {f"#{index}": choice for index, choice in enumerate(questions.choices_of(turn, run, ask))}
    if key not in choices:
        return None
    turn.meaning = replace(pressed, choice=int(reply) + 1)
    return Answer(run, NEXT, choices[key])


def close_finished(turn: Turn) -> None:
    """Have each card whose question is over rewritten without its buttons."""
    tally, still_open = turn.contact.tally, {run.card for run in turn.runs if run.is_at_question}
    for card in tally.get("cards", {}).keys() - still_open:
        if message := tally["cards"].pop(card):
            outbox.close_card(turn.transaction, message, turn.text if card == turn.pressed else None)
