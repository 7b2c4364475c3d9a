"""Any colour that a deck names can be read."""

import pytest

from gloaming.cards.theme import GREY, HUES
from gloaming.web.hues import accents, own_hue

GROUNDS = (("#f6f1e7", "#fffcf6"), ("#15151a", "#232221"))
"""`--ground` and `--raised`, in the light scheme and in the dark."""


def luminance(colour):
    parts = (each / 255 for each in bytes.fromhex(colour[1:]))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_accent_has_the_contrast_that_text_needs():
    for hue in (*HUES, GREY):
        for accent, grounds in zip(accents(hue), GROUNDS, strict=True):
            for ground in grounds:
                dark, light = sorted(map(luminance, (accent, ground)))
                assert (light + 0.05) / (dark + 0.05) >= 4.5, (hue, accent, ground)


@pytest.mark.parametrize("colour", ["#000", "#FFFFFF", "#777777", "#808182"])
def test_a_grey_stays_grey(colour):
    assert all(len(set(bytes.fromhex(each[1:]))) == 1 for each in accents(own_hue(colour)))


def test_a_dull_or_dark_colour_keeps_its_hue():
    assert all(240 <= own_hue(each) <= 270 for each in ("#708090", "#000040", "#dfefff"))
