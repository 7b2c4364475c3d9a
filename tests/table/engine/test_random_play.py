"""Whatever happens at a table, it never gets stuck and never leaks a hand.

Set `RANDOM_PLAY_SEEDS` to hunt with more evenings than the suite has time for.
"""

import copy
import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

import msgspec
import pytest

from gloaming.i18n import encode_json
from gloaming.kit import Seat
from gloaming.table.actions import run_game, votes
from gloaming.table.actions.base import UnsignedAction
from gloaming.table.actions.registry import ACTIONS
from gloaming.table.engine import moves, offers, status
from gloaming.table.engine.advance import advance
from gloaming.table.engine.moves import Submission
from gloaming.table.model import autofill, codec, events, validation
from gloaming.table.model.refusal import Refusal, TooOften
from gloaming.table.model.snapshot import MODES, Snapshot
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from tests.table.helpers import GAMES
from tests.table.random_play import RandomEvening

SEEDS = range(int(os.environ.get("RANDOM_PLAY_SEEDS", "2")))
STEPS = 220
_NEEDS_AN_ENTRY_OR_A_NAME = {
    "rename",
    *(name for name, each in ACTIONS.items() if each.entry_field),
}
_CAPS = {"too-many-votes", "too-many-strikes"}
_FOR_GOOD = {"end", "delete", "remove", "shorten", "lift", "cover"}
_UNSIGNED = [name for name, action in ACTIONS.items() if isinstance(action, UnsignedAction)]


def screen(table: Table, viewer: Seat | None) -> list[object]:
    """Gather all that a viewer is sent, but for the story."""
    return [
        status.view(table, viewer),
        status.waiting_line(table, viewer),
        offers.all_offers(table, viewer),
        offers.awaited(table),
    ]


def story(table: Table) -> list[object]:
    board = table.rules
    return [
        [(board.passage(entry), board.api_entry(entry)) for entry in (*table.recent, *table.talk)],
        [*table.game.appendix(table.state, table.circle)],
    ]


def refusals(table: Table, viewer: Seat | None, keys: list[str]) -> list[str]:
    """Try keys with no values, as someone probing for the Joker would."""
    answers = []
    for key in keys:
        try:
            validation.check(moves.find_offer(table, viewer, key).offer, {})
        except Refusal as refusal:
            answers.append(f"{key} {type(refusal)} {refusal.code} {refusal.message}")
    return answers


def check_waiting(table: Table, offered: dict[Seat, list[offers.KeyedOffer]]) -> None:
    required = tuple(seat for seat in offered if any(o.offer.required for o in offered[seat]))
    assert offers.awaited(table) == required
    assert required or table.status in ("paused", "finished")
    for each in offered.values():
        assert len({o.key for o in each}) == len(each)
    for motion in table.snapshot.motions:
        assert votes.wording(table, motion)
        assert votes.undecided(table, motion) or not votes.voters(table, motion)


def check_accepted(evening: RandomEvening, seat: Seat, offered: list[offers.KeyedOffer]) -> None:
    """Make moves that are then thrown away."""
    for key, _, offer in evening.random.sample(offered, 3):
        if offer.action not in _NEEDS_AN_ENTRY_OR_A_NAME:
            submission = Submission(key, autofill.fill(offer, evening.random))
            try:
                advance(evening.game.table, seat, submission)
            except Refusal as refusal:
                if refusal.code not in _CAPS:
                    raise


def check_secrecy(table: Table, viewer: Seat | None, keys: list[str]) -> None:
    other = table.but(state=table.game.redeal(table.state, viewer, run_game.context(table)))
    assert screen(other, viewer) == screen(table, viewer)
    assert story(other) == story(table)
    assert refusals(other, viewer, keys) == refusals(table, viewer, keys)


def check_erasure(evening: RandomEvening, screens: list[object]) -> None:
    table, journal = evening.game.table, evening.game.journal
    kept = [table.snapshot, table.state, table.deck, dict(table.texts), table.step, journal]
    everything = encode_json([screens, story(table), kept]).decode()
    assert [words for words in evening.struck if words in everything] == []


def check_storage(table: Table) -> None:
    assert msgspec.json.decode(encode_json(table.snapshot), type=Snapshot) == table.snapshot
    assert codec.restore(table.game, codec.save(table.game, table.state)) == table.state


