"""`python -m bot.workspace.training [LANGUAGE...]` trains the shipped languages' pipelines from their examples."""

import sys
from concurrent.futures import ProcessPoolExecutor

from bot.workspace.understanding import packs_for
from nlu import pipeline
from nlu.examples import read_examples
from nlu.training import train


def _train(language: str) -> str:
    examples = list(read_examples(pipeline.LOCALES / language / "examples"))
    pipeline.save(train(language, packs_for({}, language, extras=()), examples), language)
    return f"{language}: {len(examples):,} examples"


def main(languages: list[str]) -> None:
    shipped = sorted(folder.parent.name for folder in pipeline.LOCALES.glob("*/examples"))
    with ProcessPoolExecutor() as pool:
        for report in pool.map(_train, languages or shipped):
            print(report)


if __name__ == "__main__":
    main(sys.argv[1:])
