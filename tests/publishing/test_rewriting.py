"""A value is changed in place, and the rest of the owner's file is left as they wrote it."""

import random
import re

import pytest

from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.rewriting import data_of, value_at, with_value
from bot.workspace.schedule_rows import ScheduleRows


@pytest.mark.parametrize(
    ("before", "keys", "value", "after"),
    [
        ("# é🙂\na:   1   # why\nb: 2", "a", "3", "# é🙂\na:   3   # why\nb: 2\n"),
        ("a:\n    b: 1 # why\n\n# next\nc: 2\n", "a.d", "x: y", 'a:\n    b: 1 # why\n    d: "x: y"\n\n# next\nc: 2\n'),
        ("a:\n  b:\n    c: 1\n\n# next\nd: 2\n", "a.b", None, "a: {}\n\n# next\nd: 2\n"),
        ("a: {}  # none\n", "a.b.c", "1", "a:  # none\n  b:\n    c: 1\n"),
        ("a: {b: 1, c: 2} # x\n", "a.b", "1, 2", 'a: {b: "1, 2", c: 2} # x\n'),
        ("a:\n- x # one\n- y # two\nb: 1\n", "a", ["y", "z"], "a:\n- y # two\n- z\nb: 1\n"),
        ("a: |\n  one\n  two\n\nb: 1\n", "a", "one\nthree", 'a: "one\\nthree"\n\nb: 1\n'),
        ("a: [Sam, Kim]\n", "a.Sam.away", ["May 1"], "a:\n  Sam:\n    away: [May 1]\n  Kim:\n"),
        ("a:\n  b: # bare\n  c: 1\n", "a.b.d", "1", "a:\n  b: # bare\n    d: 1\n  c: 1\n"),
        ("a: &x\n  b: 1\nc:\n  <<: *x\n", "c.b", "2", "a: &x\n  b: 1\nc:\n  <<: *x\n  b: 2\n"),
        ("a: &x\n  b: 1\nc: *x\n", "c.b", "2", "a: &x\n  b: 1\nc: {b: 2}\n"),
    ],
)
def test_a_change(before, keys, value, after):
    assert with_value(before, tuple(keys.split(".")), value) == after


def test_a_change_that_would_reach_another_setting_is_refused():
    with pytest.raises(ValueError, match="shared with another"):
        with_value("a: &x\n  b: 1\nc: *x\n", ("a", "b"), "2")


def test_any_text_goes_anywhere_in_a_starter_and_every_comment_stays():
    chance = random.Random(8)
    scraps = [*"#:,[]{}&*!|>'\"%@`-?\n\t\\ \x85\u2028\x1b", ": ", " #", "no", "é", "🙂", "---", "<<", "a"]
    for path in sorted(SHIPPED_ROOT.glob("flows/starters/*/business.yaml")):
        text = path.read_text()
        comments = re.findall(r"# .*", text)
        for _ in range(60):
            keys, data = (), data_of(text)
            while isinstance(data, dict) and data:
                keys += (chance.choice(list(data)),)
                data = data[keys[-1]]
            typed = "".join(chance.choices(scraps, k=3))
            value = chance.choice([typed, [typed, "b"], {"en": typed}])
            text = with_value(text, keys, value)
            assert value_at(data_of(text), keys) == value
        assert all(comment in text for comment in comments)


def test_a_row_of_the_schedule_changes_alone():
    text = 'Spring\nClass;Day;Time;Spots;Notes\n# Mornings\nyoga;Mon;7am;5;"two\nlines"\n\nspin;Tue;9am;3;mine'
    rows = ScheduleRows(text)
    assert rows.without([4]) == "Spring\nClass;Day;Time;Spots;Notes\n# Mornings\n\nspin;Tue;9am;3;mine\n"
    assert rows.with_row(rows.rows[7], {"start": "10:00", "staff": "A; B", "location": ""}) == (
        text.replace("Notes", "Notes;staff").replace("9am", "10:00") + ';"A; B"\n'
    )