def check(evening: RandomEvening) -> None:
    table = evening.game.table
    screens = {viewer: screen(table, viewer) for viewer in (None, *table.circle.seats)}
    offered = {seat: screens[seat][2] for seat in table.circle.seats}
    check_waiting(table, offered)
    check_erasure(evening, [*screens.values()])
    check_storage(table)
    keys = sorted({o.key for each in offered.values() for o in each if o.scope == "game"})
    check_secrecy(table, evening.random.choice([*screens]), keys)
    if offered:
        check_accepted(evening, *evening.random.choice([*offered.items()]))


def check_care(evening: RandomEvening, yes_to_lifting: dict[str, set[Seat]]) -> None:
    """Nobody has outvoted, outlasted or used up a tool."""
    change, table = evening.game.latest, evening.game.table
    before, now = change.before.snapshot, table.snapshot
    for seat in table.circle.seats:
        open_to_all = {each.offer.action for each in offers.all_offers(table, seat)}
        assert {"pause", "strike", "add-line", "add-veil"} <= open_to_all
    for entry in (*table.recent[-3:], *table.talk[:1]):
        if entry.text and table.seated:
            strike = Submission("table.strike:any", {"entry": entry.id})
            struck = advance(table, table.circle.seats[0], strike, entry)
            assert (struck.new_texts[entry.id], struck.table.status) == (None, "paused")

    for text in {*before.lines, *before.veils} - {*now.lines, *now.veils}:
        waited_for = {*change.before.circle.seats} - yes_to_lifting.get(digest(text)[:8], set())
        assert waited_for <= {evening.actor}
    yes_to_lifting.clear()
    yes_to_lifting |= {m.about: {*m.yes} for m in now.motions if m.question == "lift"}

    if before.paused and not now.paused:
        assert evening.game.time >= evening.last_pause + table.env.pause_seconds
    for entry in change.entries:
        if isinstance(entry.event, events.VoteEnded) and entry.event.how == "early":
            assert not before.paused
            assert not (entry.event.carried and entry.event.question in _FOR_GOOD)


def check_unsigned(evening: RandomEvening) -> None:
    """Whichever seat does it, the same is stored, and so the same is shown."""
    table = evening.game.table
    if len(table.seated) < 2:
        return
    seats = evening.random.sample(table.circle.seats, 2)
    key, _, offer = evening.random.choice([*offers.table_offers(table, seats[0], _UNSIGNED)])
    if not evening.is_possible(offer, seats[0]):
        return
    values, outcomes = evening.fill(offer, seats[0]), []
    for seat in seats:
        game = fork(evening).game
        game.table = game.table.but(env=replace(game.table.env, random=Random(0)))
        with suppress(TooOften):
            game.submit(seat, key, values)
        outcomes.append((game.table.snapshot, game.state, game.table.deck, game.journal))
    assert outcomes[0] == outcomes[1]


def fork(evening: RandomEvening) -> RandomEvening:
    """Copy an evening, so that it can be played out without being spent."""
    other, game = copy.copy(evening), copy.copy(evening.game)
    other.game, game.journal, game._steps = game, [*game.journal], {**game._steps}
    game.table = game.table.but(env=replace(game.table.env, now=lambda: game.time))
    return other


@pytest.mark.parametrize(("game", "mode", "seed"), [*product(GAMES, MODES, SEEDS)])
def test_a_table_never_gets_stuck_and_never_leaks_a_hand(game, mode, seed):
    evening = RandomEvening(game, mode, seed)
    rehearsal, rules = evening.game, evening.game.table.game
    cards, steps_since_the_end = Counter(rules.cards(rehearsal.state)), 0
    checked, yes_to_lifting = None, {}
    for step in range(STEPS):
        evening.step()
        if rehearsal.latest.deletes:
            return
        check(evening)
        if rehearsal.latest is not checked:
            check_care(evening, yes_to_lifting)
        checked = rehearsal.latest
        check_unsigned(evening)
        assert Counter(rules.cards(rehearsal.state)) == cards
        steps_since_the_end += rehearsal.finished
        if steps_since_the_end > 15 or not rehearsal.table.seated:
            break
        if step % 40 == 39:
            fork(evening).finish()
    evening.finish()
    assert rehearsal.finished
    assert len(rehearsal.passages()) == len(rehearsal.entries())
