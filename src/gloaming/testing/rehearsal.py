"""A whole table in memory, with seeded chance: for simulating a game, and for testing one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from gloaming.kit import Deck, Offer, Pick, Seat, View
from gloaming.table.actions import joining, lobby, votes
from gloaming.table.engine import moves, practice, status
from gloaming.table.model import validation
from gloaming.table.model.draft import Draft
from gloaming.table.model.environment import Environment
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry, Step
from gloaming.table.model.table import RECENT, Table

T = TypeVar("T")

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")
_LONGEST_GAME = 50_000


class Rehearsal:
    """Seats are `s1`, `s2` and so on, and `s1` goes first unless `first` says otherwise.

    Public are `state`, `awaited`, `finished`, `view`, `offers`, `entries`, `play`, `arrive`,
    `agree`, `step` and `run`. The rest shows the table's insides to our own tests, and may change.

    >>> game = Rehearsal("shade", players=3, seed=1)
    >>> game.awaited
    ('s1',)
    >>> game.play("s1", "begin")
    >>> game.view("s2").heading
    'Ana in childhood'
    """

    def __init__(
        self,
        game: str,
        players: int,
        seed: int = 0,
        *,
        mode: str = "spoken",
        options: Mapping[str, object] | None = None,
        deck: Deck | None = None,
        first: Seat | None = "s1",
        start: bool = True,
    ) -> None:
        self.time = 0.0
        self.random = Random(f"stand-ins {seed}")
        env = Environment(now=lambda: self.time, random=Random(seed))
        self.table: Table = lobby.create_table(env, game, mode, options or {})
        self.journal: list[Entry] = []
        self.latest = Draft(self.table)
        """The last change that was made, with any link, sequel or deletion that came of it."""
        self._steps: dict[int, Step] = {}
        for number in range(players):
            self.arrive(NAMES[number] if number < len(NAMES) else f"Player {number + 1}")
        self.change(lambda draft: draft.update(first=first))
        if deck:
            self.change(lambda draft: lobby.use_deck(draft, "s1", deck))
        if start:
            self.submit("s1", "table.start:lobby", {})

    # Looking

    @property
    def state(self) -> Any:
        return self.table.state

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return moves.awaited(self.table)

    @property
    def finished(self) -> bool:
        return self.table.snapshot.status == "finished"

    def view(self, viewer: Seat | None) -> View:
        return status.view(self.table, viewer)

    def offers(self, seat: Seat, action: str | None = None) -> list[Offer]:
        """List a seat's offers: the game's, or anyone's of one action."""
        if action is None:
            return [*self.table.game_offers(seat)]
        return [
            each.offer for each in moves.offers(self.table, seat) if each.offer.action == action
        ]

    def entries(self, kind: str | None = None) -> list[dict[str, Any]]:
        """Give the journal as the API does."""
        kept = (e for e in self.journal if not e.undone and kind in (None, e.event.kind()))
        return [self.table.rules.published(entry) for entry in kept]

    def passages(self) -> list[Passage]:
        return [self.table.rules.passage(entry) for entry in self.journal if not entry.undone]

    # Moving

    def play(self, seat: Seat, action: str, /, about: str | None = None, **values: object) -> None:
        """Take up an offer by its action. A pick of one may be given as a bare string."""
        for key, _, offer in moves.offers(self.table, seat):
            if offer.action == action and about in (None, offer.about):
                picks = {field.name for field in offer.fields if isinstance(field, Pick)}
                given = {
                    name: [value] if name in picks and isinstance(value, str) else value
                    for name, value in values.items()
                }
                return self.submit(seat, key, given)
        raise LookupError(f"{seat} is not offered {action!r}")

    def submit(self, seat: Seat | None, key: str, values: Mapping[str, object]) -> None:
        named = validation.whole_number(values.get("entry"))
        entry = self.journal[named - 1] if named and named <= len(self.journal) else None
        self.change(lambda draft: moves.make(draft, seat, key, values), entry)

    def arrive(self, name: str, instead_of: str = "") -> Seat:
        """Ask for a seat. Once play has begun, the table still has to `agree`."""
        return self.change(lambda draft: joining.ask_for_seat(draft, name, name, instead_of))

    def agree(self) -> None:
        """Have everyone vote yes until no vote is open."""
        for motion in self.table.snapshot.motions:
            for seat in votes.undecided(self.table, motion):
                if any(each.id == motion.id for each in self.table.snapshot.motions):
                    self.play(seat, "vote", str(motion.id), answer="yes")

    def step(self) -> None:
        """Let a stand-in make one move for somebody."""
        intention = practice.intend(self.table, self.table.circle.seats, self.random)
        if intention is None:
            raise RuntimeError("The table is stuck: nobody has a required offer")
        self.submit(intention.seat, intention.key, intention.values)

    def run(self, until: Callable[[], object] = lambda: False) -> None:
        """Let stand-ins play until something holds, or the game ends."""
        for _ in range(_LONGEST_GAME):
            if self.finished or until():
                return
            self.step()
        raise RuntimeError(f"The game has not ended after {_LONGEST_GAME:,} moves")

    def change(self, edit: Callable[[Draft], T], named: Entry | None = None) -> T:
        """Do what the store does with a draft, but in memory."""
        draft = Draft(self.table, named)
        result = edit(draft)
        moves.settle(draft)
        self.latest, self.table = draft, draft.table
        self.journal += draft.entries
        if draft.step:
            self._steps[draft.step.number] = draft.step
        if draft.rewrites:
            self._rewrite(draft)
        return result

    def _rewrite(self, draft: Draft) -> None:
        journal, undo = self.journal, self.table.snapshot.undo
        for number, text in draft.retexted.items():
            journal[number - 1] = journal[number - 1].but(text=text, struck=text is None)
        for first, last, kinds in draft.set_aside:
            for entry in journal[first - 1 : last]:
                if kinds is None or entry.event.kind() in kinds:
                    journal[entry.id - 1] = entry.but(undone=True)
        recent = tuple(entry for entry in journal if not entry.undone)[-RECENT:]
        self.table = replace(
            self.table, recent=recent, step=self._steps[undo[-1]] if undo else None
        )
