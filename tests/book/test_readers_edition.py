import json

import pytest

from gloaming.book import as_html, as_json, as_markdown
from gloaming.book.presentation import for_reading
from gloaming.book.quotation import Quotes
from gloaming.installed import installed_languages
from gloaming.table.model.passage import Passage
from gloaming.testing import Rehearsal
from tests.book.stories import STORY, book_of, bound
from tests.table.helpers import GAMES, choices


@pytest.mark.parametrize(
    "printed",
    [
        "“Go,” she said. “It’s late.”",
        "“He said ‘wait’, and the twins’ dog did.”",
        "“‘Wait,’ he said.”",
        "Back in ’98, or the ’70s, ’twas all rock ’n’ roll. Tell ’em.",
        "“But I—” She stopped—“No.”",
        "(“Yes”) and “…no”",
        "*“Go”* and “*go*” and **‘go’**",
        "‘Nora’ and ‘42’\n“Next”",
    ],
)
def test_straight_marks_curl_the_right_way(printed):
    typed = printed.translate(str.maketrans("“”‘’", "\"\"''"))
    assert Quotes("“", "”").curled(typed) == printed


def set_as_prose(*lines, language="en"):
    story = [
        Passage(1, style, words=words, speaker=who, author="Ana", prose=True)
        for style, who, words in lines
    ]
    book = book_of(story, edition="reader").but(language=installed_languages()[language])
    book = for_reading(book)
    assert not any(each.author for each in book.passages())
    return [(each.speaker, each.words) for each in book.passages()]


def test_only_speech_is_put_in_marks_and_a_speaker_is_named_when_the_voice_changes():
    assert set_as_prose(
        ("speech", "Mara", "Don't."),
        ("thought", "Mara", "He will."),
        ("speech", "Tom", "I must."),
        ("narration", "", "He did."),
        ("speech", "Tom", "There."),
    ) == [
        ("Mara", "“Don’t.”"),
        ("", "He will."),
        ("Tom", "“I must.”"),
        ("", "He did."),
        ("Tom", "“There.”"),
    ]


def test_a_speech_of_several_paragraphs_closes_once():
    paragraphs = set_as_prose(("speech", "Mara", "One.\n\nTwo."), ("speech", "Mara", "Three."))
    assert paragraphs == [("Mara", "“One."), ("", "“Two."), ("", "“Three.”")]


@pytest.mark.parametrize("language", ["es", "nb"])
def test_speech_has_the_marks_of_the_books_language(language):
    lines = ("speech", "Mara", "Ja."), ("narration", "", '¿"No"? "\'Nei\'", sa han.')
    assert set_as_prose(*lines, language=language) == [
        ("Mara", "«Ja.»"),
        ("", "¿«No»? «‘Nei’», sa han."),
    ]


def test_a_quotation_inside_angled_marks_is_curled():
    assert Quotes("«", "»").curled('«Dijo "no" ayer»') == "«Dijo “no” ayer»"


def test_json_stays_as_typed():
    line = Passage(1, "speech", words="It's *late*.", prose=True)
    [chapter] = json.loads(as_json(book_of([line], edition="reader")))["chapters"]
    assert chapter["scenes"][0]["passages"][0]["words"] == "It's *late*."


def test_a_game_that_marks_nothing_loses_nothing_of_its_story():
    kept = [*book_of(STORY, edition="reader").passages()]
    assert kept == [*book_of(STORY).passages()]


def test_a_heading_that_is_bookkeeping_still_divides_scenes():
    heading, line = Passage(1, "scene", "Round 2", bookkeeping=True), STORY[3]
    book = book_of([line, heading, line], edition="reader")
    assert [scene.title for scene in book.chapters[0].scenes] == ["", ""]
    assert "* * *" in as_markdown(book)
    assert "<hr>" in as_html(book)


@pytest.mark.parametrize("name", GAMES)
def test_every_line_is_there_and_nothing_of_how_it_was_played(name):
    options = {"scenes_per_act": 2} if name == "in-my-shadow" else {}
    game, lines = Rehearsal(name, 3, mode="written", options=options), []
    while not game.finished:
        if game.table.in_play and game.offers("s1", "say"):
            voice = choices(game, "s1", "say", field=1)[0]
            if voice != "talk":
                lines.append(f"Line {len(lines)}.")
                game.play("s1", "say", text=lines[-1], voice=voice)
        game.step()

    def told(edition):
        book = bound(game, edition)
        assert [each.words for each in book.passages() if each.words in lines] == lines
        return as_markdown(book).partition("findahelpline")[2]

    playing = {
        "in-my-shadow": ("directed by", "takes the part", " of spades", "The cast"),
        "shade": ("is dealt", "draws", "The draw", "traits", "The lives"),
        "prompt-deck": ("drawn by", "read an instruction"),
    }[name]
    transcript, story = told("transcript"), told("reader")
    assert lines
    assert [each for each in playing if each not in transcript] == []
    assert [each for each in playing if each in story] == []
