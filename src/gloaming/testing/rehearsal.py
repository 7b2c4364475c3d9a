"""A whole table in memory, with seeded chance: for simulating a game, and for testing one."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeVar

from gloaming.i18n import ENGLISH, translate_all
from gloaming.installed import find_game
from gloaming.kit import Deck, Offer, Pick, Seat, View
from gloaming.table.actions import joining, lobby, votes, x_card
from gloaming.table.actions.registry import ACTIONS
from gloaming.table.engine import offers, status
from gloaming.table.engine.advance import advance, amend
from gloaming.table.engine.create import create_table
from gloaming.table.engine.moves import Submission
from gloaming.table.engine.offers import KeyedOffer
from gloaming.table.engine.stand_ins import choose_move
from gloaming.table.model import story
from gloaming.table.model.change import Change
from gloaming.table.model.draft import Draft
from gloaming.table.model.environment import Environment
from gloaming.table.model.mentions import Search
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry, Step
from gloaming.table.model.table import FACT_KINDS, FACTS, RECENT, REMARKS, Table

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
        self.table: Table = create_table(env, game, find_game(game), mode, options or {})
        self.journal: list[Entry] = []
        self.latest = Change(self.table, self.table)
        """The last change that was made, with any link, sequel or deletion that came of it."""
        self._steps: dict[int, Step] = {}
        for number in range(players):
            self.arrive(NAMES[number] if number < len(NAMES) else f"Player {number + 1}")
        self.amend(lambda draft: draft.update(first=first))
        if deck:
            self.amend(lambda draft: lobby.use_deck(draft, "s1", deck))
        if start:
            self.submit("s1", "table.start:lobby", {})

    # Looking

    @property
    def state(self) -> Any:
        return self.table.state

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return offers.awaited(self.table)

    @property
    def finished(self) -> bool:
        return self.table.snapshot.status == "finished"

    def view(self, viewer: Seat | None) -> View:
        return translate_all(status.view(self.table, viewer), ENGLISH)

    def offers(self, seat: Seat, action: str | None = None) -> list[Offer]:
        """List a seat's offers: the game's, or anyone's of one action."""
        if action is None:
            found = [*self.table.game_offers(seat)]
        else:
            found = [each.offer for each in self._offers_of(seat, action)]
        return translate_all(found, ENGLISH)

    def _offers_of(self, seat: Seat, action: str) -> list[KeyedOffer]:
        own = offers.table_offers(self.table, seat, [action] if action in ACTIONS else [])
        found = (*offers.game_offers(self.table, seat), *own)
        return [each for each in found if each.offer.action == action]

    def entries(self, kind: str | None = None) -> list[dict[str, Any]]:
        """Give the journal as the API does."""
        kept = (e for e in self.journal if not e.undone and kind in (None, e.event.kind()))
        return translate_all([self.table.rules.api_entry(entry) for entry in kept], ENGLISH)

    def passages(self) -> list[Passage]:
        return story.passages(self.table, (entry for entry in self.journal if not entry.undone))

    # Moving

    def play(self, seat: Seat, action: str, /, about: str | None = None, **values: object) -> None:
        """Take up an offer by its action. A pick of one may be given as a bare string."""
        for key, _, offer in self._offers_of(seat, action):
            if about in (None, offer.about):
                picks = {field.name for field in offer.fields if isinstance(field, Pick)}
                given = {
                    name: [value] if name in picks and isinstance(value, str) else value
                    for name, value in values.items()
                }
                return self.submit(seat, key, given)
        raise LookupError(f"{seat} is not offered {action!r}")

    def submit(self, seat: Seat | None, key: str, values: Mapping[str, object]) -> None:
        submission = Submission(key, values)
        named = submission.entry_id
        entry = self.journal[named - 1] if named and named <= len(self.journal) else None
        name, search = submission.sought(self.table), None
        if name is not None:
            search = Search(name)
            for each in self.journal:
                search.read(each)
        while True:
            if search:
                part = x_card.next_part(self.table, search)
                search.part = {each: self.journal[each - 1].text for each in part}
            change = advance(self.table, seat, submission, entry, search)
            self._commit(change)
            if not (search and change.unfinished):
                return
            search.note_done(change)

    def arrive(self, name: str, instead_of: str = "") -> Seat:
        """Ask for a seat. Once play has begun, the table still has to `agree`."""
        return self.amend(lambda draft: joining.ask_for_seat(draft, name, name, instead_of))

    def agree(self) -> None:
        """Have everyone vote yes until no vote is open."""
        for motion in self.table.snapshot.motions:
            for seat in votes.undecided(self.table, motion):
                if any(each.id == motion.id for each in self.table.snapshot.motions):
                    self.play(seat, "vote", str(motion.id), answer="yes")

    def step(self) -> None:
        """Let a stand-in make one move for somebody."""
        chosen = choose_move(self.table, self.table.circle.seats, self.random)
        if chosen is None:
            raise RuntimeError("The table is stuck: nobody has a required offer")
        self.submit(chosen.seat, chosen.submission.key, chosen.submission.values)

    def run(self, until: Callable[[], object] = lambda: False) -> None:
        """Let stand-ins play until something holds, or the game ends."""
        for _ in range(_LONGEST_GAME):
            if self.finished or until():
                return
            self.step()
        raise RuntimeError(f"The game has not ended after {_LONGEST_GAME:,} moves")

    def amend(self, edit: Callable[[Draft], T]) -> T:
        change, result = amend(self.table, edit)
        self._commit(change)
        return result

    def _commit(self, change: Change) -> None:
        """Do what the store does with a change, but in memory."""
        self.latest, self.table = change, change.table
        self.journal += change.entries
        if change.step:
            self._steps[change.step.number] = change.step
        if change.rewrites:
            self._rewrite(change)

    def _rewrite(self, change: Change) -> None:
        journal, undo = self.journal, self.table.snapshot.undo
        for number, text in change.new_texts.items():
            journal[number - 1] = journal[number - 1].but(text=text, struck=text is None)
        for number, event in change.new_events.items():
            journal[number - 1] = journal[number - 1].but(event=event)
        for first, last, kinds in change.set_aside:
            for entry in journal[first - 1 : last]:
                if kinds is None or entry.event.kind() in kinds:
                    journal[entry.id - 1] = entry.but(undone=True)
        for number in change.put_back:
            journal[number - 1] = journal[number - 1].but(undone=False)
        kept = tuple(entry for entry in journal if not entry.undone)
        self.table = self.table.but(
            recent=tuple(entry for entry in kept if entry.event.kind() != "talk")[-RECENT:],
            facts=tuple(entry for entry in kept if entry.event.kind() in FACT_KINDS)[-FACTS:],
            talk=tuple(entry for entry in kept if entry.event.kind() == "talk")[-REMARKS:],
            step=self._steps[undo[-1]] if undo else None,
        )
