"""A save reaches every real process."""

from tests.support.deployment import Deployment
from tests.support.waiting import until

QUIZ = """\
flow: quiz
starts:
  keyword: quiz
steps:
  ask:
    ask: Ready?
    replies:
      yes:
        say: This is the {} ending.
      no: end
    silence:
      - after: 1 hour
        go: end
"""


def test_a_save_reaches_each_process_and_spares_a_conversation_under_way(tmp_path):
    with Deployment(tmp_path, files={"flows/quiz.yaml": QUIZ.format("old")}) as deployment:
        server, web, worker = deployment.serve(), deployment.wsgi(), deployment.worker()
        early, late, flow = deployment.client(), deployment.client(), deployment.studio / "flows/quiz.yaml"
        early.ask("quiz")

        flow.write_text(QUIZ.format("new").replace("no: end", "no: nowhere"))
        until(lambda: "quiz.yaml:10" in server.log, "the fault to be reported")
        flow.write_text(QUIZ.format("new"))
        until(lambda: "as version 2" in server.log, "the save to be published")
        until(lambda: late.text("thanks") or "Now on version 2" in web.log, "the web process to follow")

        fresh = deployment.client()
        fresh.ask("quiz")
        assert "new ending" in fresh.ask("yes")
        assert "old ending" in early.ask("yes")
        server.stop()
        until(lambda: deployment.client().ask("thanks") and "Now on version 2" in worker.log, "the worker to follow")
