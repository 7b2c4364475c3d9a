"""Golden playthroughs: one seeded game as text, so that any change to it shows in a diff."""

import os
from collections.abc import Iterator, Mapping
from difflib import unified_diff
from pathlib import Path
from random import Random

from gloaming.kit import Mode
from gloaming.table.model.passage import Passage
from gloaming.testing.faults import require
from gloaming.testing.players import next_play
from gloaming.testing.rehearsal import Rehearsal

REMAKE = "GLOAMING_REMAKE_GOLDEN"

_MOST_MOVES = 10_000
_OPTIONAL_CHANCE = 0.3
_MARKS = {"chapter": "# ", "scene": "## "}


def playthrough(
    name: str,
    seats: int,
    seed: int = 0,
    *,
    mode: Mode = "spoken",
    options: Mapping[str, object] | None = None,
) -> str:
    """Give a game's story on the right, and on the left the move that led to each part of it."""
    game, random = Rehearsal(name, seats, seed, mode=mode, options=options), Random(seed)
    lines = [f"{name}, {seats} seats, {mode}, seed {seed}, {game.table.options}", ""]
    move, told = "start", 0
    for _ in range(_MOST_MOVES):
        rules, own = game.table.rules, tuple(game.table.game.events)
        entries = (entry for entry in game.journal[told:] if isinstance(entry.event, own))
        story = [line for entry in entries for line in _told(rules.passage(entry))] or [""]
        lines += (f"{move * (n == 0):22} {line}".rstrip() for n, line in enumerate(story))
        if game.finished:
            break
        told = len(game.journal)
        seat, chosen, values = next_play(game.table, random, _OPTIONAL_CHANCE, typing=False)
        move = f"{game.table.circle.name(seat)}: {chosen.offer.action}"
        game.submit(seat, chosen.key, values)
    require(game.finished, f"The game has not finished in {_MOST_MOVES:,} moves.")
    return "\n".join(lines) + "\n"


def _told(passage: Passage) -> Iterator[str]:
    if passage.text:
        yield _MARKS.get(passage.style, "") + passage.text
    if passage.detail:
        yield f"  {passage.detail}"
    if passage.cards:
        cards = (filter(None, (card.face or card.top, card.full_caption)) for card in passage.cards)
        yield "  " + " ".join(f"[{', '.join(parts)}]" for parts in cards)


def check_playthrough(golden: Path, text: str) -> None:
    """Compare a playthrough with its file. With `GLOAMING_REMAKE_GOLDEN=1`, write the file."""
    if os.environ.get(REMAKE) == "1":
        golden.parent.mkdir(parents=True, exist_ok=True)
        golden.write_text(text, encoding="utf-8")
    require(golden.exists(), f"{golden} does not exist. Set {REMAKE}=1 to make it.")
    kept = golden.read_text(encoding="utf-8")
    diff = "\n".join(unified_diff(kept.splitlines(), text.splitlines(), "was", "is", lineterm=""))
    require(not diff, f"The playthrough differs from {golden}. {REMAKE}=1 remakes it.\n{diff}")
