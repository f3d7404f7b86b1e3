"""What a business's texts are understood with: its languages' words, and its own names for things."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import time
from functools import lru_cache

from bot.business.phrase import Phrase
from bot.business.settings import Business, Service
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
    """A request to stop counts in any shipped language, so the opt-out words of the other languages are read too."""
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
    opens, closes = _daytime(business)
    variants = [each for service in business.services.values() for each in service.variants.items()]
    places = dict.fromkeys(row.place for row in timetable)
    return Vocabulary(
        languages=business.languages,
        locale=locale_for(business.languages[0], business.country),
        opens=opens,
        closes=closes,
        services=tuple(_service_term(id, service) for id, service in business.services.items()),
        shared_keywords=tuple(Term(id=id, keywords=(word,)) for word, ids in business.keywords.items() for id in ids),
        variants=tuple(Term(id=id, names=_names(each.name), keywords=each.keywords) for id, each in variants),
        staff=_staff_terms(business, timetable),
        places=tuple(Term(id=place, names=(place,)) for place in places if place),
        topics=tuple(Term(id=id, keywords=answer.keywords) for id, answer in business.answers.items()),
    )


def _daytime(business: Business) -> tuple[time, time]:
    """The earliest opening and the latest closing. It is the whole day if there are no hours, or any pass midnight."""
    spans = [span for day in business.hours or () for span in day]
    if spans and all(span.opens < span.closes for span in spans):
        return min(span.opens for span in spans), max(span.closes for span in spans)
    return time.min, time.max


def _service_term(id: str, service: Service) -> Term:
    return Term(
        id=id,
        names=_names(service.name),
        keywords=service.keywords,
        exclude=service.exclude,
        audiences=service.audience,
        is_appointment=bool(service.staff),
    )


def _staff_terms(business: Business, timetable: tuple[ClassTime, ...]) -> tuple[Term, ...]:
    nicknames: dict[str, tuple[str, ...]] = {row.staff: () for row in timetable if row.staff}
    nicknames |= {name: member.keywords for name, member in business.staff.items()}
    return tuple(Term(id=name, names=(name,), keywords=keywords) for name, keywords in nicknames.items())
