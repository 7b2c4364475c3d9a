import json
import re

import pytest
import typer
from typer.testing import CliRunner

from gloaming.cli.simulate import simulate

app = typer.Typer(rich_markup_mode=None)
app.command()(simulate)

# What outside programs rely on: each kind of entry, and the keys of its data.
EVERY_GAME = {"game-began": {"seats"}, "scene-ended": set(), "game-ended": set()}
KINDS = {
    "in-my-shadow": {
        "act-began": {"act"},
        "cards-traded": {"count"},
        "scene-began": {"act", "scene", "director", "cards"},
        "character-bound": {"face"},
        "main-character-entered": {"seat"},
    },
    "shade": {
        "hand-dealt": {"seat", "cards"},
        "stage-began": {"stage", "opener"},
        "scene-began": {"type", "seat"},
        "guest-invited": {"director", "guest"},
        "ghost-manifested": {"ghost", "ability"},
        "card-drawn": {"seat", "drawer", "death", "trait"},
        "haunting-began": {"ghost", "haunts"},
    },
}


def run(arguments):
    return CliRunner().invoke(app, arguments.split())


def journals(arguments):
    lines = [json.loads(line) for line in run(f"{arguments} --json").stdout.splitlines()]
    assert all([*line] == ["entries"] for line in lines)
    return [line["entries"] for line in lines]


@pytest.mark.parametrize("game", KINDS)
def test_json_gives_one_journal_a_line_with_every_promised_kind_and_key(game):
    games = journals(f"{game} --players 3 --games 12 --seed 1")
    promised = EVERY_GAME | KINDS[game]
    assert len(games) == 12
    assert {entry["kind"] for entries in games for entry in entries} >= promised.keys()
    for entries in games:
        assert entries[-1]["kind"] == "game-ended"
        for entry in entries:
            assert entry.keys() == {"id", "kind", "seat", "data", "text"}
            assert entry["data"].keys() >= promised.get(entry["kind"], set())
            assert entry["text"] is None


def test_a_seed_decides_the_games_and_no_two_are_alike():
    first, second = journals("shade --games 2 --seed 1")
    assert journals("shade --games 2 --seed 1") == [first, second]
    assert first != second
    assert journals("shade --games 1 --seed 2")[0] not in (first, second)


def test_the_mode_and_options_reach_the_table():
    [entries] = journals("in-my-shadow --games 1 --mode post --option scenes_per_act=1")
    kinds = [entry["kind"] for entry in entries]
    assert (kinds.count("scene-began"), "last-call" in kinds) == (5, True)


def test_the_summary_counts_what_the_journals_hold():
    arguments = "shade --players 4 --games 5 --seed 3 --option childhood_deaths=false"
    deaths = [sum(e["data"].get("death", 0) for e in entries) for entries in journals(arguments)]
    summary = run(arguments).stdout
    assert summary.startswith(
        "Shade: five games, 4 players, spoken, seed 3, childhood_deaths=false"
    )
    row = rf"card-drawn .*\n +death +{sum(deaths) / 5:.2f} +{min(deaths)} +{max(deaths)} +100.0%"
    assert re.search(row, summary)
    assert re.search(r"epilogue +4.00 +4 +4 +100.0%", summary)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "There is no game called “chess”"),
        ("shade --players 2", "Shade seats 3 to 8, not 2."),
        ("shade --players 9", "Shade seats 3 to 8, not 9."),
        ("shade --games 0", "--games"),
        ("shade --mode sung", "'sung' is not one of"),
        ("shade --option gentle", "“gentle” is not NAME=VALUE."),
        ("shade --option gentle=true", "There is no option “gentle”"),
        ("shade --option childhood_deaths=maybe", "must be true or false"),
        ("in-my-shadow --players 8 --option scenes_per_act=14", "8 players 13 scenes"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
