"""Schemathesis, seeded, against the description that the server gives of itself."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
    checks.negative_data_rejection,
]
EXAMPLES = 12


def with_known_values(given, known):
    """Made-up names are all turned away at the door, so half the requests get real ones."""
    return {name: known.get(name, value) for name, value in given.items()} if isinstance(given, dict) else given


@pytest.mark.filterwarnings("ignore::hypothesis.errors.HypothesisWarning")
@pytest.mark.slow
def test_no_request_gets_a_500_or_an_answer_that_is_not_described(api_on_each_database):
    api = api_on_each_database
    start = "2027-03-11T18:00:00-05:00"
    booked = api.post("/bookings", contact=api.number("ana"), service="yoga", start=start).json
    known = {"contact": booked["contact"], "reference": booked["reference"], "service": "yoga", "start": start}
    known |= {"event": "sale.begun", "to": {"contact": booked["contact"]}, "from": "2027-03-01T00:00:00Z"}
    known |= {"until": "2027-03-13T00:00:00Z", "given_at": "2027-03-01T00:00:00Z"}
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", api.app)
    statuses = set()

    def exercise(operation, mode):
        @seed(10)
        @settings(
            max_examples=EXAMPLES,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode), st.booleans())
        def call(case, is_real):
            if is_real and mode == GenerationMode.POSITIVE:
                for part in ("path_parameters", "query", "body"):
                    setattr(case, part, with_known_values(getattr(case, part), known))
            response = case.call(headers={"Authorization": f"Bearer {api.token}"})
            case.validate_response(response, checks=CHECKS)
            statuses.add(response.status_code)

        call()

    for found in schema.get_all_operations():
        operation = found.ok()
        exercise(operation, GenerationMode.POSITIVE)
        if operation.body or operation.query:
            exercise(operation, GenerationMode.NEGATIVE)
    assert {200, 202, 404, 409, 422} <= statuses
    assert not api.events("turn.failed")
