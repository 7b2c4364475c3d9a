"""One table at one revision. It never changes: a move makes the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias

from gloaming.kit import Circle, Deck, Game, Offer, Option, Seat, Setting, Value
from gloaming.table.model import codec
from gloaming.table.model.environment import Environment
from gloaming.table.model.rules import Layout, Rules
from gloaming.table.model.snapshot import Entry, Player, Snapshot, Step

RECENT = 40
"""How much of the journal a table keeps at hand, so that a long story costs no more."""

Hold: TypeAlias = Literal["paused", "too-few", "check-in"]


@dataclass(eq=False)
class Table:
    env: Environment
    game: Game[Any]
    code: str
    revision: int
    snapshot: Snapshot
    deck: Deck
    state: Value | None = None
    texts: Mapping[int, str] = field(default_factory=dict)
    """The names and notes that the state refers to."""
    recent: tuple[Entry, ...] = ()
    step: Step | None = None
    """The top of the undo stack."""
    paused_at: float = 0
    """Kept in memory only: a stored time could tell who was at their phone."""
    earlier: Rules | None = None

    @cached_property
    def rules(self) -> Rules:
        roster = tuple((p.id, p.name, p.presence) for p in self.snapshot.players)
        layout = Layout(self.state, roster, self.snapshot.mode, self.texts, self.deck)
        if self.earlier is None or self.earlier.layout != layout:
            self.earlier = Rules(self.game, layout)
        return self.earlier

    @property
    def circle(self) -> Circle:
        return self.rules.circle

    @property
    def title(self) -> str:
        """A deck that is a game in itself brings its own title."""
        return self.deck.title or self.game.about.title

    @property
    def status(self) -> Literal["lobby", "playing", "paused", "finished"]:
        return "paused" if self.snapshot.paused else self.snapshot.status

    # Who is here

    def player(self, seat: Seat) -> Player:
        return next(player for player in self.snapshot.players if player.id == seat)

    @cached_property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.snapshot.players if player.seated)

    @cached_property
    def present(self) -> tuple[Seat, ...]:
        return tuple(player.id for player in self.seated if player.presence == "present")

    def seats_of(self, holder: str) -> tuple[Seat, ...]:
        return tuple(player.id for player in self.seated if player.holder == holder)

    def shows_to(self, holder: str) -> bool:
        """Players may see what is public, and so may spectators and those who left by choice."""
        players = self.snapshot.players
        return holder in self.snapshot.watchers or any(p.holder == holder for p in players)

    def keeps_waiting(self, holder: str) -> bool:
        return any(m.knock and m.knock.holder == holder for m in self.snapshot.motions)

    # The game

    @property
    def choosable(self) -> tuple[Option, ...]:
        return tuple(self.game.options(self.expected, self.snapshot.mode))

    @property
    def options(self) -> dict[str, Setting]:
        defaults = {option.name: option.default for option in self.choosable}
        return {**defaults, **self.snapshot.options}

    @property
    def expected(self) -> int:
        """How many will play, as far as anyone knows yet."""
        return max(len(self.seated), self.game.about.fewest)

    @cached_property
    def hold(self) -> Hold | None:
        """What is keeping the game still."""
        snapshot = self.snapshot
        if snapshot.paused:
            return "paused"
        if snapshot.status != "playing":
            return None
        if len(self.seated) < (snapshot.enough or self.game.about.fewest):
            return "too-few"
        return "check-in" if snapshot.roll_call and snapshot.roll_call.is_check_in else None

    @cached_property
    def in_play(self) -> bool:
        return self.snapshot.status == "playing" and self.hold is None

    def game_offers(self, seat: Seat) -> tuple[Offer, ...]:
        if not self.in_play:
            return ()
        offers = self.rules.offers(seat)
        if self.snapshot.roll_call:
            return tuple(offer for offer in offers if not offer.closes)
        return offers

    @cached_property
    def step_told(self) -> str:
        """Name the step that undo would take back."""
        if self.step is None:
            return ""
        first = Entry(self.step.first, codec.read_event(self.game, self.step.event), self.step.by)
        told = self.rules.passage(first)
        if told.style == "chapter":
            return f"{told.text} begins"
        return f"{told.text[:-1]}…" if told.text.endswith(":") else told.text.rstrip(".")

    @cached_property
    def awaited_by_game(self) -> tuple[Seat, ...]:
        """The seats that the game itself is waiting for."""
        return tuple(
            player.id
            for player in self.seated
            if any(offer.required for offer in self.game_offers(player.id))
        )
