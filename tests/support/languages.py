from functools import partial

from gloaming.testing import rehearsal
from tests.support import api


def open_tables_in(language, monkeypatch):
    """Have every rehearsal, and every table that is made through the API, be in a language."""
    make = partial(rehearsal.create_table, language=language)
    speaking = partial(rehearsal.Environment, languages={language.code: language})
    monkeypatch.setattr(rehearsal, "create_table", make)
    monkeypatch.setattr(rehearsal, "Environment", speaking)
    monkeypatch.setattr(api.Table, "language", language.code)
