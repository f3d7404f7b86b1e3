"""A business that has only extras has nothing to book, and the core flows must still answer."""

from tests.support.in_process import InProcess
from tests.team.conftest import TEAM


def test_the_core_flows_answer_where_nothing_can_be_booked(tmp_path, database):
    (tmp_path / "desk").mkdir()
    (tmp_path / "desk" / "business.yaml").write_text(TEAM.replace("[team]", "[approval]"))
    with InProcess(tmp_path / "desk", database) as tenant:
        texts = ["hi", "yes", "qwertz", "tomorrow at 3", "schedule", "prices", "my usual", "help"]
        answers = [tenant.member().ask(text).words for text in texts]
        assert tenant.events("turn.failed") == []
    assert not [answer for answer in answers if "Reply STOP" in answer or "rates" in answer]
