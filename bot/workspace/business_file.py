"""Reading `business.yaml`, with the checks that span more than one setting."""

from collections.abc import Iterable, Iterator

from babel.numbers import get_currency_precision

from bot.business.settings import Business
from bot.engine.consent import keyword_in
from bot.suggestions import did_you_mean
from bot.workspace.document import Document, Where
from bot.workspace.faults import Fault, refuse
from bot.workspace.placeholders import Placeholders


def read_business(text: str) -> Business:
    document = Document("business.yaml", text)
    # A bare name under `staff:` is someone who works the business's own hours.
    if isinstance(document.data, dict) and isinstance(staff := document.data.get("staff"), dict | list):
        named = staff if isinstance(staff, dict) else dict.fromkeys(map(str, staff))
        document.data["staff"] = {name: member or {} for name, member in named.items()}
    business = document.read_as(Business)
    refuse(_faults(document, business))
    return business


def _faults(document: Document, business: Business) -> Iterator[Fault]:
    def unknown(where: Where, names: Iterable[str], known: Iterable[str], section: str) -> Iterator[Fault]:
        for name in (name for name in names if name not in known):
            hint = did_you_mean(name, known, otherwise="Add it there")
            yield document.fault(where, f"'{name}' is not listed under '{section}:'. {hint}")

    def claimed(where: Where, words: Iterable[str]) -> Iterator[Fault]:
        for word in filter(keyword_in, words):
            yield document.fault(where, f"'{word}' is kept for opting out, opting in or help. Use another word")

    places = get_currency_precision(business.currency)
    for id, service in business.services.items():
        where = ("services", id)
        yield from unknown((*where, "staff"), service.staff, business.staff, "staff")
        yield from claimed((*where, "keywords"), service.keywords)
        if service.postcodes and not service.staff:
            yield document.fault((*where, "postcodes"), "only an appointment can be at an address. Add 'staff:' to it")
        prices = {where: service.price} | {(*where, "variants", name): v.price for name, v in service.variants.items()}
        for owner, price in prices.items():
            if price and price != round(price, places):
                yield document.fault((*owner, "price"), f"{business.currency} has no amount as small as that. Round it")
    for name, member in business.staff.items():
        if member.hours is None and business.hours is None:
            yield document.fault(("staff", name), f"{name} has no hours. Add 'hours:' here, or for the whole business")
    for word, services in business.keywords.items():
        yield from unknown(("keywords", word), services, business.services, "services")
        yield from claimed(("keywords", word), [word])

    placeholders = Placeholders()
    for name, answer in business.answers.items():
        yield from claimed(("answers", name, "keywords"), answer.keywords)
        yield from (document.fault(("answers", name, "say"), fault) for fault in placeholders.in_sentence(answer.say))
    for name, question in business.questions.items():
        yield from unknown(("questions", name, "services"), question.services, business.services, "services")
        yield from (
            document.fault(("questions", name, "ask"), fault) for fault in placeholders.in_sentence(question.ask)
        )
