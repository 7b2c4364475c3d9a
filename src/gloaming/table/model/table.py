"""One table at one revision. It never changes: a move makes the next one."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import field
from propcache import cached_property

from gloaming.i18n import ENGLISH, Language, _
from gloaming.kit import (
    LEARNER,
    About,
    Circle,
    Deck,
    Game,
    Lesson,
    LessonStep,
    Offer,
    Option,
    Seat,
    Setting,
    Value,
)
from gloaming.kit.game import lesson_of
from gloaming.table.model import lessons
from gloaming.table.model.environment import Environment
from gloaming.table.model.identity import about_with, title_with
from gloaming.table.model.memo import Memo
from gloaming.table.model.refusal import NoSeat
from gloaming.table.model.rules import Position, Rules
from gloaming.table.model.snapshot import UNSEATED, Entry, Player, Snapshot, Step

RECENT = 40
"""How many entries a table keeps in memory, so that a long story costs no more."""
FACTS, FACT_KINDS = 20, ("narration", "secret")
"""It also keeps so many of the latest lines of these kinds, however far back they are."""
REMARKS = 20
"""Talk is kept apart from the recent entries, so that neither crowds the other out."""

Hold: TypeAlias = Literal["paused", "too-few", "check-in"]


class Table(Value, frozen=True, eq=False, dict=True):  # The dict keeps its cached properties.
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
    """When this server learnt of the latest pause, by its steady clock.

    Kept in memory only: a stored time could tell who was at their phone.
    """
    memo: Memo = field(default_factory=Memo)
    """Handed on to the next revision."""
    facts: tuple[Entry, ...] = ()
    talk: tuple[Entry, ...] = ()

    @cached_property
    def rules(self) -> Rules:
        roster = tuple((p.id, p.name, p.presence) for p in self.snapshot.players)
        position = Position(self.state, roster, self.snapshot.mode, self.texts, self.deck)
        circles = self.memo.get("circles", None, Memo)
        return self.memo.get("rules", position, Rules, self.game, position, circles)

    def clear_memo(self) -> None:
        """Free what has been worked out. The rules go too, since their circle recalls much."""
        self.memo.clear()
        vars(self).pop("rules", None)

    @property
    def circle(self) -> Circle:
        return self.rules.circle

    @cached_property
    def about(self) -> About:
        """The game's `About`, as this table's deck has it."""
        # In a tuple, the same deck is known by its identity and its cards are not compared.
        return self.memo.get("about", (self.deck,), about_with, self.game, self.deck)

    @cached_property
    def deck_is_the_game(self) -> bool:
        """Whether the table goes by its deck's title, credit and content note. It reads `about`."""
        return self.about is not self.game.about

    @cached_property
    def title(self) -> str:
        """The deck's own title if it has one, or else the game's."""
        return self.memo.get("title", self.deck.title, title_with, self.game, self.deck)

    @property
    def language(self) -> Language:
        return self.env.languages.get(self.snapshot.language, ENGLISH)

    @property
    def lines_and_veils(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The game's own are stored in English, and given as messages, for each to read."""
        own = {text: text for text in (*self.game.about.lines, *self.game.about.veils)}
        lines, veils = self.snapshot.lines, self.snapshot.veils
        return tuple(map(own.get, lines, lines)), tuple(map(own.get, veils, veils))

    @property
    def status(self) -> Literal["lobby", "playing", "paused", "finished"]:
        return "paused" if self.snapshot.paused else self.snapshot.status

    @cached_property
    def at_hand(self) -> frozenset[int]:
        """The ids of the entries that are kept in memory."""
        return frozenset(each.id for each in (*self.recent, *self.facts, *self.talk))

    # Who is here

    def player(self, seat: Seat) -> Player:
        for player in self.snapshot.players:
            if player.id == seat:
                return player
        raise KeyError(seat)

    @cached_property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.snapshot.players if player.seated)

    @cached_property
    def present(self) -> tuple[Seat, ...]:
        return tuple(player.id for player in self.seated if player.presence == "present")

    @cached_property
    def _seats_by_holder(self) -> dict[str, tuple[Seat, ...]]:
        found: dict[str, tuple[Seat, ...]] = {}
        for player in self.snapshot.players:
            found[player.holder] = found.get(player.holder, ()) + (player.id,) * player.seated
        return found

    def seats_of(self, holder: str) -> tuple[Seat, ...]:
        return self._seats_by_holder.get(holder, ())

    def players_of(self, holder: str) -> list[Player]:
        """Unlike `seats_of`, this counts one who has left by choice, and kept the story."""
        return [player for player in self.snapshot.players if player.holder == holder]

    def shows_to(self, holder: str) -> bool:
        """Players may see what is public, and so may spectators and those who left by choice."""
        return holder in self._seats_by_holder or holder in self.snapshot.watchers

    def has_knocking(self, holder: str) -> bool:
        return any(m.knock and m.knock.holder == holder for m in self.snapshot.motions)

    def acting_seat(self, holder: str, wanted: Seat | None = None) -> Seat | None:
        """Give the seat that a token acts as, or `None` if it only watches. Refuse any other."""
        seats = self.seats_of(holder)
        if wanted is None and seats:
            return seats[0]
        if wanted in seats or (wanted is None and self.shows_to(holder)):
            return wanted
        if self.has_knocking(holder):
            raise NoSeat("not-admitted", _("The table has not let you in yet."))
        if not seats and (why := self.snapshot.unseated.get(holder)):
            raise NoSeat("no-seat", UNSEATED[why])
        raise NoSeat("no-seat", _("You have no such seat at this table."))

    # The game

    @property
    def available_options(self) -> tuple[Option, ...]:
        return tuple(self.game.options(self.expected_players, self.snapshot.mode))

    @property
    def options(self) -> dict[str, Setting]:
        defaults = {option.name: option.default for option in self.available_options}
        return {**defaults, **self.snapshot.options}

    @property
    def expected_players(self) -> int:
        """How many will play, as far as anyone knows yet."""
        return max(len(self.seated), self.about.fewest)

    @cached_property
    def hold(self) -> Hold | None:
        """What keeps the game from going on, if anything."""
        snapshot = self.snapshot
        if snapshot.paused:
            return "paused"
        if snapshot.status != "playing":
            return None
        if len(self.seated) < (snapshot.enough or self.about.fewest):
            return "too-few"
        return "check-in" if snapshot.roll_call and snapshot.roll_call.is_check_in else None

    @cached_property
    def in_play(self) -> bool:
        return self.snapshot.status == "playing" and self.hold is None

    @cached_property
    def lesson(self) -> Lesson[Any] | None:
        """The lesson that is on. It is arranged for its own players, so any change ends it."""
        lesson, snapshot = lesson_of(self.game), self.snapshot
        if lesson is None or snapshot.lesson is None or snapshot.status != "playing":
            return None
        as_arranged = len(self.seated) == len(snapshot.players) == lesson.players
        return lesson if as_arranged and snapshot.mode == "spoken" else None

    @cached_property
    def lesson_step(self) -> LessonStep[Any] | None:
        if self.lesson is None or self.state is None:
            return None
        return lessons.current_step(self.lesson, self.snapshot, self.rules)

    def game_offers(self, seat: Seat) -> tuple[Offer, ...]:
        if not self.in_play:
            return ()
        offers = self.rules.offers(seat)
        if self.lesson_step:
            offers = tuple(lessons.narrowed(offers, self.lesson_step)) if seat == LEARNER else ()
        if self.snapshot.roll_call:
            return tuple(offer for offer in offers if not offer.closes)
        return offers

    @cached_property
    def awaited_by_game(self) -> tuple[Seat, ...]:
        """The seats that the game itself is waiting for."""
        if self.lesson_step and self.in_play:
            return (LEARNER,)
        return tuple(
            player.id
            for player in self.seated
            if any(offer.required for offer in self.game_offers(player.id))
        )

    @cached_property
    def unheard(self) -> tuple[Seat, ...]:
        """The seats that have yet to answer a check-in or a last call."""
        call = self.snapshot.roll_call
        if call is None or self.hold not in (None, "check-in"):
            return ()
        return tuple(seat for seat in self.present if seat not in call.answered)
