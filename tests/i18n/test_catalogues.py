"""A faulty catalogue costs only its own translations."""

import pytest

from gloaming.i18n import _, ngettext, translate
from gloaming.i18n.language import find_languages

YES = 'msgid "Yes"\nmsgstr "Oui"\n\n'


def header(line):
    return f'msgid ""\nmsgstr "{line}\\n"\n\n'


def french(folder, text):
    (folder / "fr.po").write_text(YES + text, encoding="utf-8")
    language = find_languages([folder])["fr"]
    assert translate(_("Yes"), language) == "Oui"
    return language


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("messages.po", YES.encode()),
        ("de.po", 'msgid "Yes"\nmsgstr "Natürlich"'.encode("latin-1")),
        ("de.po", b"<<<<<<< HEAD"),
        ("de.po", header("Content-Type: text/plain; charset=klingon").encode() + YES.encode()),
        ("de.po", header("Plural-Forms: nplurals=2; plural=(n !! 1);").encode()),
        ("de.po", header("Plural-Forms: nplurals=2; plural=(1 % n);").encode()),
    ],
)
def test_a_bad_file_is_logged_and_left_out(tmp_path, caplog, name, content):
    (tmp_path / name).write_bytes(content)
    french(tmp_path, "")
    assert {*find_languages([tmp_path])} == {"en", "fr"}
    assert name in caplog.text


@pytest.mark.parametrize(
    "text", ["{nom} part", "Il part", "{name} {}", "{name part", "{name:d}", "{name.x}", "{name!z}"]
)
def test_a_translation_whose_places_differ_is_logged_and_left_out(tmp_path, caplog, text):
    language = french(tmp_path, f'msgid "{{name}} leaves"\nmsgstr "{text}"')
    assert translate(_("{name} leaves", name="Ana"), language) == "Ana leaves"
    assert "{name} leaves" in caplog.text


@pytest.mark.parametrize(
    ("one", "shown"),
    [
        ("{name} a une carte", ["Ana a une carte", "Ana a 2 cartes"]),
        ("{name} a {nombre} carte", ["Ana has 1 card", "Ana has 2 cards"]),
        ("{count} carte", ["Ana has 1 card", "Ana has 2 cards"]),
    ],
)
def test_a_plural_form_may_leave_out_only_the_count(tmp_path, one, shown):
    forms = "{name} has {count} card", "{name} has {count} cards"
    language = french(
        tmp_path,
        f'msgid "{forms[0]}"\nmsgid_plural "{forms[1]}"\n'
        f'msgstr[0] "{one}"\nmsgstr[1] "{{name}} a {{count}} cartes"',
    )
    assert [translate(ngettext(*forms, n, name="Ana"), language) for n in (1, 2)] == shown
