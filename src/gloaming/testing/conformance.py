"""The conformance suite: what the table relies on in any game, checked by playing it."""

from collections.abc import Iterable, Mapping
from itertools import product
from random import Random
from typing import NamedTuple

from gloaming.i18n import encode_json
from gloaming.installed import find_game
from gloaming.kit import Deck, Mode, SceneEnded
from gloaming.kit.game import pacing_of
from gloaming.table.engine.offers import game_offers
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.identity import about_with
from gloaming.table.model.snapshot import MODES
from gloaming.testing import mishaps
from gloaming.testing.faults import Nonconformance, require
from gloaming.testing.offers import Prober, check_forms
from gloaming.testing.players import MARK, next_play
from gloaming.testing.rehearsal import Rehearsal
from gloaming.testing.screens import check_screen, check_telling, check_theme
from gloaming.testing.secrecy import check_secrecy
from gloaming.testing.states import cards_of, check_event, check_state


class Strategy(NamedTuple):
    """A way to play, given as the chance of each thing at each move."""

    name: str
    optional_move: float
    mishap: float
    shortcut: float = 0


STRATEGIES = (
    Strategy("random play", optional_move=0.5, mishap=0),
    Strategy("required-only play", optional_move=0, mishap=0),
    Strategy("play with mishaps", optional_move=0.3, mishap=0.12),
)
SHORTENED = Strategy("shortened play", optional_move=0.3, mishap=0.04, shortcut=0.06)
"""It is added for a game that has shortcuts."""


def check_game(
    name: str,
    *,
    seats: Iterable[int] | None = None,
    seeds: Iterable[int] = (0,),
    modes: Iterable[Mode] = tuple(MODES),
    options: Mapping[str, object] | None = None,
    deck: Deck | None = None,
    scrutiny: float = 0.05,
    most_moves: int = 10_000,
) -> None:
    """Play an installed game by every strategy, at every size of table, or raise `Nonconformance`.

    States and events are checked after every move. Checking every screen and trying every offer
    cost more, so they are done whenever an action first comes up at a table, and at a share of
    other positions: `scrutiny`.
    """
    rules = find_game(name)
    about = about_with(rules, deck or default_deck(rules))
    can_shorten = pacing_of(rules) is not None
    strategies = (*STRATEGIES, *[SHORTENED] * can_shorten)
    sizes = range(about.fewest, about.most + 1)
    trials = [*product(sizes if seats is None else seats, modes, seeds, strategies)]
    if not trials:
        raise ValueError("No game would be played: `seats`, `modes` or `seeds` is empty.")
    for count, *_ in trials:
        if count not in sizes:
            raise ValueError(f"{about.title} seats {about.fewest} to {about.most}, not {count}.")
    check_theme(about)
    prober, redealt = Prober(), False
    for count, mode, seed, strategy in trials:
        game = Rehearsal(name, count, seed, mode=mode, options=options, deck=deck, start=False)
        trial = _Trial(game, strategy, prober, Random(f"{count} {mode} {seed} {strategy.name}"))
        try:
            trial.run(scrutiny, most_moves)
        except Exception as error:
            fault = error if isinstance(error, Nonconformance) else f"The game raised {error!r}."
            where = f"{name}, {count} seats, {mode}, seed {seed}, {strategy.name}"
            raise Nonconformance(f"{fault} ({where}, after {trial.latest})") from error
        redealt |= trial.redealt
    fault = f"{name} has hidden hands, but its `redeal` never moves a card."
    require(redealt or not about.hidden_hands, fault)


class _Trial:
    """One game, played to its end."""

    def __init__(self, game: Rehearsal, strategy: Strategy, prober: Prober, random: Random) -> None:
        self.game, self.strategy, self.prober, self.random = game, strategy, prober, random
        self.latest = "the deal"
        self.redealt = False
        self._actions: set[str] = set()
        self._closing: set[str] = set()
        self._closed: set[str] = set()
        self._entries = 0

    def run(self, scrutiny: float, most_moves: int) -> None:
        game = self.game
        for number, seat in enumerate(game.table.circle.seats, 1):
            game.play(seat, "rename", name=f"{MARK} {number}")
            # The other strategies leave every preference off.
            for preference in game.table.game.preferences if self.strategy.mishap else ():
                game.play(seat, "prefer", preference.name, on="yes")
        game.play("s1", "start")
        cards = cards_of(game.table)
        for number in range(1, most_moves + 1):
            check_state(game.table, cards)
            self._check_journal()
            if game.finished:
                self._check_screens()
                for entry in game.journal:
                    check_telling(game.table, entry)
                return
            state, stored = game.state, encode_json(game.state)
            if self._meets_new_action() or self.random.random() < scrutiny:
                self._check_screens()
                self.prober.probe(game.table, cards, self.random)
                if self.strategy.mishap:
                    mishaps.try_leaving(game.table, cards)
            self.latest = f"move {number}, {self._move()}"
            require(encode_json(state) == stored, "The rules changed a state in place.")
        raise Nonconformance(f"The game has not finished in {most_moves:,} moves.")

    def _move(self) -> str:
        game, random = self.game, self.random
        cutting = self.strategy.shortcut and random.random() < self.strategy.shortcut
        if cutting and not game.table.snapshot.motions:
            return mishaps.shorten(game, random)
        if random.random() < self.strategy.mishap and not game.table.snapshot.motions:
            return mishaps.random_mishap(game, random)
        seat, chosen, values = next_play(game.table, random, self.strategy.optional_move)
        game.submit(seat, chosen.key, values)
        return f"{seat} {chosen.key}"

    def _check_journal(self) -> None:
        for entry in self.game.journal[self._entries :]:
            check_event(self.game.table, entry.event)
            if isinstance(entry.event, SceneEnded):
                self._closed |= self._closing
        self._entries = len(self.game.journal)

    def _meets_new_action(self) -> bool:
        table, known = self.game.table, len(self._actions)
        for seat in table.circle.seats:
            for key, _, offer in game_offers(table, seat):
                self._actions.add(offer.action)
                if offer.closes:
                    fault = f"{key} outlives its scene, so a late tap could end the next one."
                    require(key not in self._closed, fault)
                    self._closing.add(key)
        return len(self._actions) > known

    def _check_screens(self) -> None:
        table = self.game.table
        for seat in table.circle.seats if table.in_play else ():
            check_forms(table, seat)
        for viewer in (None, *table.circle.seats):
            check_screen(table, viewer)
            self.redealt |= check_secrecy(table, viewer)
