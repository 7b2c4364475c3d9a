import pytest

from gloaming.i18n.language import load_language
from gloaming.testing import rehearsal
from tests.i18n import pseudo
from tests.support import api
from tests.support.example import EXAMPLE
from tests.support.languages import open_tables_in
from tests.support.plug_ins import declare_games
from tests.support.server import Server

# A game that brings the catalogue and marks none of its text. Its `About` is on the front page.
PACKAGE = """
from flotsam import Flotsam

class Unmarked(Flotsam):
    about = Flotsam.about.but(title="Φ", subject="", credit="", content_note="", length="")
"""


@pytest.fixture(scope="session")
def catalogue(tmp_path_factory):
    return pseudo.write_catalogue(tmp_path_factory.mktemp("plug-ins") / "unmarked" / "locale")


@pytest.fixture(scope="session")
def language(catalogue):
    return load_language(pseudo.CODE, (catalogue,))


@pytest.fixture(scope="session")
def server(catalogue):
    """A server that has the pseudo-language, from the `locale` folder of an installed game."""
    package = catalogue.parents[1]
    (package / "__init__.py").write_text(PACKAGE, "utf-8")
    env = declare_games(package.parent, {"unmarked": "unmarked:Unmarked"}, EXAMPLE)
    with Server(package.parent / "gloaming.sqlite3", env=env) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture
def abroad(monkeypatch, language):
    """Have every player read the pseudo-language, open their tables in it, and type in it."""

    def typing(owner, method):
        original = getattr(owner, method)

        def with_name(self, name, *more, **named):
            return original(self, *map(pseudo.disguise, (name, *more)), **_typed(named))

        def with_values(self, *given):
            return original(self, *(_typed(v) if isinstance(v, dict) else v for v in given))

        takes_name = method in ("arrive", "ask")
        monkeypatch.setattr(owner, method, with_name if takes_name else with_values)

    typing(rehearsal.Rehearsal, "arrive")
    typing(rehearsal.Rehearsal, "submit")
    typing(api.Table, "ask")
    typing(api.Seat, "send")
    open_tables_in(language, monkeypatch)
    monkeypatch.setitem(api.http.headers, "accept-language", pseudo.CODE)


def _typed(values):
    """Disguise what is typed. Picks are lists, and stay as they are."""
    return {name: pseudo.disguise(v) if isinstance(v, str) else v for name, v in values.items()}
