"""A busy few days at a small studio, with everything going wrong that can, played through the real engine.

Hypothesis picks the seeds, the same ones every time. A seed becomes a story (`stories`), which is a list of `steps`
played in a `world` while the `rules` watch. A story that breaks a rule is cut down to the steps that matter.

For a long run, set TEXTDESK_SIMULATION_STORIES to the number of stories:

    TEXTDESK_SIMULATION_STORIES=1000 .venv/bin/pytest tests/simulation/test_stories.py -s
"""
