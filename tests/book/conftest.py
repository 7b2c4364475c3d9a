from functools import partial

import pytest
import typst


@pytest.fixture(autouse=True)
def _no_system_fonts(monkeypatch: pytest.MonkeyPatch) -> None:
    """Typeset as the barest machine would, so that results are the same on all."""
    monkeypatch.setattr(typst, "compile", partial(typst.compile, ignore_system_fonts=True))
