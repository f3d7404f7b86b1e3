"""Settle each clause's act, from the pipeline's chances and from what a wrong act would cost."""

from collections.abc import Sequence

from nlu.acts import ABSENCES, ACTS, NOTES, SMALL_TALK, WISHES
from nlu.catalogue import PART_OF_NAME
from nlu.chart import Chart
from nlu.clauses import Clause

# Acts that lead to much the same thing share their chances. Dropping a clause costs most, so that needs the most.
_FAMILIES = {
    WISHES: 1.0,
    ABSENCES: 1.0,
    (*NOTES, "question", "parking"): 1.1,
    SMALL_TALK: 0.7,
    ("other",): 0.7,
}
_FAMILIES |= {(act,): 1.0 for act in ACTS if not any(act in family for family in _FAMILIES)}
# A search changes nothing, so a clause that names a service and a day starts one on this little.
_TO_SEARCH = 0.12
# Whether a text asks us to stop is judged on all of it. If it does not, such a clause takes its next best act.
_JUDGED_APART = ("stop",)


def settle_acts(clauses: Sequence[Clause], chart: Chart, *, is_stopping: bool) -> None:
    for clause in clauses:
        families = [family for family in _FAMILIES if is_stopping or family != _JUDGED_APART]
        family = max(families, key=lambda family: clause.chance(*family) * _FAMILIES[family])
        clause.act = clause.likeliest(family)
    if not any(clause.act in (*WISHES, *ABSENCES, "keep") for clause in clauses):
        for clause in clauses:
            is_droppable = clause.act in (*SMALL_TALK, "other", "timetable")
            if is_droppable and clause.chance(*WISHES) >= _TO_SEARCH and _names_a_visit(clause, chart):
                clause.act = clause.likeliest(WISHES)
    else:
        _keep_missing_details(clauses, chart)


def _names_a_visit(clause: Clause, chart: Chart) -> bool:
    services = (each for each in chart.mentions if each.kind == "service" and each.score > PART_OF_NAME)
    return any(each.start in clause.tokens for each in services) and chart.has("date", "clock", "part_of_day")


def _keep_missing_details(clauses: Sequence[Clause], chart: Chart) -> None:
    """A clause that might be small talk is taken for a detail if it gives a time, and the request has none."""
    wishes = [clause for clause in clauses if clause.act in WISHES]
    if not wishes or any(clause.has(chart, "clock", "clock_range", "part_of_day") for clause in wishes):
        return
    for clause in clauses:
        gives_a_time = clause.act in (*SMALL_TALK, "other") and clause.has(chart, "clock", "clock_range", "part_of_day")
        if gives_a_time and clause.chance(*WISHES, "limit") >= 2 * _TO_SEARCH:
            clause.act = clause.likeliest(("detail", "limit"))
