import pytest

from gloaming.book.wording import attribution, labels
from gloaming.i18n import ENGLISH
from gloaming.kit import Style
from gloaming.table.model.passage import Passage


@pytest.mark.parametrize(
    ("title", "finished", "subtitle", "ending"),
    [
        ("Lanterns", True, "A story", "The end"),
        ("Lanterns", False, "A story, still being told", "The story so far ends here"),
        ("Ours", True, "A story of Lanterns", "The end"),
        ("Ours", False, "A story of Lanterns, still being told", "The story so far ends here"),
    ],
)
def test_a_book_names_its_game_once_and_says_whether_it_is_finished(
    title: str, finished: bool, subtitle: str, ending: str
) -> None:
    found = labels(title, "Lanterns", finished, ENGLISH)
    assert (found.subtitle, found.ending) == (subtitle, ending)


@pytest.mark.parametrize(
    ("style", "speaker", "expected"),
    [
        ("speech", "", ("Ana", "", "")),
        ("speech", "Mara", ("Mara", "", "Ana")),
        ("thought", "Ana", ("Ana", "thinking", "")),
        ("manifestation", "Mara", ("Mara", "haunting", "Ana")),
        ("secret", "Mara", ("Mara", "a secret", "Ana")),
        ("secret", "", ("A secret", "", "Ana")),
        ("record", "", ("As played", "", "Ana")),
        ("narration", "", ("", "", "Ana")),
        ("event", "", ("", "", "")),
    ],
)
def test_a_lines_player_is_named_only_once(
    style: Style, speaker: str, expected: tuple[str, str, str]
) -> None:
    line = Passage(1, style, words="Rain.", author="Ana", speaker=speaker)
    assert attribution(line, ENGLISH) == expected
