"""What happens to a real table: people step away, leave and arrive, and cards are struck."""

from random import Random

from gloaming.kit import Seat
from gloaming.table.rehearsal import Rehearsal
from gloaming.testing.players import MARK, any_values


def befall(game: Rehearsal, random: Random) -> str:
    """Let one thing happen, if it can, and say what was tried. Someone always stays present."""
    name = random.choice([*_MISHAPS])
    seat = random.choice(game.table.circle.seats)
    _MISHAPS[name](game, seat, random)
    return f"{seat} {name}"


def _come_and_go(game: Rehearsal, seat: Seat, random: Random) -> None:
    if seat not in game.table.present:
        game.play(seat, "back")
    elif len(game.table.present) > 1:
        game.play(seat, "away")


def _leave(game: Rehearsal, seat: Seat, random: Random) -> None:
    if len(game.table.seated) > 2 and game.table.present != (seat,):
        game.play(seat, "leave", sure="yes")


def _arrive(game: Rehearsal, seat: Seat, random: Random) -> None:
    if len(game.table.seated) < game.table.game.about.most:
        game.arrive(f"{MARK} {len(game.table.snapshot.players) + 1}")
        game.agree()


def _strike_card(game: Rehearsal, seat: Seat, random: Random) -> None:
    for offer in game.offers(seat, "strike-card"):
        game.play(seat, offer.action, None, **any_values(offer, random))
        game.time += 3600  # Past the pause, and the hourly limit on strikes.
        game.play(seat, "resume")


_MISHAPS = {
    "steps away or returns": _come_and_go,
    "leaves": _leave,
    "lets someone in": _arrive,
    "strikes a card": _strike_card,
}
