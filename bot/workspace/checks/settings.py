"""The checks on `business.yaml` that span more than one setting."""

import re
from collections.abc import Iterable, Iterator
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
from bot.workspace.faults import MOST_FAULTS, Fault, Where, refuse, reserved
from bot.workspace.folder import extras


def check_settings(document: Document, business: Business) -> None:
    refuse(chain(_faults(document, business), amount_faults(document, business), _wording_faults(document, business)))


def _faults(document: Document, business: Business) -> Iterator[Fault]:
    def unknown(where: Where, names: Iterable[str], known: Iterable[str], section: str) -> Iterator[Fault]:
        for name in (name for name in names if name not in known):
            hint = did_you_mean(name, known, otherwise="Add it there")
            yield document.fault(where, f"'{name}' is not listed under '{section}:'. {hint}")

    def claimed(where: Where, words: Iterable[str]) -> Iterator[Fault]:
        for word in filter(keyword_in, words):
            yield document.fault(where, reserved(word))

    yield from (document.fault(where, message) for where, message in field_service_faults(business))
    if not (business.phone or business.stated_id):
        yield document.fault((), "'phone' is missing. Add a line 'phone: ...' or, for Slack alone, 'id: a-short-name'")
    if not (business.services or business.extras):
        yield document.fault(("services",), "'services' is missing or empty. Add at least one under 'services:'")
    for name in (name for name in business.extras if name not in extras()):
        yield document.fault(("extras",), f"there is no extra '{name}'. {did_you_mean(name, extras())}")
    for index, alerted in enumerate(business.alerts):
        try:
            business.address_of(alerted)
        except ValueError as error:
            yield document.fault(("alerts", index), str(error))
    for flow, template in business.whatsapp_templates.items():
        if not all(re.fullmatch(r"HX[0-9a-fA-F]{32}", id) for id in template.texts.values()):
            message = "this is not a template's Content SID, which is HX and 32 digits or letters. Copy it from Twilio"
            yield document.fault(("whatsapp_templates", flow), message)
    for id, service in business.services.items():
        where = ("services", id)
        yield from unknown((*where, "staff"), service.staff, business.staff, "staff")
        yield from claimed((*where, "keywords"), service.keywords)
        if service.postcodes and not service.staff:
            yield document.fault((*where, "postcodes"), "only an appointment can be at an address. Add 'staff:' to it")
    for name, member in business.staff.items():
        if member.hours is None and business.hours is None:
            yield document.fault(("staff", name), f"{name} has no hours. Add 'hours:' here, or for the whole business")
    for word, services in business.keywords.items():
        yield from unknown(("keywords", word), services, business.services, "services")
        yield from claimed(("keywords", word), [word])
    for name, answer in business.answers.items():
        yield from claimed(("answers", name, "keywords"), answer.keywords)
    for name, question in business.questions.items():
        yield from unknown(("questions", name, "services"), question.services, business.services, "services")
        yield from claimed(
            ("questions", name, "choices"), (t for each in question.choices for t in each.texts.values())
        )


def _wording_faults(document: Document, business: Business) -> Iterator[Fault]:
    placeholders = Placeholders(business.questions)
    for where, sentence in phrases_in(business):
        for text in sentence.texts.values():
            faults = list(islice(placeholders.in_text(text), 2 * MOST_FAULTS)) or list(invitations_in(text))
            if where[0] in ("answers", "services") and not faults:
                absent = set(needed_in(text)) - ALWAYS_KNOWN.keys()
                faults = [f"this can be said at any time, so it has no '{name}'. Remove it" for name in absent]
            yield from (document.fault(where, fault) for fault in faults)
