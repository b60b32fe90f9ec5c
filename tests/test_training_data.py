"""The labelled sentences can be read, their moments can be reached, and the benchmark judges them rightly."""

import pytest

from benchmarks.outcomes import verdict
from training import check
from training.moments import sessions_at
from training.sentences import TEST, TRAINING, by_moment, read

FILES = sorted((*TRAINING.glob("*.txt"), *TEST.glob("*.txt")))


def test_no_table_is_in_both_sets():
    training, test = (
        {moment.partition(".")[0] for moment in by_moment(list(folder.glob("*.txt")))} for folder in (TRAINING, TEST)
    )
    assert training
    assert test
    assert training.isdisjoint(test)


@pytest.mark.long
def test_every_moment_is_reached_and_every_label_names_something():
    assert [(sentence.file.name, sentence.line, why) for sentence, why in check.faults(FILES)] == []


@pytest.mark.parametrize(
    ("line", "judged"),
    [
        ("plain: Beth lends a hand => Beth helps", "understood"),
        ("plain: Beth hinders => Beth helps", "wrong"),
        ("plain: how is everyone => Beth helps", "missed"),
        ("two: Beth helps | zzz => Beth helps | push it", "missed"),
        ("near: Beth helps => =none", "wrong"),
        ("aside: is there any more tea => =none", "understood"),
    ],
)
def test_a_sentence_is_judged_by_its_outcome(tmp_path, line, judged):
    (tmp_path / "one.txt").write_text(f"## castle8.19\n{line}\n")
    (sentence,) = read(tmp_path / "one.txt")
    ((_, session, saves),) = sessions_at([sentence.moment])
    assert verdict(sentence, session, saves)[0] == judged
