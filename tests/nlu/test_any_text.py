import gc
import random
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from nlu import fold

EXPECTATIONS = [None, "yes_no", "choice", "time", "number", "name", "text"]
LANGUAGES = [None, "en", "es", "fr", "pt", "de", "xx"]
WORDS = """
    0 1 2 7 12 24 30 31 120 630 2099 6:30 2/30 5-7 12.3. 6pm 18h 31st ٣ at to from between and not in for past half the
    friday february week tomorrow tonight later every mean move cancel yes no yoga ana Mia , ? " 👍 las de à um halb
""".split()  # noqa: SIM905


def noise(dice, longest):
    """Characters up to the end of ASCII, of the alphabets, of the symbols, or of Unicode."""
    ends = dice.choices([0x80, 0x700, 0x3400, 0x1FB00, 0x110000], k=dice.randint(0, longest))
    return "".join(chr(dice.randrange(end)) for end in ends)


def test_any_text_gives_a_sound_result(understand):
    dice = random.Random(1)
    jumbles = [" ".join(dice.choices(WORDS, k=dice.randint(0, 12))) for _ in range(600)]
    for text in [*jumbles, *(noise(dice, 20) for _ in range(60)), noise(dice, 4000)]:
        expect = dice.choice(EXPECTATIONS)
        meaning = understand(text, dice.choice(LANGUAGES), expect)
        assert meaning.language in ("en", "es", "fr", "pt", "de"), text
        assert 0 <= meaning.confidence <= 1, text
        assert meaning.choice in ((None, 1, 2, 3) if expect == "choice" else (None,)), text
        assert all(window.first <= window.last for window in meaning.when.windows), text
        assert not (meaning.answer == "yes" and meaning.corrects and expect == "yes_no"), text


def test_folding_twice_changes_nothing():
    dice = random.Random(1)
    for text in (noise(dice, 12) for _ in range(500)):
        assert fold(fold(text)) == fold(text), text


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
    "unit", ["not friday or ", "6 ", "a'", "yoag ", "👍", "for Mia and ", "cant make 6 ", "\u0301", "Hi. She bites. "]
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
        assert read(range(1000, 1150)) - before < 2500
    finally:
        tracemalloc.stop()


def test_threads_get_the_same_results(understand):
    sent = ["yoga tmrw 6pm", "Meine Nachbarin empfiehlt euer Studio", "no puedo ir el jueves", "STOP"] * 25
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(understand, sent)) == [understand(text) for text in sent]
