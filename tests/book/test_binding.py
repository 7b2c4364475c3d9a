"""What a table gives its book."""

from datetime import UTC, date, datetime

import pytest

from gloaming.book import as_markdown
from gloaming.testing import Rehearsal
from tests.book.stories import ABOUT, book_of, bound
from tests.table.helpers import choices, shadow


@pytest.mark.parametrize("again", ["Cy", "cy"])
def test_someone_who_left_and_came_back_is_listed_once(again):
    game = shadow(4)
    game.play("s3", "leave", sure=choices(game, "s3", "leave"))
    game.arrive(again)
    game.agree()
    assert len(game.table.snapshot.players) == 5
    assert bound(game).players == ("Ana", "Ben", again, "Dee")


@pytest.mark.parametrize("name", ["in-my-shadow", "shade"])  # A deck has only one note.
def test_a_reader_is_not_spoken_to_as_a_player(name):
    game = Rehearsal(name, 3)
    about, text = game.table.game.about, as_markdown(bound(game))
    assert about.note_for_readers in text
    assert about.content_note not in text
    assert about.subject not in text


def test_a_game_with_no_note_for_readers_still_warns_them():
    assert book_of().content_note.startswith(ABOUT.content_note)


def test_the_date_is_the_day_that_play_began():
    game = Rehearsal("shade", 3, start=False)
    assert bound(game).began is None
    game.time = datetime(2026, 3, 9, 20, tzinfo=UTC).timestamp()
    game.play("s1", "start")
    game.time += 5 * 24 * 3600
    game.step()
    assert bound(game).began == date(2026, 3, 9)


def test_the_cover_has_only_people_who_have_been_named():
    game = shadow(3)
    game.run(until=lambda: any(person.has_card for person in game.state.everyone))
    card = next(person.key for person in game.state.everyone if person.has_card)
    game.play("s1", "name", person=card, name="Marit", relationship="her sister")
    assert bound(game).people == ("Marit",)
    game.play("s1", "main-character", name="Nora")
    assert bound(game).people == ("Nora", "Marit")
