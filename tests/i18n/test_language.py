import pytest

from gloaming.i18n import _, translate
from gloaming.i18n.language import find_languages, negotiate
from gloaming.sheets import in_language


def folder_with(folder, **catalogues):
    folder.mkdir()
    for code, text in catalogues.items():
        (folder / f"{code.replace('_', '-')}.po").write_text(text)
    return folder


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("fr, ja;q=0.5", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en-US,de;q=0.5", "en"),
        ("fr, DE", "de"),
        ("pt-br", "pt-BR"),
        (";;,=,-", "en"),
        ("no,en;q=0.5", "nb"),
        ("nn-NO,en;q=0.5", "nb"),
        ("es-MX,en;q=0.5", "es"),
        ("es-419", "es"),
    ],
)
def test_the_first_language_that_we_have_is_chosen(tmp_path, header, code):
    languages = find_languages([folder_with(tmp_path / "locale", de="", pt_BR="", nb="", es="")])
    assert negotiate(header, languages).code == code


def test_catalogues_of_one_language_are_merged_and_the_later_wins(tmp_path):
    first = folder_with(tmp_path / "a", de='msgid "Yes"\nmsgstr "Jo"\n\nmsgid "No"\nmsgstr "Nein"')
    later = folder_with(tmp_path / "b", de='msgid "Yes"\nmsgstr "Ja"')
    german = find_languages([first, tmp_path / "missing", later])["de"]
    assert [translate(message, german) for message in (_("Yes"), _("No"))] == ["Ja", "Nein"]


def test_a_language_is_named_as_its_speakers_write_it(tmp_path):
    languages = find_languages([folder_with(tmp_path / "locale", nb="", pt_BR="")])
    names = [each.name for each in languages.values()]
    assert names == ["English", "Norsk bokmål", "Português (Brasil)"]


def test_a_template_with_a_blank_line_can_be_translated(tmp_path):
    german = find_languages([folder_with(tmp_path / "a", de='msgid "Yes"\nmsgstr "Ja"')])["de"]
    (tmp_path / "cards.csv").write_text("Text\n\nYes\n")
    translated = in_language(tmp_path / "cards.csv", german)
    assert translated.decode("utf-8-sig").splitlines() == ["Text", "", "Ja"]
