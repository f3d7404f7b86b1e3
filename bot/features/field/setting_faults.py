"""The checks on the field-service settings that span more than one of them."""

from collections.abc import Collection, Iterable, Iterator

from bot.business.addresses import from_person
from bot.business.field_service import EVERYONE
from bot.business.settings import Business
from bot.messaging.keywords import keyword_in
from bot.suggestions import did_you_mean
from nlu import fold

Where = tuple[str | int, ...]
Faults = Iterator[tuple[Where, str]]


def field_service_faults(business: Business) -> Faults:
    for check in (_people, _roles, _groups, _queues, _documents, _invitations):
        yield from check(business)


def _unknown(where: Where, names: Iterable[str | None], known: Collection[str], section: str) -> Faults:
    for name in names:
        if name is not None and name not in known:
            hint = did_you_mean(name, known, otherwise="Add it there")
            yield where, f"'{name}' is not listed under '{section}:'. {hint}"


def _unknown_role(business: Business, where: Where, name: str | None) -> Faults:
    return _unknown(where, [name], [*business.roles, *business.people], "roles")


def _people(business: Business) -> Faults:
    owners: dict[str, str] = {}
    for name, addresses in business.people.items():
        for written in addresses:
            try:
                owner = owners.setdefault(from_person(written, business.country), name)
            except ValueError as error:
                yield ("people", name), str(error)
                continue
            if owner != name:
                yield ("people", name), f"{written} is also {owner}'s. Give each person an address of their own"


def _roles(business: Business) -> Faults:
    for name, role in business.roles.items():
        yield from _unknown(("roles", name), role.held_by, business.people, "people")
        yield from _unknown_role(business, ("roles", name, "escalate_to"), role.escalate_to)
    yield from _unknown_role(business, ("no_shows_decided_by",), business.no_shows_decided_by)


def _groups(business: Business) -> Faults:
    for name, group in business.groups.items():
        if name == EVERYONE:
            yield ("groups", name), f"'{EVERYONE}' is built in. Remove it, or call this group something else"
        yield from _unknown(("groups", name, "services"), group.services, business.services, "services")
        if group.bookings is None and group.model_fields_set:
            yield ("groups", name), "say how many bookings make a member, like 'bookings: 3'"


def _queues(business: Business) -> Faults:
    taken = dict.fromkeys(map(fold, business.keywords), "a service")
    for id, service in business.services.items():
        taken |= dict.fromkeys(map(fold, [id, *service.name.texts.values(), *service.keywords]), "a service")
    for name, queue in business.queues.items():
        where = ("queues", name)
        yield from _unknown_role(business, (*where, "run_by"), queue.run_by)
        for word in queue.keywords:
            meaning = "opting out, opting in or help" if keyword_in(word) else taken.get(fold(word))
            if meaning or not fold(word):
                yield (*where, "keywords"), f"'{word}' already means {meaning or 'nothing'}. Choose another word"
        taken |= dict.fromkeys(map(fold, queue.keywords), f"the queue '{name}'")
        for key, question in queue.questions.items():
            for text in (text for choice in question.choices for text in choice.texts.values() if keyword_in(text)):
                yield (*where, "questions", key, "choices"), f"the word '{text}' is the carriers'. Choose another"


def _documents(business: Business) -> Faults:
    for name, document in business.documents.items():
        where = ("documents", name)
        yield from _unknown((*where, "services"), document.services, business.services, "services")
        yield from _unknown_role(business, (*where, "approved_by"), document.approved_by)
        if document.kind == "agreement" and not document.terms:
            yield where, "a client must see what they agree to. Add 'terms:', with the words or a link to them"
        if document.kind == "photo" and not (document.approved_by or document.checked_by):
            yield where, "say who looks at the photo: 'approved_by:' a role, 'checked_by:' an endpoint, or both"
        if document.valid_for and document.valid_for <= 2 * document.due:
            yield (*where, "valid_for"), "it would expire too soon after it is due. Make this over twice 'due:'"


def _invitations(business: Business) -> Faults:
    for name, campaign in business.invitations.items():
        where = ("invitations", name)
        yield from _unknown((*where, "service"), [campaign.service], business.services, "services")
        service = business.services.get(campaign.service)
        if campaign.when and service and service.staff:
            yield (*where, "when"), f"'{campaign.service}' is booked by appointment, so it has no class. Remove this"
        for index, wave in enumerate(campaign.waves):
            here = (*where, "waves", index)
            yield from _unknown((*here, "group"), [wave.group], business.group_names, "groups")
            if wave.seats and not campaign.when:
                yield (*here, "seats"), "seats are counted in one class. Add 'when:' above, or use 'invitations:'"
            if campaign.when and wave.at >= campaign.when:
                yield (*here, "at"), "this wave would go after the class has begun. Give an earlier time"
