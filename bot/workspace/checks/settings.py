"""The checks on `business.yaml` that span more than one setting."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from bot.business.phrase import phrases_in
from bot.business.settings import Business
from bot.engine.turn import ALWAYS_KNOWN
from bot.features.field.setting_faults import field_service_faults
from bot.messaging.keywords import keyword_in
from bot.suggestions import did_you_mean
from bot.workspace.checks.amounts import amount_faults
from bot.workspace.checks.invitations import invitations_in
from bot.workspace.checks.placeholders import Placeholders
from bot.workspace.checks.presence import needed_in
from bot.workspace.document import Document
from bot.workspace.faults import MOST_FAULTS, Problems, Where, refuse, reserved
from bot.workspace.folder import extras


def check_settings(document: Document, business: Business) -> None:
    rules = (field_service_faults, _essentials, _addresses, _appointments, _unlisted_names, _reserved_words, _wording)
    problems = chain(amount_faults(document, business), *(rule(business) for rule in rules))
    refuse(document.fault(where, message) for where, message in problems)


def _essentials(business: Business) -> Problems:
    if not (business.phone or business.stated_id):
        yield (), "'phone' is missing. Add a line 'phone: ...' or, for Slack alone, 'id: a-short-name'"
    if not (business.services or business.extras):
        yield ("services",), "'services' is missing or empty. Add at least one under 'services:'"
    for name in (name for name in business.extras if name not in extras()):
        yield ("extras",), f"there is no extra '{name}'. {did_you_mean(name, extras())}"


def _addresses(business: Business) -> Problems:
    for index, alerted in enumerate(business.alerts):
        try:
            business.address_of(alerted)
        except ValueError as error:
            yield ("alerts", index), str(error)
    for flow, template in business.whatsapp_templates.items():
        if not all(re.fullmatch(r"HX[0-9a-fA-F]{32}", id) for id in template.texts.values()):
            message = "this is not a template's Content SID, which is HX and 32 digits or letters. Copy it from Twilio"
            yield ("whatsapp_templates", flow), message


def _appointments(business: Business) -> Problems:
    for id, service in business.services.items():
        if service.postcodes and not service.staff:
            yield ("services", id, "postcodes"), "only an appointment can be at an address. Add 'staff:' to it"
    for name, member in business.staff.items():
        if member.hours is None and business.hours is None:
            yield ("staff", name), f"{name} has no hours. Add 'hours:' here, or for the whole business"


def _unlisted_names(business: Business) -> Problems:
    for id, service in business.services.items():
        yield from _unlisted(("services", id, "staff"), service.staff, business.staff, "staff")
    for word, services in business.keywords.items():
        yield from _unlisted(("keywords", word), services, business.services, "services")
    for name, question in business.questions.items():
        yield from _unlisted(("questions", name, "services"), question.services, business.services, "services")


def _unlisted(where: Where, names: Iterable[str], known: Iterable[str], section: str) -> Problems:
    for name in (name for name in names if name not in known):
        yield where, f"'{name}' is not listed under '{section}:'. {did_you_mean(name, known, otherwise='Add it there')}"


def _reserved_words(business: Business) -> Problems:
    lists: list[tuple[Where, Iterable[str]]] = [(("keywords", word), [word]) for word in business.keywords]
    lists += [(("services", id, "keywords"), each.keywords) for id, each in business.services.items()]
    lists += [(("answers", name, "keywords"), each.keywords) for name, each in business.answers.items()]
    for name, question in business.questions.items():
        lists += [(("questions", name, "choices"), choice.texts.values()) for choice in question.choices]
    return ((where, reserved(word)) for where, words in lists for word in filter(keyword_in, words))


def _wording(business: Business) -> Problems:
    placeholders = Placeholders(business.questions)
    for where, sentence in phrases_in(business):
        for text in sentence.texts.values():
            faults = list(islice(placeholders.in_text(text), 2 * MOST_FAULTS)) or list(invitations_in(text))
            if where[0] in ("answers", "services") and not faults:
                absent = set(needed_in(text)) - ALWAYS_KNOWN.keys()
                faults = [f"this can be said at any time, so it has no '{name}'. Remove it" for name in absent]
            yield from ((where, fault) for fault in faults)
