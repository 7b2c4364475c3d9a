from pathlib import Path

import pytest

from gloaming.cards.theme import hue_of
from gloaming.games.in_my_shadow.about import ABOUT as IN_MY_SHADOW
from gloaming.games.shade.about import ABOUT as SHADE


def test_in_my_shadow_is_blue_and_shade_is_ember() -> None:
    assert (hue_of(IN_MY_SHADOW.theme), hue_of(SHADE.theme)) == (250, 40)


@pytest.mark.parametrize(
    ("theme", "hue"),
    [
        ("& { --accent: light-dark(#ff0000, #0000ff); }", 30),
        ("& { --ground: #f00; --accent:#0F0 }", 140),
        ("& { --accent: #0000ffcc; }", 260),
        ("& { --accent: #c2185f; }", 0),
        ("& { --accent: teal; --ground: #00f; }", 70),
        ("", 70),
    ],
)
def test_the_hue_is_the_accents_or_else_amber(tmp_path: Path, theme: str, hue: int) -> None:
    (tmp_path / "theme.css").write_text(theme)
    assert hue_of(tmp_path / "theme.css") == hue
