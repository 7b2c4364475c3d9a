"""Decodes a picture and makes a small JPEG of its pixels alone. Only a worker should call it."""

import warnings
from contextlib import suppress
from io import BytesIO
from math import isqrt

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from gloaming.cards.picture_ids import Size
from gloaming.sheets.left_out import Cause, LeftOut
from gloaming.sheets.limits import KEPT_SIDE, MAX_JPEG_PIXELS, MAX_PIXELS

_DECODERS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_QUALITIES = (85, 70)
_PIXELS_A_BYTE = 25
"""About the most that a JPEG holds, so there is no use in starting larger."""
_WHITE, _DARK = "#ffffff", "#2b2622"


def as_jpeg(data: bytes, most_bytes: int) -> tuple[bytes, Size]:
    """Give a picture upright, opaque and within `most_bytes`, or raise `LeftOut`."""
    side = min(KEPT_SIDE, isqrt(most_bytes * _PIXELS_A_BYTE))
    try:
        with warnings.catch_warnings(action="ignore"):  # Of damaged metadata, which is dropped.
            image = _opaque(_decoded(data, side))
    except LeftOut:
        raise
    except UnidentifiedImageError:
        raise LeftOut(Cause.OTHER_KIND) from None
    except (Image.DecompressionBombError, MemoryError):
        raise LeftOut(Cause.TOO_LARGE) from None
    except Exception as error:  # Each decoder has errors of its own for a damaged file.
        raise LeftOut(Cause.DAMAGED) from error
    while True:
        for quality in _QUALITIES:
            file = BytesIO()
            image.save(file, "JPEG", quality=quality, optimize=True)
            if file.tell() <= most_bytes:
                return file.getvalue(), Size(*image.size)
        side = int(max(image.size) * 0.95 * (most_bytes / file.tell()) ** 0.5)
        image.thumbnail((side, side))


def _decoded(data: bytes, side: int) -> Image.Image:
    """Give the first frame in sRGB, shrunk, and turned as its camera says."""
    image: Image.Image = Image.open(BytesIO(data), formats=_DECODERS)
    most = MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS
    if image.width * image.height > most:
        raise LeftOut(Cause.TOO_LARGE)
    scale = min(side / max(image.size), 1)
    image.draft(None, (int(image.width * scale) or 1, int(image.height * scale) or 1))
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white.
        image = image.point(lambda level: level / 256).convert("L")
    if image.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    with suppress(Exception):  # Damaged metadata is no reason to lose the picture.
        ImageOps.exif_transpose(image, in_place=True)
    return _in_srgb(image)


def _in_srgb(image: Image.Image) -> Image.Image:
    """Apply a colour profile before it is dropped, or a phone's photograph would look dull."""
    if profile := image.info.get("icc_profile"):
        with suppress(Exception):  # It may be damaged, or Pillow built without LittleCMS.
            from PIL import ImageCms

            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image


def _opaque(image: Image.Image) -> Image.Image:
    """Copy the pixels onto a new image, which has no metadata to save."""
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    # A white drawing on nothing would vanish on white.
    is_pale = alpha and alpha.getbbox() and ImageStat.Stat(image.convert("L"), alpha).mean[0] > 225
    plain = Image.new("RGB", image.size, _DARK if is_pale else _WHITE)
    plain.paste(image, mask=alpha)
    return plain
