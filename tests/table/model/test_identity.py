"""A table goes by its deck's own title, credit, content note and colour."""

import time

import pytest

from gloaming.book import bind_table
from gloaming.cards.theme import GREY
from gloaming.installed import installed_games
from gloaming.kit import Deck, DeckCard
from gloaming.table.actions import lobby
from gloaming.table.model.identity import CONTENT_NOTE, CREDIT, SUBJECT, about_with
from gloaming.testing.rehearsal import Rehearsal

GAME = installed_games()["prompt-deck"]
BARE = Deck(tuple(DeckCard(f"Question {number}?", pile=1) for number in range(6)))
CAPTAIN = BARE.but(
    title="For the *Captain*",
    byline='By <a href="https://example.org">Ida Wick</a>',
    blurb="# A voyage\n\nand its end.",
    content_note="**Drowning**\nMutiny",
    colour="#2f5fa8",
)


def played_with(deck):
    game = Rehearsal("prompt-deck", 3, start=False)
    game.amend(lambda draft: lobby.use_deck(draft, "s1", deck))
    game.play("s1", "start")
    return game


def test_a_decks_texts_take_the_games_place_as_plain_words():
    about = about_with(GAME, CAPTAIN)
    assert (about.title, about.credit) == ("For the Captain", "By Ida Wick")
    assert about.subject == "A voyage and its end."
    assert about.content_note == "Drowning\nMutiny"


def test_a_deck_that_says_nothing_borrows_nothing_from_the_garden():
    about = about_with(GAME, BARE)
    assert "no content note" in about.content_note
    assert "no content note" in about.note_for_readers
    assert (about.title, about.credit) == (GAME.about.title, "")
    assert about.subject != GAME.about.subject


def test_a_game_whose_sheets_are_only_cards_keeps_its_own():
    shade = installed_games()["shade"]
    assert about_with(shade, CAPTAIN) is shade.about


@pytest.mark.parametrize("piece", ["word ", "w", "*[a](", "<b>x", "> ", "- a\n", "**bold** "])
def test_the_longest_texts_are_shown_short_and_soon(piece):
    text = piece * (50_000 // len(piece))
    began = time.process_time()
    about = about_with(GAME, Deck(title=text, byline=text, blurb=text, content_note=text))
    assert time.process_time() - began < 0.5
    assert len(about.title) <= 120
    assert len(about.credit) <= CREDIT
    assert len(about.subject) <= SUBJECT
    assert len(about.content_note) < CONTENT_NOTE + 100
    assert about.content_note.endswith("The rest is in the sheet.")


def test_the_longest_note_that_a_sheet_may_have_is_whole():
    note = "grief, " * 285 + "ends."
    assert about_with(GAME, Deck(content_note=note)).content_note == note


def test_no_half_of_a_tag_is_shown():
    blurb = f'A voyage. <img src="data:image/png;base64,{"A" * 9_000}">'
    assert about_with(GAME, Deck(blurb=blurb)).subject == "A voyage.…"


def test_a_stored_colour_that_is_none_is_passed_over():
    assert about_with(GAME, Deck(colour="red;}")).colour == ""


def test_it_is_worked_out_once_for_a_deck():
    game = played_with(CAPTAIN)
    about = game.table.about
    game.run()
    assert game.table.about is about


@pytest.mark.parametrize(("colour", "hue"), [("#2f5fa8", 260), ("#000", GREY), ("#f4f4f2", GREY)])
def test_the_book_is_the_decks_own(colour, hue):
    book = bind_table(played_with(CAPTAIN.but(colour=colour)).table, ())
    assert (book.title, book.credit, book.hue) == ("For the Captain", "By Ida Wick", hue)
    assert book.content_note.startswith("Drowning. Mutiny. If this story")
