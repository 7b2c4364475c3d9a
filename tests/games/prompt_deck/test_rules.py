from random import Random

import msgspec
import pytest

from gloaming.games.prompt_deck import PromptDeck
from gloaming.games.prompt_deck.deck import DECK
from gloaming.games.prompt_deck.events import CardPassed, CardTurned, InstructionRead, SceneBegan
from gloaming.kit import Circle, Context, Deck, DeckCard, Move, SceneEnded
from gloaming.kit.context import Effects

GAME = PromptDeck()
NAMES = {"a": "Ana", "b": "Ben", "c": "Cy"}
# One card to a pile, so that they come up in this order.
SMALL = Deck(
    tuple(DeckCard(f"<b>{n}</b>", "Who?", "Why?" if n == 1 else "", pile=n) for n in range(4)),
    settings=(("reversableCards", "TRUE"),),
)


class Play:
    """The rules alone, with a roster and a deck that a test may change at will."""

    def __init__(self, deck=SMALL, done=0):
        self.circle = Circle(tuple(NAMES), frozenset(), "spoken", NAMES, {}, deck, {})
        self.events = []
        self._step(lambda ctx: GAME.setup("a", {}, ctx))
        for _ in range(done):
            self.move("done")

    def offers(self, seat):
        return {offer.action: offer for offer in GAME.offers(self.state, seat, self.circle)}

    def view(self, viewer=None):
        return GAME.view(self.state, viewer, self.circle)

    def move(self, action):
        assert action in self.offers(self.state.holder)
        self._step(lambda ctx: GAME.apply(self.state, self.state.holder, Move(action), ctx))

    def roster(self, seats="abc", away=""):
        self.circle = self.circle.but(seats=tuple(seats), away=frozenset(away))
        self._step(lambda ctx: GAME.adjust(self.state, ctx))

    def strike(self, index):
        cards = list(self.circle.deck.cards)
        cards[index] = DeckCard(pile=cards[index].pile, struck=True)
        self.circle = self.circle.but(deck=self.circle.deck.but(cards=tuple(cards)))
        self._step(lambda ctx: GAME.replace_card(self.state, index, ctx))

    def _step(self, rule):
        effects = Effects()
        ctx = Context(self.circle, Random(1), frozenset(), 1, effects)
        self.state = rule(ctx)
        self.events += [event for event, _, _ in effects.records]
        self.finished, self.sealed = effects.finished, effects.sealed


def test_the_cards_go_round_to_the_left_and_the_last_ends_the_game():
    play = Play(done=4)
    assert play.events == [
        InstructionRead("a", 0),
        SceneBegan("b", 1, number=1, last=False),
        SceneEnded(),
        SceneBegan("c", 2, number=2, last=False),
        SceneEnded(),
        SceneBegan("a", 3, number=3, last=True),
        SceneEnded(),
    ]
    assert play.finished
    assert not any(play.offers(seat) for seat in NAMES)


def test_the_walled_garden_is_three_prompts_a_season_and_then_the_key():
    play = Play(DECK, done=16)
    headers = [DECK.cards[each.card].top for each in play.events if isinstance(each, SceneBegan)]
    seasons = [season for season in ("Spring", "Summer", "Autumn", "Winter") for _ in range(3)]
    assert headers == [*seasons, "The key"]
    assert play.finished


def test_only_the_holder_is_awaited_and_only_a_prompt_closes_a_scene():
    assert not Play().offers("a")["done"].closes
    play = Play(done=1)
    assert [(o.action, o.closes) for o in play.offers("b").values() if o.required] == [
        ("done", True)
    ]
    assert play.offers("a") == play.offers("c") == {}


def test_drawing_a_card_can_be_undone():
    assert not Play(done=2).sealed


def test_a_passed_card_is_the_same_scene_in_the_next_hands():
    play = Play(done=1)
    occasion = GAME.occasion(play.state)
    play.move("pass")
    assert (play.state.holder, play.state.card, play.events[-1]) == ("c", 1, CardPassed("c"))
    assert GAME.occasion(play.state) == occasion
    play.move("done")
    assert play.state.holder == "a"
    assert GAME.occasion(play.state) != occasion


def test_a_back_is_seen_only_once_the_card_is_turned():
    play = Play(done=1)
    assert [card.bottom for card in play.view().blocks[0].cards] == ["Who?"]
    play.move("turn")
    assert [card.bottom for card in play.view().blocks[0].cards] == ["Who?", "Why?"]
    assert play.events[-1] == CardTurned(1)
    assert "turn" not in play.offers("b")
    assert "turn" not in Play(SMALL.but(settings=()), done=1).offers("b")


