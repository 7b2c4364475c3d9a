"""Games that play to their end in memory, yet would fail on a server. The suite refuses them."""

from pathlib import Path

import pytest

from gloaming import kit
from gloaming.kit import Card, Choice, Offer, Pick, Telling, View, Zone
from gloaming.testing import Nonconformance, check_game, check_playthrough
from tests.games.little import Said, Sound, after, also


def showing(*blocks):
    return {"view": lambda *_: View("", blocks=blocks)}


def adjusts_in_place(self, state, ctx):
    state.extra.append(0)
    return Sound.adjust(self, state, ctx)


def fails_for_the_shy(state, move, ctx):
    return {"extra": 1 // (not any(ctx.prefers(seat, "shy") for seat in ctx.circle.seats))}


FAULTS = {
    "shows a list": ("view cannot be drawn.*'list'", showing(Zone("z", "", [Card()]))),
    "shows no such card": ("view has the face “1S”", showing(Zone("z", "", (Card("1S"),)))),
    "offers no such card": (
        "offer has the face “TS”",
        also(lambda _: Offer("x", "", (Pick("p", (Choice("a", "", Card("TS")),)),))),
    ),
    "repeats a block's id": ("id “z”", showing(Zone("z", "One", ()), Zone("z", "Two", ()))),
    "has lost its theme": (
        "theme of Sound cannot be read",
        {"about": Sound.about.but(theme=Path(__file__).with_name("lost.css"))},
    ),
    "cannot be shown while someone is away": (
        "ZeroDivisionError.*mishaps",
        {"view": lambda _, state, __, circle: View(str(0 // (not (circle.away and state.hidden))))},
    ),
    "adjusts its state in place": (
        "in place",
        {"setup": lambda *given: Sound.setup(*given).but(extra=[]), "adjust": adjusts_in_place},
    ),
    "keeps a name in capitals": (
        "state holds typed",
        after(lambda _, __, ctx: {"extra": ctx.circle.name("s1").upper()}),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_suite_fails_a_game_that(fault, install):
    message, methods = FAULTS[fault]
    install(**methods)
    with pytest.raises(Nonconformance, match=message):
        check_game("little", seats=[4], modes=["spoken"], seeds=range(12), scrutiny=0)


def test_the_suite_fails_a_telling_that_cannot_be_drawn(install, monkeypatch):
    install()
    monkeypatch.setattr(Said, "tell", lambda *_: Telling("Said", cards=[Card()]))
    with pytest.raises(Nonconformance, match="telling of said cannot be drawn"):
        check_game("little")


@pytest.mark.parametrize("seed", range(3))
def test_a_game_that_fails_on_a_preference_fails_whatever_the_seed(install, seed):
    install(preferences=(kit.Preference("shy", ""),), **after(fails_for_the_shy))
    with pytest.raises(Nonconformance, match=r"ZeroDivisionError.*mishaps"):
        check_game("little", seats=[4], modes=["spoken"], seeds=[seed])


@pytest.mark.parametrize("seed", range(3))
def test_a_game_that_waits_for_a_leaver_fails_whatever_the_seed(install, seed):
    install(adjust=kit.Game.adjust)
    with pytest.raises(Nonconformance, match="leaves, nobody has a required offer"):
        check_game("little", seats=[4], modes=["spoken"], seeds=[seed])


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"seeds": ()}, "No game would be played"), ({"seats": [2]}, "seats 3 to 4, not 2")],
)
def test_a_check_that_cannot_be_played_neither_passes_nor_blames_the_game(install, asked, cause):
    install()
    with pytest.raises(ValueError, match=cause):
        check_game("little", **asked)


def test_a_golden_file_is_made_with_its_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOAMING_REMAKE_GOLDEN", "1")
    check_playthrough(tmp_path / "golden" / "little.txt", "A story\n")
    assert (tmp_path / "golden" / "little.txt").read_text() == "A story\n"
