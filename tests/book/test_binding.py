import json

from gloaming.book import as_json
from gloaming.table.model.passage import Passage
from tests.book.stories import HAUNTINGS, LAID, LIVES, STORY, book_of


def outline(*passages: Passage) -> list[tuple[str, str, list[int]]]:
    return [
        (chapter.title, scene.title, [passage.id for passage in scene.passages])
        for chapter in book_of(passages).chapters
        for scene in chapter.scenes
    ]


def test_passages_fall_into_chapters_and_scenes_without_talk_asides_or_struck_words() -> None:
    assert outline(*STORY) == [
        ("", "", [1]),
        ("Act one: The wreck", "Scene 1, directed by Ana", [4, 5, 6, 8, 10]),
        ("Act two: Earlier life", "Scene 1, directed by Ben", [14, 15, 16]),
    ]


def test_a_game_may_have_scenes_and_no_chapters() -> None:
    assert outline(Passage(1, "scene", "One"), Passage(2, "scene", cards=LAID)) == [
        ("", "One", []),
        ("", "", []),
    ]


def test_passages_with_nothing_to_show_make_no_chapter() -> None:
    silent = [Passage(1, "event"), Passage(2, "speech", words=" ", author="Ana")]
    assert book_of(silent).chapters == ()


def test_a_struck_heading_is_gone_but_still_parts_its_scene_from_the_last() -> None:
    assert outline(
        Passage(1, "scene", "One"),
        Passage(2, "scene", "Two", cards=LAID, words="Regretted", struck=True),
        Passage(3, "narration", words="Rain."),
    ) == [("", "One", []), ("", "", [3])]


def test_words_typed_with_a_heading_open_its_scene() -> None:
    book = book_of([Passage(1, "scene", "One", words="A kitchen, at night.")])
    assert [*book.passages()] == [Passage(1, "event", words="A kitchen, at night.")]


def test_empty_parts_of_the_cast_are_left_out() -> None:
    assert book_of(appendix=[LIVES.but(items=()), HAUNTINGS.but(links=()), LIVES]).cast == (LIVES,)


def test_json_has_the_documented_shape() -> None:
    book = json.loads(as_json(book_of()))
    assert [*book] == [
        "title", "game", "subject", "content_note", "credit", "players", "finished",
        "chapters", "cast",
    ]  # fmt: skip
    scene = book["chapters"][1]["scenes"][0]
    assert scene["cards"][0] == {"face": "10H", "caption": "Ana"}
    assert scene["passages"][1] == {
        "id": 5, "style": "speech", "text": "", "detail": "", "cards": [],
        "words": "Was the lamp lit?", "author": "Ben", "speaker": "Mara", "struck": False,
    }  # fmt: skip
    assert [part["type"] for part in book["cast"]] == ["register", "relations"]
