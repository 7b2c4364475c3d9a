import pytest

from gloaming.games.shade.sheet import ShadeSheet
from gloaming.kit import BadSheet, DeckCard
from gloaming.sheets import ENCODINGS, encoding_of, encoding_samples, read_deck


def cards(data, encoding=""):
    found = read_deck(data, ShadeSheet(), encoding).cards
    return tuple(DeckCard(card.top, card.bottom) for card in found)


def problem(data, encoding=""):
    with pytest.raises(BadSheet) as raised:
        cards(data, encoding)
    return raised.value.problems[0]


@pytest.mark.parametrize(
    "word",
    ["Sign it McÉlan", "é", "Naïve", "Blåbærsyltetøy", "Größe", "l’œuf…", "¿Qué?", "Þórð", "5 €"],
)
def test_even_a_very_short_windows_1252_file_is_read_rightly(word):
    [card] = cards(f"Proud;{word}".encode("cp1252"))
    assert (card.top, card.bottom) == ("Proud", word)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("trait", ["a", "BMX rider", "MZ", "ID3"])
def test_a_file_is_read_whatever_its_first_and_last_letters(trait, encoding):
    assert cards(f"{trait};é".encode(encoding)) == (DeckCard(trait, "é"),)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_be_at_the_end_of_a_long_file(encoding):
    text = f"Proud;{'a' * 1000}\n" * 1000 + "Shy;Café noir\n"
    assert cards(text.encode(encoding))[-1] == DeckCard("Shy", "Café noir")


@pytest.mark.parametrize(
    ("word", "name", "key"),
    [
        ("Přichází", "CP1250", "windows-1250"),
        ("Храбрый", "Windows-1251", "windows-1251"),
        ("café", "mac_roman", "macintosh"),
        ("勇敢な人", "Shift_JIS", "cp932"),
    ],
)
def test_another_code_page_is_never_taken_for_unicode_and_can_be_chosen(word, name, key):
    data = f"Shy;{word}\n".encode(name)
    assert encoding_of(data) == "windows-1252"
    assert encoding_of(data, name) == key
    assert encoding_samples(data)[key] == word
    assert cards(data, name) == (DeckCard("Shy", word),)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_listed_encoding_can_be_chosen(encoding):
    assert cards("Shy;Hum".encode(encoding), encoding) == (DeckCard("Shy", "Hum"),)


def test_bytes_that_the_encoding_lacks_are_refused_at_their_row():
    data = 'a,"b\nb"\nc,Chuť jíst'.encode("cp1250")
    assert problem(data).row == problem(data, "utf-8").row == 2


def test_a_code_page_is_refused_for_a_file_that_is_unicode():
    assert "UTF-8" in problem("Tichý;Přichází".encode(), "windows-1250").cause


def test_an_unknown_encoding_is_refused_with_the_known_ones():
    assert "windows-1250" in problem(b"Shy;Hum", "rot13").cause


@pytest.mark.parametrize("word", ["It’s a café", "café", "Храбрый", "勇敢な人", "Dobře", "Hi 🙂"])
@pytest.mark.parametrize("rest", [b"", b" noir\n" + b"Kind;Na\xefve\n" * 30])
def test_utf_8_with_stray_bytes_is_refused_at_the_first(word, rest):
    data = f"Shy;{word}\n".encode() + b"Bold;caf\xe9" + rest
    assert encoding_of(data) == "utf-8"
    assert problem(data).row == 2


@pytest.mark.parametrize("word", ["„Spaß“", "“CAFÉ…”", "“Un café…”", "“IRMÃ”"])
def test_windows_1252_is_read_although_some_of_it_is_valid_utf_8(word):
    assert cards(f"Proud;{word}".encode("cp1252")) == (DeckCard("Proud", word),)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Смелый;Расскажи о своём доме", "windows-1251"),
        ("Shy;Θαρραλέος άνθρωπος", "windows-1253"),
        ("Shy;勇敢な人はあなたの家について話します", "cp932"),
        ("Shy;請告訴我們關於你的家庭和童年的故事", "cp950"),
    ],
)
def test_the_likeliest_encoding_is_offered_first(text, encoding):
    assert next(iter(encoding_samples(text.encode(encoding)))) == encoding
