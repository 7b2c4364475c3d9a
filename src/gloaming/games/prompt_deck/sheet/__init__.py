"""A prompt deck as a sheet: in our own layout, or in one of Story Synth's."""

from collections.abc import Sequence
from pathlib import Path

from gloaming.games.prompt_deck import outline
from gloaming.games.prompt_deck.about import about_deck
from gloaming.games.prompt_deck.deck import DECK
from gloaming.games.prompt_deck.sheet import own_layout, story_synth, writing
from gloaming.games.prompt_deck.sheet.format_guess import guess_format
from gloaming.kit import About, Deck, DeckCard, GameSheet, Pile, Row, _

_TEMPLATES = {
    _("Questions in one pile"): "questions",
    _("Chapters, one after another"): "chapters",
    _("Rounds of several phases"): "rounds",
    _("Choices"): "choices",
    _("Cards put together from parts"): "parts",
    _("Secret roles"): "secret-roles",
}


class PromptSheet(GameSheet):
    default = DECK
    # Translators: Keep "Pile", "Title" and "Text" in English: sheets are read by them.
    layout = _(
        "A list of questions is enough, one to a line. For more, give each card a row, in columns "
        "headed Pile, Title and Text."
    )
    markup = True
    templates = {  # noqa: RUF012
        title: Path(__file__).parents[1] / "templates" / f"{name}.csv"
        for title, name in _TEMPLATES.items()
    }
    formats = story_synth.FORMATS

    def read(self, rows: Sequence[Row]) -> Deck:
        guessed = guess_format(rows)
        deck = self.read_as(rows, guessed)
        if guessed == story_synth.SHUFFLED:
            return deck
        remark = _(
            "The sheet looks like this format, so it was read as one: {format}.",
            format=self.formats[guessed],
        )
        return deck.but(remarks=(remark, *deck.remarks))

    def read_as(self, rows: Sequence[Row], chosen: str) -> Deck:
        if chosen == story_synth.SHUFFLED:
            return own_layout.read(rows)
        return story_synth.translate(rows, chosen).but(read_as=chosen)

    def looks_like_cards(self, rows: Sequence[Row]) -> bool:
        return own_layout.is_laid_out(rows)

    def write(self, deck: Deck) -> list[list[str]]:
        return writing.rows_of(deck)

    def describe(self, card: DeckCard) -> dict[str, str | int]:
        picture = {"picture": card.picture, "alt": card.alt} if card.picture else {}
        return {"deck": card.pile, "header": card.top, "body": card.bottom, **picture}

    def upgrade(self, deck: Deck) -> Deck:
        if (deck.title, deck.byline, deck.content_note) != (DECK.title, DECK.byline, ""):
            return deck
        return deck.but(content_note=str(DECK.content_note))

    def about(self, deck: Deck, usual: About) -> About:
        return about_deck(deck, usual)

    def piles(self, deck: Deck) -> Sequence[Pile]:
        return outline.piles(deck)

    def running_order(self, deck: Deck) -> Sequence[str]:
        return [*outline.steps(deck)]
