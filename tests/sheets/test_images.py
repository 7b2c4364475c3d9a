"""Only a picture's pixels are kept: upright, opaque and small."""

import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms

from gloaming.sheets.images import as_jpeg
from gloaming.sheets.left_out import Cause, LeftOut
from tests.support.pictures import noise, opened, saved

ROOM = 200_000


def kept(image, kind="PNG", **options):
    return opened(as_jpeg(saved(image, kind, **options), ROOM)[0])


def colour(image, at=(0, 0)):
    return pytest.approx(image.getpixel(at), abs=12)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright_and_loses_its_metadata(kind):
    photo, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 32, 32))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Zanzibar"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(photo, kind, exif=exif, comment="Zanzibar", xmp=b"Zanzibar", icc_profile=profile)
    jpeg, size = as_jpeg(data + b"Zanzibar", ROOM)
    image = opened(jpeg)
    assert size == image.size == (32, 64)
    assert (colour(image), colour(image, (0, 63))) == ((255, 0, 0), (0, 0, 255))
    assert b"Zanzibar" not in jpeg
    assert [marker for marker, _ in image.applist] == ["APP0"]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "GIF"), ("LA", "PNG"), ("P", "PNG"), ("RGB", "BMP")],
)
def test_every_kind_keeps_its_colour(mode, kind):
    assert colour(kept(Image.new("RGB", (8, 8), "#666").convert(mode), kind)) == (102,) * 3


def test_sixteen_bits_of_grey_stay_grey():
    assert colour(kept(Image.new("I;16", (8, 8), 102 * 256))) == (102,) * 3


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
@pytest.mark.parametrize(("ink", "ground"), [("black", (255,) * 3), ("white", (43, 38, 34))])
def test_a_drawing_on_nothing_gets_a_ground_that_it_shows_on(kind, ink, ground):
    drawing = Image.new("RGBA", (64, 64))
    drawing.paste(ink, (32, 32, 64, 64))
    assert colour(kept(drawing, kind)) == ground


def test_a_picture_is_shrunk_to_its_side_and_then_to_its_bytes():
    assert kept(Image.new("RGB", (2100, 700)), "JPEG").size == (1050, 350)
    assert kept(Image.new("RGB", (3000, 1))).size == (1050, 1)
    jpeg, size = as_jpeg(noise(size=(400, 200)), 10_000)
    assert len(jpeg) <= 10_000
    assert size.width == pytest.approx(2 * size.height, abs=2)


def _claiming(side):
    header = b"IHDR" + struct.pack(">II", side, side) + noise()[24:29]
    return noise()[:12] + header + struct.pack(">I", zlib.crc32(header)) + noise()[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (_claiming(6_000), Cause.TOO_LARGE),
        (_claiming(60_000), Cause.TOO_LARGE),
        (noise(kind="JPEG")[:900], Cause.DAMAGED),
        (noise(kind="TIFF"), Cause.OTHER_KIND),
        (noise(kind="EPS"), Cause.OTHER_KIND),
        (b"<svg/>", Cause.OTHER_KIND),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_what_cannot_be_kept_says_why(data, cause):
    with pytest.raises(LeftOut) as raised:
        as_jpeg(data, ROOM)
    assert raised.value.cause is cause
