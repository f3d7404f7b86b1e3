"""Read a text that changes only a part of what was proposed: "no color", "the blowout first"."""

from dataclasses import replace

from nlu.catalogue import NAME, Mention
from nlu.chart import Chart
from nlu.details import clearly_named
from nlu.meaning import Context, Match, Meaning
from nlu.wishes import as_a_correction, fitting

LONGEST = 12  # In words. A longer text may say more, and is read clause by clause.


def narrowed(chart: Chart, whole: Meaning, context: Context) -> Meaning | None:
    """Asked whether to give up several bookings, "yes, just the color" agrees to only some, so it is asked again."""
    if context.confirming != "cancel" or context.expect != "yes_no" or chart.has("coming", "kept"):
        return None
    described = fitting(context.options, whole.when, whole.services)
    meant = [each for each in described if each.service not in whole.excluded_services]
    if not 0 < len(meant) < len(context.options) or whole.intent not in (None, "book", "cancel"):
        return None
    services = tuple(Match(service, NAME) for service in dict.fromkeys(str(each.service) for each in meant))
    return replace(whole, intent="cancel", asks_for_action=True, answer=None, services=services)


def amended(chart: Chart, whole: Meaning, context: Context) -> Meaning | None:
    """None unless the text drops, swaps or reorders some of what is on offer. `whole` is how the rules read it."""
    offered = context.options[0].together if context.options else ()
    if not offered or len(chart.content) > LONGEST or chart.has("open_question"):
        return None
    named = clearly_named(chart, "service")
    dropped = _dropped(chart, whole, named, offered)
    change = Meaning(language=whole.language, when=whole.when, confidence=1, reasons=whole.reasons)
    change = as_a_correction(change, context)
    if dropped and not dropped.issuperset(offered):
        instead = [Match(each.id, each.score) for each in named if each.id not in offered]
        return replace(change, excluded_services=tuple(sorted(dropped)), services=tuple(instead[:1]))
    if leading := [each.id for each in named if each.end in chart.starts("goes_first") and each.id in offered]:
        order = sorted(offered, key=lambda service: service != leading[0])
        first, *others = (Meaning(language=whole.language, services=(Match(each, NAME),)) for each in order)
        return replace(change, services=first.services, also=tuple(others))
    return None


def _dropped(chart: Chart, whole: Meaning, named: list[Mention], offered: tuple[str, ...]) -> set[str]:
    before, after = chart.ends("dropping") | chart.ends("exclusion"), chart.starts("dropped")
    if dropped := {each.id for each in named if each.start in before or each.end in after}.intersection(offered):
        return dropped
    kept = {each.id for each in named}
    names_what_stays = (chart.has("only") or whole.answer == "yes") and not (whole.when or whole.staff)
    return set(offered) - kept if names_what_stays and kept and kept.issubset(offered) else set()  # "Yes, just the cut"
