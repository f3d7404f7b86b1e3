"""How fast understanding is, and how well it mends typos, on a large catalogue: `python -m bench.understanding`."""

import itertools
import random
import statistics
import string
import time
import tracemalloc
from collections.abc import Iterator
from datetime import datetime
from importlib import resources

import yaml
from babel import Locale

from nlu import Context, Option, Pack, Term, Understander, Vocabulary, fold

LANGUAGES = ("en", "es", "fr", "pt", "de")
KEYWORDS_PER_SERVICE = 25
ROUNDS = 40
NOW = datetime(2027, 3, 10, 9, 30)
LISTED = tuple(Option(service="Hot Yoga", start=datetime(2027, 3, day, 18)) for day in (11, 12, 13))

PLAIN_SERVICES = """
    Yoga Pilates Barre Spin Boxing Zumba Meditation Kickboxing Bootcamp Calisthenics Gymnastics Capoeira Taekwondo
    Karate Ballet Salsa Swimming Climbing Rowing Stretching Acupuncture Reflexology Physiotherapy Osteopathy
    Aromatherapy Cupping Manicure Pedicure Haircut Balayage Highlights Blowout Waxing Threading Microblading Facial
    Dermaplaning Grooming Vaccination Consultation
""".split()  # noqa: SIM905
FAMILIES = {
    "Yoga Pilates Barre Cycling Boxing": "Hot Power Gentle Sunrise Express Prenatal Beginner Advanced Private Family",
    "Massage Facial Wrap Scrub Therapy": "Swedish Herbal Thai Seaweed Detox Couples Lymphatic Signature Mineral Citrus",
    "Lesson Workshop Coaching": "Piano Guitar Violin Tennis Pottery Drawing Chess Singing Archery Fencing",
    "Bath Trim Training": "Puppy Kitten Poodle Terrier Spaniel Rabbit Husky Collie Beagle Labrador",
}
SHORT_TEXTS = [
    ("Y", Context(now=NOW, language="en", expect="yes_no", options=LISTED[:1])),
    ("2", Context(now=NOW, language="en", expect="choice", options=LISTED)),
    ("yoga tmrw 6pm", Context(now=NOW, language="en")),
]
TEXTS = [
    *SHORT_TEXTS,
    ("yes but make it 7", SHORT_TEXTS[0][1]),
    ("the friday one pls", SHORT_TEXTS[1][1]),
    *(
        (text, Context(now=NOW, language="en"))
        for text in (
            "STOP",
            "thanks!",
            "cancel my class",
            "swedsh masage sat after 2",
            "can i move thursday's pilates to friday morning?",
            "anything but spin tue or thu after work, for me and Mia",
            "Hi! Could I get a puppy bath on the 20th around half past ten? He's nervous with strangers, sorry",
            "my neighbour recommended your studio and I wondered whether towels are provided",
            "Hi, it's Dana. My shift got moved so I can't do Friday. Anything on Saturday morning? And how much is it?",
            "quiero pilates mañana a las 7 de la tarde",
            "je voudrais annuler mon cours de jeudi",
            "tem vaga na sexta às 18h?",
            "kann ich meinen Termin auf Freitagabend verschieben",
        )
    ),
]


def shipped_packs() -> dict[str, list[Pack]]:
    return {
        language: [
            Pack.model_validate(yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader))
            for file in sorted((resources.files("locales") / language).iterdir(), key=str)
            if file.name.endswith(".yaml")
        ]
        for language in LANGUAGES
    }


def service_names() -> list[str]:
    pairs = (itertools.product(kinds.split(), things.split()) for things, kinds in FAMILIES.items())
    return [*PLAIN_SERVICES, *map(" ".join, itertools.chain.from_iterable(pairs))]


def catalogue(names: list[str], keywords_each: int = 0) -> Vocabulary:
    """The keywords are made of random syllables: they are there to be searched through."""
    dice = random.Random(1)
    syllables = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]

    def keywords() -> tuple[str, ...]:
        return tuple("".join(dice.choices(syllables, k=dice.randint(3, 5))) for _ in range(keywords_each))

    return Vocabulary(
        languages=LANGUAGES, services=tuple(Term(id=name, names=(name,), keywords=keywords()) for name in names)
    )


