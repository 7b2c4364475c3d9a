"""No English is left in anything that a game or the table says, whatever happens at it."""

import json

import pytest

from gloaming.i18n import encode_json
from gloaming.kit import Relations
from gloaming.table.model.snapshot import MODES
from gloaming.testing.rehearsal import Rehearsal
from gloaming.web.api.shapes import shown
from tests.i18n.english import english, json_texts
from tests.table.actions.test_votes import PROPOSALS, asked
from tests.table.helpers import GAMES
from tests.table.random_play import WEIGHTS, RandomEvening

pytestmark = pytest.mark.usefixtures("abroad")

STEPS = 100


def said_to(table, viewer):
    seen = shown(table, viewer)
    pictures = [block for block in seen.view.blocks if isinstance(block, Relations)]
    playing = viewer and table.in_play
    return [
        [seen.view, seen.waiting, seen.offers, [each.sentences() for each in pictures]],
        [voice.label for voice in table.rules.voices(viewer)] if playing else [],
        table.rules.covers(viewer) if playing and viewer in table.awaited_by_game else [],
    ]


class Reader:
    """Collects the English that a table says to anyone."""

    def __init__(self, game, language):
        self.game, self.language, self.found, self._read = game, language, set(), 0

    def look(self, viewers):
        table, new = self.game.table, self.game.journal[self._read :]
        self._read += len(new)
        said = [*(said_to(table, viewer) for viewer in viewers), *map(table.rules.passage, new)]
        texts = set(json_texts(json.loads(encode_json(said, self.language))))
        for text in english(texts):
            # The X-card renames a player "Player 2", which is from then on their name.
            for player in table.snapshot.players:
                text = text.replace(player.name, "")
            self.found |= english([text])


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", GAMES)
def test_an_evening_of_mishaps_has_no_english(monkeypatch, language, name, mode):
    for cuts_it_short in ("delete", "end"):
        monkeypatch.setitem(WEIGHTS, cuts_it_short, 0)
    evening = RandomEvening(name, mode, 0)
    game, reader = evening.game, Reader(evening.game, language)

    def look():
        reader.look([*game.awaited[:1], evening.random.choice((None, *game.table.circle.seats))])

    for _ in range(STEPS):
        look()
        evening.step()
    evening.finish(after_each_move=look)
    assert game.finished
    assert reader.found == set()


@pytest.mark.parametrize("question", PROPOSALS)
def test_no_vote_has_english(language, question):
    game, undecided = asked(question)
    reader = Reader(game, language)
    reader.look(undecided[:1])
    game.agree()
    reader.look(["s1"])
    assert reader.found == set()


def test_an_unmarked_sentence_is_found(language, install):
    install()
    reader = Reader(game := Rehearsal("little", 3), language)
    game.play("s1", "turn", how="0")
    reader.look([None])
    assert [text.partition(" ")[2] for text in reader.found] == ["turns a card."]
