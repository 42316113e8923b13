"""`gridlab lesson`."""

import pytest

LESSON = """# Corridor
## Sweep
```setup
world: {grid: ["S.G"], moves: [left, right], gamma: 0.5}
algorithm: policy_evaluation
```
```run
to: end
```
```matrix
```
```check
- %s
```
"""


@pytest.mark.parametrize(
    ("claim", "code", "words"),
    [
        ("{of: matrix.P, is: [[0.5, 0.5], [0.5, 0]]}", 0, "1 of 1 claims hold"),
        ("{of: matrix.v.1, is: 4.5455, within: 0.0001}", 0, "found 4.54545"),  # 50 / 11
        ("{of: values.0.1, above: step1.values.0.0, below: 5}", 0, "ok"),
        ("{of: matrix.v.1, is: 4.5}", 1, "FAIL step 1, line 13: matrix.v.1 is 4.5; found 4.54545"),
        ("{of: steps, above: steps}", 1, "FAIL"),
        ("{of: recent.return, below: 0}", 1, "found null"),
        ("{of: metrics.converged, is: 1}", 1, "found true"),
        ("{of: steps, is: null}", 1, "FAIL"),
        ("{of: grade.__class__, is: 1}", 2, "line 13: grade.__class__: there is no"),
        ("{of: step2.steps, is: 1}", 2, "no step 2"),
    ],
)
def test_each_claim_is_held_against_the_run(gridlab, tmp_path, claim, code, words):
    (file := tmp_path / "lesson.md").write_text(LESSON % claim)
    outcome = gridlab("lesson", file)
    assert outcome.code == code
    assert words in (outcome.err if code == 2 else outcome.out)


def test_a_bad_file_does_not_keep_the_others_from_being_checked(gridlab, tmp_path):
    (file := tmp_path / "lesson.md").write_text(LESSON % "{of: steps, above: 1}")
    outcome = gridlab("lesson", tmp_path / "missing.md", file)
    assert outcome.code == 2
    assert "missing.md: No such file" in outcome.err
    assert "1 of 1 claims hold" in outcome.out
