from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner, Result

from gloaming.cli.printing import print_game
from tests.book.stories import pages_of


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def run(*arguments: str) -> Result:
    app = typer.Typer()
    app.command()(print_game)
    return CliRunner().invoke(app, arguments)


def test_a_game_is_printed_to_a_file_named_after_it() -> None:
    assert run("in-my-shadow").output == "Wrote in-my-shadow.pdf\n"
    assert "Kvendseth" in pages_of(Path("in-my-shadow.pdf").read_bytes())[0]


def test_a_sheet_of_cards_replaces_the_games_own() -> None:
    rows = "".join(f"Trait {number},Ability {number}\n" for number in range(45))
    Path("ours.csv").write_text(f"trait,ability\n{rows}")
    result = run("shade", "--deck", "ours.csv", "--paper", "letter", "--output", "ours.pdf")
    assert result.exit_code == 0
    text = " ".join(pages_of(Path("ours.pdf").read_bytes()))
    assert "Trait 44 Ability 44" in text
    assert "Death" in text


def test_a_bad_sheet_prints_nothing() -> None:
    Path("ours.csv").write_text("trait,ability\nBrave,\n")
    result = run("shade", "--deck", "ours.csv")
    assert result.exit_code == 1
    assert "Row 2" in result.stderr
    assert not Path("shade.pdf").exists()


def test_a_game_with_no_written_cards_refuses_a_sheet() -> None:
    Path("ours.csv").write_text("a,b\n")
    result = run("in-my-shadow", "--deck", "ours.csv")
    assert result.exit_code == 2
    assert "takes no cards" in result.stderr


def test_a_file_that_cannot_be_written_is_explained() -> None:
    result = run("in-my-shadow", "--output", "nowhere/cards.pdf")
    assert result.exit_code == 1
    assert result.stderr.startswith("Cannot write")
