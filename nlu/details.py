"""The particulars that a text gives: what, with whom, where, when and for how many."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlu.automaton import Span
from nlu.catalogue import NAME, PACK_SYNONYM, PART_OF_NAME, Mention
from nlu.chart import Chart, positions, slot
from nlu.meaning import ANY_TIME, Match, Option, When
from nlu.people import count_party, named_attendees

AUDIENCE_BONUS = 0.15
WORDS_AFTER_A_VERB = 3
NAMED_KINDS = ("service", "staff", "place")


@dataclass(slots=True)
class Details:
    services: tuple[Match, ...] = ()
    excluded_services: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    staff: tuple[str, ...] = ()
    excluded_staff: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    audience: str | None = None
    topic: str | None = None
    when: When = ANY_TIME
    moved_from: When = ANY_TIME
    moved_from_service: str | None = None
    party: int | None = None
    party_change: int | None = None
    attendees: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        """Whether there is anything to compare with an option."""
        named = self.services or self.variants or self.staff or self.places
        return bool(named or self.excluded_services or self.excluded_staff or self.when)

    def fit(self, option: Option) -> bool:
        """Whether no detail contradicts the option. A field that the option leaves empty fits anything."""
        is_definite = not (self.when.problem or self.when.shift)
        return (
            _allows(option.service, [match.id for match in self.services], self.excluded_services)
            and _allows(option.variant, self.variants)
            and _allows(option.staff, self.staff, self.excluded_staff)
            and _allows(option.place, self.places)
            and (option.start is None or (is_definite and self.when.includes(option.start)))
        )


def read_details(
    chart: Chart, pieces: Sequence[Span], excluded: set[int], audiences: Mapping[str, Sequence[str]]
) -> Details:
    """Read all but the times. `excluded` is where ruled-out mentions start; `audiences` are by service."""
    details = Details()
    if party := [piece for piece in pieces if piece.name == "party"]:
        details.party, details.attendees = count_party(party)
    elif "attendee" in chart.spans:
        details.attendees = named_attendees(chart)
    if groups := chart.find("<audience>"):
        refused = chart.ends("exclusion")
        details.audience = next((slot(group, "audience") for group in groups if group.start not in refused), None)
    if not chart.mentions and not details.audience:
        return details

    mentions = _meant_as_names(without_verbs(chart), pieces)
    wanted = [each for each in mentions if each.start not in excluded]
    unwanted = [each for each in mentions if each.start in excluded]
    details.excluded_services, details.excluded_staff = _all(unwanted, "service"), _all(unwanted, "staff")
    barred = {*details.excluded_services, *_all(wanted, "excluded")}
    details.services = _rank_services(wanted, barred, details.audience, audiences)
    details.variants = _best(wanted, "variant")
    details.staff = _best(wanted, "staff")
    details.places = _best(wanted, "place")
    details.topic = next(iter(_best(mentions, "topic")), None)
    return details


def settle_moved_service(details: Details, chart: Chart) -> None:
    """Only spin is wanted in "change my yoga to spin"."""
    marked = chart.ends("move_to")
    wanted = {each.id for each in chart.mentions if each.start in marked}
    given_up = [match.id for match in details.services if match.id not in wanted]
    if given_up and (new := tuple(match for match in details.services if match.id in wanted)):
        details.services, details.moved_from_service = new, given_up[0]


def without_verbs(chart: Chart) -> list[Mention]:
    """The mentions, less a service's word that only says what to do: the "trim" of "trim my beard"."""
    services = [each for each in chart.mentions if each.kind == "service" and each.score > PART_OF_NAME]
    if len(services) < 2 or not chart.has("service_verb"):
        return list(chart.mentions)
    verbs, joins = chart.covered("service_verb"), chart.covered("and", "or", "exclusion")
    dropped = set()
    for first, second in pairwise(sorted(services, key=lambda each: each.start)):
        between = range(first.end, second.start)
        is_one_phrase = len(between) <= WORDS_AFTER_A_VERB and chart.clause[first.start] == chart.clause[second.start]
        if is_one_phrase and first.id != second.id and first.end <= second.start and joins.isdisjoint(between):
            dropped.update([each for each in (first, second) if verbs.issuperset(each.tokens)][:1])
    return [each for each in chart.mentions if each not in dropped]


def clearly_named(chart: Chart, kind: str) -> list[Mention]:
    return [each for each in without_verbs(chart) if each.kind == kind and each.score > PART_OF_NAME]


def _meant_as_names(mentions: Sequence[Mention], pieces: Sequence[Span]) -> list[Mention]:
    """Drop the mentions whose words mean something else: the Ben of "for Ben", the bike of "the bike room"."""
    in_pieces = positions(piece for piece in pieces if piece.name != "party" or slot(piece, "name"))
    in_full_names = positions(each for each in mentions if each.kind in NAMED_KINDS and each.score >= NAME)

    def means_something_else(mention: Mention) -> bool:
        if mention.kind in NAMED_KINDS and mention.score <= PACK_SYNONYM and mention.start in in_full_names:
            return True
        is_weak = mention.kind == "staff" or mention.score < NAME
        return is_weak and in_pieces.issuperset(mention.tokens)

    return [mention for mention in mentions if not means_something_else(mention)]


def _all(mentions: Sequence[Mention], kind: str) -> tuple[str, ...]:
    return tuple({each.id: None for each in mentions if each.kind == kind})


def _best(mentions: Sequence[Mention], kind: str) -> tuple[str, ...]:
    if not (of_kind := [each for each in mentions if each.kind == kind]):
        return ()
    best = max(each.score for each in of_kind)
    return _all([each for each in of_kind if each.score == best], kind)


def _rank_services(
    mentions: Sequence[Mention], barred: set[str], audience: str | None, audiences: Mapping[str, Sequence[str]]
) -> tuple[Match, ...]:
    scores: dict[str, float] = {}
    words: dict[str, set[int]] = {}
    for each in mentions:
        if each.kind == "service" and each.id not in barred:
            scores[each.id] = max(each.score, scores.get(each.id, 0))
            words.setdefault(each.id, set()).update(each.tokens)
    # A service that accounts for more of the words displaces one that accounts for only some of the same.
    fullest = max(words.values(), key=len, default=set())
    scores = {id_: score for id_, score in scores.items() if not words[id_] < fullest}
    if audience:
        suited = [id_ for id_, groups in audiences.items() if audience in groups and id_ not in barred]
        by_score = sorted(mentions, key=lambda each: each.score)
        special = {each.id: each.score for each in by_score if each.kind == "special"}
        if named := [id_ for id_ in suited if id_ in special]:
            scores = {id_: min(1.0, round(special[id_] + AUDIENCE_BONUS, 2)) for id_ in named}
        elif not scores:
            scores = dict.fromkeys(suited, PART_OF_NAME)
    return tuple(Match(id_, score) for id_, score in sorted(scores.items(), key=lambda pair: -pair[1]))


def _allows(value: str | None, wanted: Sequence[str], unwanted: Sequence[str] = ()) -> bool:
    return value is None or (value not in unwanted and (not wanted or value in wanted))
