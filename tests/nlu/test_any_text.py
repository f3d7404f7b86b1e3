import gc
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu import fold

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
expectations = st.sampled_from([None, "yes_no", "choice", "time", "number", "name", "text"])
languages = st.sampled_from([None, "en", "es", "fr", "pt", "de", "xx"])
WORDS = """
    0 1 2 7 12 24 30 31 120 630 2099 6:30 2/30 5-7 12.3. 6pm 18h 31st ٣ at to from between and not in for past half the
    friday february week tomorrow tonight later move cancel yes no yoga ana Mia , ? " 👍 las de à um halb
""".split()  # noqa: SIM905
texts = st.text(st.characters(), max_size=4000) | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@seeded
@given(texts, languages, expectations)
def test_any_text_gives_a_sound_result(understand, text, language, expect):
    meaning = understand(text, language, expect)
    assert meaning.language in ("en", "es", "fr", "pt", "de")
    assert 0 <= meaning.confidence <= 1
    assert meaning.choice in ((None, 1, 2, 3) if expect == "choice" else (None,))
    assert all(window.first <= window.last for window in meaning.when.windows)
    assert not (meaning.answer == "yes" and meaning.corrects and expect == "yes_no")


@seeded
@given(st.text())
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


def calls_made(understand, text, expect):
    """Work is counted in function calls, which a busy machine cannot change."""
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        understand(text, expect=expect)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("expect", ["yes_no", "choice"])
@pytest.mark.parametrize(
    "unit", ["not friday or ", "6 ", "a'", "yoag ", "👍", "for Mia and ", "cant make 6 ", "\u0301"]
)
def test_work_grows_no_faster_than_the_text(understand, unit, expect):
    short, long = (unit * (length // len(unit)) for length in (500, 2000))
    understand(short, expect=expect)
    assert calls_made(understand, long, expect) < 4.5 * calls_made(understand, short, expect)


def test_new_words_leave_nothing_behind(understand):
    def read(numbers):
        for number in numbers:
            understand(f"can I book yoga for {''.join(chr(97 + int(digit)) for digit in str(number))}zq at 6")
        gc.collect()
        sys._clear_type_cache()  # The interpreter keeps a few thousand attribute names there.
        return tracemalloc.get_traced_memory()[0]

    read(range(10))
    tracemalloc.start()
    try:
        before = read(range(100, 150))
        assert read(range(1000, 1300)) - before < 5000
    finally:
        tracemalloc.stop()


def test_threads_get_the_same_results(understand):
    sent = ["yoga tmrw 6pm", "Meine Nachbarin empfiehlt euer Studio", "no puedo ir el jueves", "STOP"] * 25
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(understand, sent)) == [understand(text) for text in sent]
