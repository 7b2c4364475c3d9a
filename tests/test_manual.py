"""The manual says what is so."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gloaming import limits
from gloaming.table.actions.registry import ACTIONS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#]+)(?:#([^)]+))?\)", page.read_text("utf-8")
    ):
        target = page.parent / path
        assert target.exists(), path
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_the_api_example_starts_a_game(server):
    [example] = re.findall(r"```python\n(.*?)```", text_of("api.md"), re.S)
    ours = example.replace("http://127.0.0.1:8000", server.url)
    assert subprocess.check_output([sys.executable, "-c", ours], text=True) == "playing\n"


def test_the_api_page_names_every_action_of_the_table():
    assert [action for action in ACTIONS if f"`{action}`" not in text_of("api.md")] == []


def test_every_limit_is_on_the_limits_page():
    stated = re.findall(r"\d[\d,]*\d|\d", text_of("limits.md"))
    for name, value in vars(limits).items():
        if name.isupper():
            number = value.burst if isinstance(value, limits.Rate) else value
            assert f"{number // 1024 if name.endswith('BYTES') else number:,}" in stated, name
