import pickle
from pathlib import Path

from gloaming.book import as_html, as_markdown, wording
from gloaming.i18n import Language, _
from gloaming.i18n.language import find_languages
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
    book = book_of(appendix=[LIVES.but(items=()), HAUNTINGS.but(links=()), LIVES])
    assert [section.content for section in book.cast] == [LIVES]


def test_a_chapters_number_comes_from_its_field_and_never_from_its_text() -> None:
    book = book_of([
        Passage(1, "chapter", "I. Dawn", number="I", title="Dawn"),
        Passage(2, "chapter", "Later: much later"),
    ])  # fmt: skip
    assert [(each.title, each.number, each.name) for each in book.chapters] == [
        ("I. Dawn", "I", "Dawn"),
        ("Later: much later", "", "Later: much later"),
    ]


def french(folder: Path, texts: dict[str, str]) -> Language:
    entries = (f'msgid "{english}"\nmsgstr "{text}"\n\n' for english, text in texts.items())
    (folder / "fr.po").write_text("".join(entries))
    return find_languages([folder])["fr"]


def test_a_section_titled_as_the_whole_cast_has_no_heading_in_any_language(tmp_path: Path) -> None:
    language = french(tmp_path, {wording.CAST: "Les personnages"})
    cast = book_of(appendix=[LIVES.but(title=wording.CAST), HAUNTINGS], language=language).cast
    assert [(section.heading, section.content.title) for section in cast] == [
        ("", "Les personnages"),
        (HAUNTINGS.title, HAUNTINGS.title),
    ]


def test_a_pickled_book_keeps_its_language_and_players_words_stay_as_typed(tmp_path: Path) -> None:
    language = french(tmp_path, {"Rain.": "La pluie."})
    story = [Passage(1, "event", _("Rain."), words="Rain.")]
    book = pickle.loads(pickle.dumps(book_of(story, language=language)))
    assert "*La pluie.*\n\n> Rain." in as_markdown(book)
    assert '<html lang="fr"' in as_html(book)
