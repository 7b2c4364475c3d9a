"""What happens to a real table: people come and go, state preferences, and strike cards."""

from collections import Counter
from random import Random

from gloaming.kit import Seat
from gloaming.table.engine.advance import advance
from gloaming.table.engine.moves import Submission
from gloaming.table.engine.offers import awaited, table_offers
from gloaming.table.model.table import Table
from gloaming.testing.faults import require
from gloaming.testing.players import MARK, any_values
from gloaming.testing.rehearsal import Rehearsal
from gloaming.testing.states import check_state


def random_mishap(game: Rehearsal, random: Random) -> str:
    """Let one thing happen, if it can, and say what was tried. Someone always stays present."""
    name = random.choice([*_MISHAPS])
    seat = random.choice(game.table.circle.seats)
    _MISHAPS[name](game, seat, random)
    return f"{seat} {name}"


def shorten(game: Rehearsal, random: Random) -> str:
    """Vote for any of the game's shortcuts, if it has one now."""
    seat = random.choice(game.table.present)
    for offer in game.offers(seat, "shorten"):
        game.play(seat, offer.action, None, **any_values(offer, random))
        game.agree()
    return f"{seat} asks to shorten the game"


def try_leaving(table: Table, cards: Counter[object]) -> None:
    """Let an awaited player leave, and throw the change away. Chance seldom picks them."""
    for seat in table.awaited_by_game[:1]:
        for key, *_ in table_offers(table, seat, ["leave"]):
            left = advance(table, seat, Submission(key, {"sure": ["yes"]})).table
            fault = f"If {seat} leaves, nobody has a required offer, so the table is stuck."
            require(not left.in_play or awaited(left), f"{fault} See `Game.adjust`.")
            check_state(left, cards)


def _come_and_go(game: Rehearsal, seat: Seat, random: Random) -> None:
    if seat not in game.table.present:
        game.play(seat, "back")
    elif len(game.table.present) > 1:
        game.play(seat, "away")


def _leave(game: Rehearsal, seat: Seat, random: Random) -> None:
    if len(game.table.seated) > 2 and game.table.present != (seat,):
        game.play(seat, "leave", sure="yes")


def _arrive(game: Rehearsal, seat: Seat, random: Random) -> None:
    if len(game.table.seated) < game.table.about.most:
        game.arrive(f"{MARK} {len(game.table.snapshot.players) + 1}")
        game.agree()


def _prefer(game: Rehearsal, seat: Seat, random: Random) -> None:
    for offer in game.offers(seat, "prefer"):
        game.play(seat, offer.action, offer.about, **any_values(offer, random))


def _strike_card(game: Rehearsal, seat: Seat, random: Random) -> None:
    found = [*game.offers(seat, "strike-card"), *game.offers(seat, "strike-secret")]
    for offer in random.sample(found, 1) if found[1:] else found:
        game.play(seat, offer.action, None, **any_values(offer, random))
        game.time += 3600  # Past the pause, and the hourly limit on strikes.
        game.play(seat, "resume")


_MISHAPS = {
    "steps away or returns": _come_and_go,
    "leaves": _leave,
    "lets someone in": _arrive,
    "changes preferences": _prefer,
    "strikes a card": _strike_card,
}