def test_the_holder_may_go_straight_to_the_last_card():
    play = Play(done=1)
    play.move("skip-to-last")
    assert play.events[-1] == SceneBegan("c", 3, number=2, last=True)
    assert set(play.offers("c")) == {"done", "pass"}


@pytest.mark.parametrize(
    ("seats", "away", "holder"),
    [
        ("bc", "", "b"),
        ("abc", "ab", "c"),
        ("bc", "bc", "b"),
        ("abc", "b", "a"),
        ("abc", "abc", "a"),
        ("", "", "a"),
    ],
)
def test_the_card_leaves_an_absent_holder_if_anyone_can_take_it(seats, away, holder):
    play = Play()
    play.roster(seats, away)
    assert play.state.holder == holder
    settled = play.state
    play.roster(seats, away)
    assert play.state is settled


def test_someone_who_arrives_late_takes_a_turn():
    play = Play(done=2)
    play.circle = play.circle.but(names=NAMES | {"d": "Di"})
    play.roster("abcd")
    play.move("done")
    assert play.state.holder == "d"


def test_the_table_may_pass_a_card_for_someone_unless_nobody_can_take_it():
    play = Play()
    assert [offer.action for offer in GAME.covers(play.state, "a", play.circle)] == ["pass"]
    play.roster("a")
    assert not list(GAME.covers(play.state, "a", play.circle))
    assert set(play.offers("a")) == {"done"}


def test_a_struck_card_gives_way_to_the_next_in_the_same_hands():
    play = Play(done=1)
    play.strike(1)
    assert (play.state.holder, play.state.card) == ("b", 2)
    assert play.events[1].tell(play.circle, "").cards == ()


def test_a_struck_card_never_comes_up():
    play = Play()
    play.strike(1)
    play.strike(3)
    play.move("done")
    assert play.events[-1] == SceneBegan("b", 2, number=1, last=True)


def test_striking_the_last_card_ends_the_game():
    play = Play(done=3)
    play.strike(3)
    assert play.finished


def test_a_deck_that_is_all_struck_cannot_start():
    assert GAME.obstacle(2, {}, SMALL) is None
    assert GAME.obstacle(2, {}, Deck((DeckCard(struck=True),)))


def test_markup_is_shown_only_on_cards_that_are_marked_as_holding_it():
    play = Play(done=1)
    view, telling = play.view("b"), play.events[-1].tell(play.circle, "")
    assert view.blocks[0].cards == telling.cards
    assert [(card.top, card.markup, card.index) for card in telling.cards] == [
        ("<b>1</b>", True, 1)
    ]
    assert telling.retold.cards == telling.cards
    words = telling.but(cards=(), retold=telling.retold.but(cards=()))
    assert "<b>" not in repr((view.but(blocks=()), words, play.offers("b")))


def test_in_writing_only_the_holder_is_called_on_to_answer():
    play = Play(done=1)
    written = play.circle.but(mode="written")
    called = [s for s in NAMES if any(v.called_for for v in GAME.voices(play.state, s, written))]
    assert called == ["b"]
    assert not GAME.voices(play.state, "b", play.circle)


def test_redealing_moves_only_unseen_prompts_within_their_piles():
    play = Play(DECK, done=4)
    before = play.state.order
    after = GAME.redeal(play.state, None, Context(play.circle, Random(2), frozenset(), 1)).order
    assert after != before
    assert after[:5] == before[:5]
    assert [DECK.cards[n].pile for n in after] == [DECK.cards[n].pile for n in before]


def test_the_wording_of_headings_counts_the_prompts_until_the_last():
    headings = [Play(done=done).view().heading for done in range(4)]
    assert headings == ["Before we begin", "Prompt 1", "Prompt 2", "The last card"]


def test_the_wording_of_printed_cards_names_their_pile_and_marks_their_backs():
    captions = [card.caption for card in GAME.printables(SMALL)[0].cards]
    assert captions == ["Instructions", "Pile 1", "The other side", "Pile 2", "Pile 3"]


def test_the_largest_deck_makes_a_state_of_under_25_kilobytes():
    play = Play(Deck((DeckCard("a", pile=1),) * 5000))
    assert len(msgspec.json.encode(play.state)) < 25_000
