"""Training a pipeline from examples."""

from nlu import Pack
from nlu.examples import Example
from nlu.pipeline import Pipeline
from nlu.training import train


def test_the_same_examples_give_the_same_pipeline_and_it_learns_from_them():
    examples = [
        Example("new", (("chat", "ciao, "), ("price", "quanto viene?"))),
        Example("new", (("hours", "quando aprite?"),)),
        Example("new", (("stop", "basta messaggi"),)),
    ] * 10
    first, second = (train("it", [Pack()], examples) for _ in range(2))
    assert first.to_bytes(exclude=["vocab", "tokenizer"]) == second.to_bytes(exclude=["vocab", "tokenizer"])
    chances = Pipeline(first).acts([["quanto", "viene"], ["quando", "aprite"]])
    assert [max(each, key=each.get) for each in chances] == ["price", "hours"]
