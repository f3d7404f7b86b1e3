"""A language's spaCy pipeline: where its clauses begin, what each is for, and whether a text asks us to stop."""

import gzip
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nlu.acts import ACTS

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

LOCALES = Path(__file__).resolve().parent.parent / "locales"
STOP, GO_ON = "stop", "go on"

_CLAUSE_STARTS = {
    "@architectures": "spacy.Tagger.v2",
    "normalize": True,  # Otherwise it gives scores that are not probabilities.
    "tok2vec": {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {
            "@architectures": "spacy.MultiHashEmbed.v2",
            "width": 32,
            "attrs": ["ORTH"],
            "rows": [4000],
            "include_static_vectors": False,
        },
        "encode": {
            "@architectures": "spacy.MaxoutWindowEncoder.v2",
            "width": 32,
            "window_size": 2,
            "maxout_pieces": 2,
            "depth": 1,
        },
    },
}
_BAG_OF_FEATURES = {
    "@architectures": "spacy.TextCatBOW.v3",
    "exclusive_classes": True,
    "ngram_size": 1,
    "no_output_layer": False,
}

_loading = threading.Lock()


def untrained() -> "Language":
    # spaCy is imported here because it takes half a second, and a plain text never needs it.
    from spacy.language import Language
    from spacy.vocab import Vocab

    # A bare vocabulary works out no shapes or prefixes for its words, which nothing here would use.
    nlp = Language(Vocab())
    nlp.add_pipe("senter", "clauses", config={"model": _CLAUSE_STARTS})
    for name, labels, weights in (("acts", ACTS, 2**15), ("stopping", (STOP, GO_ON), 2**17)):
        component = nlp.add_pipe("textcat", name, config={"model": _BAG_OF_FEATURES | {"length": weights}})
        for label in labels:
            component.add_label(label)  # type: ignore[attr-defined]
    return nlp


def doc_of(nlp: "Language", words: Sequence[str]) -> "Doc":
    from spacy.tokens import Doc

    return Doc(nlp.vocab, words=list(words))


def file_for(language: str) -> Path:
    return LOCALES / language / "acts.spacy.gz"


def save(nlp: "Language", language: str) -> None:
    draft = file_for(language).with_suffix(".new")
    draft.write_bytes(gzip.compress(nlp.to_bytes(exclude=["vocab", "tokenizer"]), mtime=0))
    draft.replace(file_for(language))


class Pipeline:
    """Threads take turns, because the memory zone that forgets a text's words belongs to the whole vocabulary."""

    def __init__(self, nlp: "Language") -> None:
        self._nlp = nlp
        self._lock = threading.Lock()

    def chances_of_a_start(self, words: Sequence[str]) -> list[float]:
        """For each word, the probability that a clause begins with it."""
        return [start for _, start in self._predict("clauses", [words])[0].tolist()]

    def acts(self, clauses: Sequence[Sequence[str]]) -> list[dict[str, float]]:
        """For each clause's features, the probability of each act."""
        return [dict(zip(ACTS, row, strict=True)) for row in self._predict("acts", clauses).tolist()]

    def chances_of_stop(self, stretches: Sequence[Sequence[str]]) -> list[float]:
        return [stop for stop, _ in self._predict("stopping", stretches).tolist()]

    def _predict(self, component: str, texts: Sequence[Sequence[str]]) -> Any:
        with self._lock, self._nlp.memory_zone():
            model = self._nlp.get_pipe(component).model  # type: ignore[attr-defined]
            return model.predict([doc_of(self._nlp, words) for words in texts])


def pipeline_for(language: str) -> Pipeline | None:
    """None for a language that does not ship one. It is loaded once, and shared by every business."""
    with _loading:
        return _load(language)


@cache
def _load(language: str) -> Pipeline | None:
    if not file_for(language).exists():
        return None
    from srsly import msgpack_loads

    # Loading the whole at once would hold one more copy of the weights, and the process would keep that memory.
    nlp, parts = untrained(), msgpack_loads(gzip.decompress(file_for(language).read_bytes()))
    for name, component in nlp.pipeline:
        component.from_bytes(parts.pop(name), exclude=["vocab"])  # type: ignore[attr-defined]
    return Pipeline(nlp)
