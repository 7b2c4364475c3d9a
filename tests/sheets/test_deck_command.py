import json

import pytest
from typer.testing import CliRunner

from gloaming.cli import app
from gloaming.cli.decks import deck
from tests.book.stories import pages_of


def run(*arguments):
    return CliRunner().invoke(deck, [str(each) for each in arguments])


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "cards.csv"


def test_check_gives_shade_cards_as_json(sheet):
    sheet.write_bytes("Ability;Trait\nKnock;Naïve".encode("cp1252"))
    result = run("check", sheet, "--game", "shade", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {"cards": [{"trait": "Naïve", "ability": "Knock"}]}


def test_check_names_an_encoding_that_is_not_unicode_and_takes_another(sheet):
    sheet.write_bytes("Tichý;Přichází".encode("cp1250"))
    assert "Windows-1252" in run("check", sheet, "--game", "shade", "--json").stderr
    result = run("check", sheet, "--game", "shade", "--json", "--encoding", "windows-1250")
    assert json.loads(result.stdout) == {"cards": [{"trait": "Tichý", "ability": "Přichází"}]}
    assert "Windows-1250" in result.stderr


@pytest.mark.parametrize(("encoding", "row"), [("klingon", None), ("utf-8", 1)])
def test_check_fails_on_an_unknown_or_wrong_encoding(sheet, encoding, row):
    sheet.write_bytes("Tichý;Přichází".encode("cp1250"))
    result = run("check", sheet, "--game", "shade", "--json", "--encoding", encoding)
    assert result.exit_code == 1
    assert [problem["row"] for problem in json.loads(result.stdout)["problems"]] == [row]


def test_print_takes_an_encoding(sheet, tmp_path):
    sheet.write_bytes("Tichý;Přichází".encode("cp1250"))
    pdf = tmp_path / "cards.pdf"
    arguments = ["print", "shade", "--deck", sheet, "--encoding", "cp1250", "--output", pdf]
    assert CliRunner().invoke(app, [*map(str, arguments)]).exit_code == 0
    assert "Přichází" in "".join(pages_of(pdf.read_bytes()))


def test_check_sorts_prompts_by_deck_and_keeps_remarks_out_of_the_json(sheet):
    sheet.write_text("10,a,b\noption,style,x\n2,c,d")
    result = run("check", sheet, "--game", "prompt-deck", "--json")
    assert json.loads(result.stdout)["cards"] == [
        {"deck": 2, "header": "c", "body": "d"},
        {"deck": 10, "header": "a", "body": "b"},
    ]
    assert result.stderr == "Ignored options: style.\n"


def test_check_shows_the_cards_to_a_person(sheet):
    sheet.write_text("Trait,Ability\nBrave,Knock")
    result = run("check", sheet, "--game", "shade")
    assert result.stdout == "trait: Brave\nability: Knock\n\nRead one card.\n"


def test_check_fails_with_each_problem_and_its_row(sheet):
    sheet.write_text("Trait,Ability\nBrave")
    cause = "This card has a trait but no ability."
    result = run("check", sheet, "--game", "shade", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == {"problems": [{"row": 2, "cause": cause}]}
    assert result.stderr == f"Row 2: {cause}\n"


def test_the_template_passes_its_own_check(sheet):
    run("template", "prompt-deck", "--output", sheet)
    assert run("template", "prompt-deck").stdout_bytes == sheet.read_bytes()
    assert run("check", sheet, "--game", "prompt-deck").stdout.endswith("Read 24 cards.\n")


def test_a_template_of_another_kind_is_checked_with_its_piles_and_steps(sheet):
    run("template", "prompt-deck", "--kind", "parts", "--output", sheet)
    [first, *_] = json.loads(run("check", sheet, "--game", "prompt-deck", "--json").stdout)["cards"]
    assert (first["deck"], first["pile"]) == (1, "welcome")
    assert "1. Read “welcome” in order." in run("check", sheet, "--game", "prompt-deck").stdout
    assert (
        "not supported" in run("check", sheet, "--game", "prompt-deck", "--format", "timed").stderr
    )
    assert run("template", "prompt-deck", "--kind", "tarot").exit_code == 2


def test_a_game_with_no_written_cards_says_so():
    result = run("template", "in-my-shadow")
    assert result.exit_code == 2
    assert "takes no cards" in result.stderr
