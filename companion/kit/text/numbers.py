"""Reads numbers from the words that say them."""

from collections.abc import Sequence

from companion.kit.text.english import ONES, TEENS, TENS

NUMBER_WORDS = (
    {word: value for value, word in enumerate(ONES + TEENS)}
    | {word: 20 + 10 * index for index, word in enumerate(TENS)}
    | {"oh": 0, "hundred": 100, "thousand": 1000}
)


def read_number(words: Sequence[str]) -> int:
    """Return a number that is counted ("a hundred and two") or read off in groups ("one forty two", "one oh two")."""
    values = [1 if word == "a" else NUMBER_WORDS[word] for word in words if word != "and"]
    if max(values) >= 100:
        total = group = 0
        for value in values:
            if value == 1000:
                total, group = group * 1000, 0
            else:
                group = group * 100 if value == 100 else group + value
        return total + group
    groups: list[int] = []
    for value in values:
        if groups and groups[-1] >= 20 and groups[-1] % 10 == 0 and 0 < value < 10:
            groups[-1] += value
        else:
            groups.append(value)
    return int("".join(map(str, groups)))
