import html

import pytest

from benchmarks.importing import printing_press as press
from tests.importing.test_formats import links_of

TWEE = """:: StoryTitle
Doors

:: StoryData
{"ifid": "X", "start": "The Hall"}

:: Style [stylesheet]
body { color: red }

:: Cellar \\[wet\\] [dark] {"position":"1,2"}
<<set $wet to true>>It is ''very'' wet. <<if $wet>>You shiver.<</if>> /* later */
<<link "Climb out" "Yard">><</link>> <<script>>State.go("[[Trap]]")<</script>>

:: The Hall
(set: $name to (either: "A)", "B"))(if: $name is "B")[A **cold** hall.] You could [[knock|Door]], 3 < 4.
[[Leave->Yard]]
[[Door<-Kick it]]
[[Yard][$left to true]] [[Help|https://example.com/help]]

:: Door
(go-to: "Yard")

:: Yard
The end. Turn to 5.
"""


def test_twee(drafted):
    draft = drafted(TWEE, "doors.twee")
    assert (draft.title, draft.start) == ("Doors", "The Hall")
    assert links_of(draft) == {
        "Cellar [wet]": ["Yard"],
        "The Hall": ["Door", "Yard", "Door", "Yard"],
        "Door": ["Yard"],
        "Yard": [],
    }
    assert draft.entries["Cellar [wet]"].text == ("It is very wet. You shiver.",)
    assert draft.entries["The Hall"].text[0] == "A cold hall. You could knock, 3 < 4."
    assert [choice.label for choice in draft.entries["The Hall"].choices] == ["knock", "Leave", "Kick it", "Yard"]


@pytest.mark.parametrize("macro", ["<<set>>", "<<if>>", "<<script>>", "(set:)", "(if:)", "Style"])
def test_what_was_left_out_is_named(drafted, macro):
    assert macro in " ".join(drafted(TWEE, "doors.txt").notes)


def test_a_published_story_starts_where_it_says_and_its_engine_is_not_read(drafted):
    passages = [("Yard", "Out."), ('Bob\'s "Hall"', "<b>Dark</b> & cold.\n[[Leave->Yard]]")]
    data = "".join(
        f'<tw-passagedata pid="{pid}" name="{html.escape(name)}" tags="">{html.escape(text)}</tw-passagedata>'
        for pid, (name, text) in enumerate(passages, 1)
    )
    engine = "<script>find('<tw-passagedata name=\"x\">[[y]]')</script>"
    draft = drafted(f'<html>{engine}<tw-storydata name="Doors" startnode="2">{data}</tw-storydata>{engine}', "d.html")
    assert (draft.start, links_of(draft)) == ('Bob\'s "Hall"', {"Yard": [], 'Bob\'s "Hall"': ["Yard"]})
    assert draft.entries[draft.start].text == ("Dark & cold.",)


def test_a_long_story(drafted):
    book = press.made_up(50)
    assert links_of(drafted(press.as_twee(book), "b.tw")) == {str(n): [*map(str, to)] for n, to in book.links.items()}
