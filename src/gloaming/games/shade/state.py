"""Lives, and where the game has got to. Cards are indexes into the table's deck."""

from typing import Literal, Self, TypeAlias

from gloaming.kit import Changes, Seat, Value, Words

HAND = 5
OLD_AGE = 5
"""The last stage. Childhood is 1."""

SceneType: TypeAlias = Literal["life", "death", "fading", "epilogue"]


class Loss(Value, frozen=True, array_like=True):
    card: int
    stage: int


class Life(Value, frozen=True, omit_defaults=True):
    """One player's character. Death is not kept in the hand: the draw adds it."""

    seat: Seat
    hand: tuple[int, ...]
    fate: Literal["living", "ghost", "faded", "left"] = "living"
    lost: tuple[Loss, ...] = ()
    name: Words | None = None
    guests: tuple[Seat, ...] = ()
    """Everyone invited to this stage's scene, even if they have sat down again."""
    drawer: Seat | None = None
    """Chosen ahead of the draw."""
    died: int | None = None
    killer: Seat | None = None
    haunts: Seat | None = None
    haunted: tuple[Seat, ...] = ()
    """Everyone it has ever haunted, for the book."""

    def held_in(self, stage: int) -> tuple[int, ...]:
        return self.hand + tuple(loss.card for loss in self.lost if loss.stage >= stage)


class Guest(Value, frozen=True, omit_defaults=True):
    """Standing at the director's invitation."""

    seat: Seat
    extra: bool = False
    role: Words | None = None


class Haunting(Value, frozen=True, omit_defaults=True):
    """A ghost who has stood up unbidden, perhaps with a living person to play."""

    seat: Seat
    extra: bool = False
    role: Words | None = None


class Imagining(Value, frozen=True, tag=True, tag_field="phase"):
    """The moment after the deal, before anyone stands."""


class Scene(Value, frozen=True, tag=True, tag_field="phase", omit_defaults=True):
    type: SceneType
    seat: Seat
    guests: tuple[Guest, ...] = ()
    hauntings: tuple[Haunting, ...] = ()
    owed: Seat | None = None
    """Whoever is responsible for this death, until they have been brought in."""
    stage: int | None = None
    """When an epilogue is set."""

    def guest(self, seat: Seat) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def haunting(self, seat: Seat) -> Haunting | None:
        return next((each for each in self.hauntings if each.seat == seat), None)

    def seating(self, seat: Seat) -> Self:
        """Give the scene with this seat no longer standing in it."""
        return self.but(
            guests=tuple(guest for guest in self.guests if guest.seat != seat),
            hauntings=tuple(each for each in self.hauntings if each.seat != seat),
        )


class Draw(Value, frozen=True, tag=True, tag_field="phase"):
    seat: Seat
    drawer: Seat | None = None


class Turn(Value, frozen=True, array_like=True):
    """Something still to come."""

    type: SceneType | Literal["draw"]
    seat: Seat


class Drawn(Value, frozen=True, array_like=True):
    seat: Seat
    card: int | None
    """`None` is Death."""


class State(Value, frozen=True):
    first: Seat
    opener: Seat
    childhood_deaths: bool
    spare: tuple[int, ...]
    """The cards that nobody was dealt, shuffled."""
    lives: tuple[Life, ...] = ()
    struck: tuple[int, ...] = ()
    stage: int = 0
    part: Literal["lives", "fading", "epilogues"] = "lives"
    phase: Imagining | Scene | Draw | None = Imagining()
    """`None` between turns, and after the last."""
    agenda: tuple[Turn, ...] = ()
    turns: int = 0
    drawing: bool = False
    """The latest turn was a draw, so the next draw needs no heading of its own."""
    drawn: Drawn | None = None
    """The latest card, until a scene has passed. Saved tables hold it, but no view needs it."""
    cut_short: bool = False
    """The table has voted that this stage is the last."""

    def life(self, seat: Seat) -> Life:
        """Give the life of a seat that is known to have one."""
        return next(life for life in self.lives if life.seat == seat)

    def find(self, seat: Seat | None) -> Life | None:
        """Find a seat's life, which a late arrival does not have yet."""
        return next((life for life in self.lives if life.seat == seat), None)

    def with_life(self, seat: Seat, **changes: Changes[Life]) -> Self:
        lives = (life.but(**changes) if life.seat == seat else life for life in self.lives)
        return self.but(lives=tuple(lives))

    def with_haunting(self, ghost: Seat, hauntee: Seat) -> Self:
        return self.with_life(ghost, haunts=hauntee, haunted=(*self.life(ghost).haunted, hauntee))

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(life.seat for life in self.lives if life.fate == "living")

    @property
    def ghosts(self) -> tuple[Seat, ...]:
        return tuple(life.seat for life in self.lives if life.fate == "ghost")

    def hauntee(self, life: Life) -> Seat | None:
        """Give whom a ghost haunts now. By the epilogues all are at rest."""
        return None if self.part == "epilogues" else life.haunts

    def ghosts_of(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(life.seat for life in self.lives if life.haunts == seat)

    @property
    def stage_is_opening(self) -> bool:
        """Its first scene is being played, so it is not too late to stop at the one before."""
        to_come = sum(turn.type == "life" for turn in self.agenda)
        scene = self.phase
        playing = isinstance(scene, Scene) and (scene.type, scene.seat) == ("life", self.opener)
        return playing and self.stage > 1 and to_come == len(self.living) - 1

    @property
    def deaths(self) -> int:
        """How many have died after this stage."""
        return sum(life.died == self.stage for life in self.lives)

    @property
    def cap(self) -> int | None:
        """How many may. Old age has no limit."""
        if self.stage <= 1:  # Hands are dealt as childhood will find them.
            return 1 if self.childhood_deaths else 0
        return None if self.stage == OLD_AGE else self.stage

    @property
    def death_in_hand(self) -> bool:
        return self.cap is None or self.deaths < self.cap
