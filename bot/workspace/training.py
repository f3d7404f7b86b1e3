"""`python -m bot.workspace.training [LANGUAGE...]` trains the shipped languages' pipelines from their examples."""

import sys

from bot.workspace.understanding import packs_for
from nlu import pipeline
from nlu.examples import read_examples
from nlu.training import train


def main(languages: list[str]) -> None:
    for language in languages or sorted(folder.parent.name for folder in pipeline.LOCALES.glob("*/examples")):
        examples = list(read_examples(pipeline.LOCALES / language / "examples"))
        pipeline.save(train(language, packs_for({}, language, extras=()), examples), language)
        print(f"{language}: {len(examples):,} examples")


if __name__ == "__main__":
    main(sys.argv[1:])