def misspell(name: str, dice: random.Random) -> str:
    """Drop, add, replace or swap a character, anywhere."""
    at, letter = dice.randrange(len(name) - 1), dice.choice(string.ascii_lowercase)
    before, this, following, after = name[:at], name[at], name[at + 1], name[at + 2 :]
    middles = (following, this + letter + following, letter + following, following + this)
    return before + dice.choice(middles) + after


def misspellings(names: list[str], edits: int) -> Iterator[tuple[str, str]]:
    dice = random.Random(edits)
    for name in names * 5:
        typed = name.lower()
        for _ in range(edits):
            typed = misspell(typed, dice)
        if typed != name.lower():
            yield name, typed


def unrelated_words(names: list[str]) -> list[str]:
    """Gives real words that no pack lists: those of Babel's English names for countries, currencies and scripts."""
    english = Locale("en")
    phrases = [*english.territories.values(), *english.currencies.values(), *english.scripts.values()]
    words = {word for phrase in phrases for word in fold(phrase).split() if word.isalpha() and len(word) > 3}
    return sorted(words.difference(fold(" ".join(names)).split()))


def report_typos(understander: Understander, names: list[str]) -> None:
    def matches(text: str) -> list[str]:
        return [match.id for match in understander.understand(text, Context(now=NOW, language="en")).services]

    results = {edits: [(name, matches(typed)) for name, typed in misspellings(names, edits)] for edits in (1, 2)}
    for label, found in ("one edit", results[1]), ("two edits", results[2]), ("both", results[1] + results[2]):
        first, in_three = (statistics.mean(name in ids[:top] for name, ids in found) for top in (1, 3))
        print(f"misspellings, {label}: top-1 {first:.1%}, top-3 {in_three:.1%} of {len(found)}")
    words = unrelated_words(names)
    unmatched = statistics.mean(not matches(word) for word in words)
    print(f"unrelated words matching nothing: {unmatched:.1%} of {len(words)}")


def report_speed(understander: Understander) -> None:
    def cost(text: str, context: Context) -> float:
        start = time.process_time()
        understander.understand(text, context)
        return (time.process_time() - start) * 1000

    for text, context in TEXTS:  # Compiles each language and loads the models.
        cost(text, context)
    rounds = [[cost(text, context) for text, context in TEXTS] for _ in range(ROUNDS)]
    costs = [each for one_round in rounds for each in one_round]
    print(f"CPU a text: median {statistics.median(costs):.2f} ms, p99 {statistics.quantiles(costs, n=100)[98]:.2f} ms")
    for index, (text, _) in enumerate(SHORT_TEXTS):
        print(f"  {text!r}: {statistics.median(one_round[index] for one_round in rounds):.2f} ms")
    for length in (1000, 4000):
        text = (TEXTS[10][0] + ". ") * length
        print(f"  {length} characters: {min(cost(text[:length], TEXTS[10][1]) for _ in range(3)):.0f} ms")


def report_building(packs: dict[str, list[Pack]]) -> None:
    small = catalogue(PLAIN_SERVICES[:10], keywords_each=3)
    start = time.process_time()
    Understander(small, packs)
    seconds = time.process_time() - start
    tracemalloc.start()
    another = Understander(small, packs)
    print(f"another business of 10 services: {seconds * 1000:.1f} ms, {tracemalloc.get_traced_memory()[0] // 1000} kB")
    tracemalloc.stop()
    del another


def main() -> None:
    names = service_names()
    start = time.process_time()
    packs = shipped_packs()
    plain = Understander(catalogue(names), packs)
    plain.understand(*SHORT_TEXTS[2])
    print(f"five languages read, and a first text understood: {time.process_time() - start:.2f} s")
    print(f"{len(names)} services, {len(names) * KEYWORDS_PER_SERVICE} keywords")
    report_speed(Understander(catalogue(names, KEYWORDS_PER_SERVICE), packs))
    report_building(packs)
    report_typos(plain, names)


if __name__ == "__main__":
    main()
