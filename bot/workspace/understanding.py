"""What a business's texts are understood with: its languages' words, and its own names for things."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import time
from functools import lru_cache

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.business.timetable import ClassTime
from bot.messaging.formats import locale_for
from bot.workspace import folder
from bot.workspace.document import Document
from nlu import Pack, Term, Understander, Vocabulary, base_of

_FOR_OPT_OUTS = ("words", "word_kinds", "consent")


def understander_for(business: Business, timetable: tuple[ClassTime, ...], files: Mapping[str, str]) -> Understander:
    packs = {language: packs_for(files, language, business.extras_in_force) for language in business.languages}
    return Understander(_vocabulary(business, timetable), packs | _opt_outs_besides(business.languages))


def packs_for(files: Mapping[str, str], language: str, extras: tuple[str, ...]) -> list[Pack]:
    packs = []
    for tag in dict.fromkeys([base_of(language), language, language.replace("-", "_")]):
        own = {
            name: text for name, text in files.items() if name.startswith(f"locales/{tag}/") and name.endswith(".yaml")
        }
        shipped = folder.shipped_files(f"locales/{tag}/*.yaml")
        extra = folder.shipped_files(*(f"locales/{tag}/extras/{name}.yaml" for name in extras))
        packs += [_pack(name, text) for name, text in (shipped | extra | own).items()]
    return packs


def _opt_outs_besides(languages: tuple[str, ...]) -> dict[str, list[Pack]]:
    """A request to stop counts in any shipped language, so that much of the others is read too."""
    spoken, packs = {base_of(language) for language in languages}, defaultdict(list)
    for name, text in folder.shipped_files(*(f"locales/*/{name}.yaml" for name in _FOR_OPT_OUTS)).items():
        if (language := name.split("/")[-2]) not in spoken:
            packs[language].append(_pack(name, text))
    return packs


@lru_cache(maxsize=256)
def _pack(file: str, text: str) -> Pack:
    pack = Document(file, text).read_as(Pack)
    if file.startswith(folder.SHIPPED) or "opt_out" not in pack.intents:
        return pack
    # The pipeline has never seen an owner's own phrases, so it is not asked about them.
    grammar = pack.grammar | {"certain_stop": pack.intents["opt_out"].phrases}
    return Pack.model_validate(pack.model_dump() | {"grammar": grammar})


def _names(phrase: Phrase) -> tuple[str, ...]:
    return tuple(phrase.texts.values())


def _vocabulary(business: Business, timetable: tuple[ClassTime, ...]) -> Vocabulary:
    spans = [span for day in business.hours or () for span in day]
    daytime = spans and all(span.opens < span.closes for span in spans)
    nicknames: dict[str, tuple[str, ...]] = {row.staff: () for row in timetable if row.staff}
    nicknames |= {name: member.keywords for name, member in business.staff.items()}
    return Vocabulary(
        languages=business.languages,
        locale=locale_for(business.languages[0], business.country),
        opens=min(span.opens for span in spans) if daytime else time.min,
        closes=max(span.closes for span in spans) if daytime else time.max,
        services=tuple(
            Term(
                id=id,
                names=_names(s.name),
                keywords=s.keywords,
                exclude=s.exclude,
                audiences=s.audience,
                is_appointment=bool(s.staff),
            )
            for id, s in business.services.items()
        ),
        shared_keywords=tuple(Term(id=id, keywords=(word,)) for word, ids in business.keywords.items() for id in ids),
        variants=tuple(
            Term(id=id, names=_names(variant.name), keywords=variant.keywords)
            for service in business.services.values()
            for id, variant in service.variants.items()
        ),
        staff=tuple(Term(id=name, names=(name,), keywords=keywords) for name, keywords in nicknames.items()),
        places=tuple(
            Term(id=place, names=(place,)) for place in dict.fromkeys(row.place for row in timetable) if place
        ),
        topics=tuple(Term(id=id, keywords=answer.keywords) for id, answer in business.answers.items()),
    )
