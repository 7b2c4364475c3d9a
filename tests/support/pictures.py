"""Pictures and zips, made on the spot."""

from functools import cache
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@cache
def noise(seed=0, size=(60, 40), kind="PNG"):
    """A picture that is like no other, and does not compress."""
    return saved(Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1])), kind)


def opened(data):
    return Image.open(BytesIO(data))


def zip_of(files, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def shade_zip(cards=30, picture=noise):
    rows = (f"Trait {n},Ability {n},{n}.png,Drawing {n}" for n in range(cards))
    sheet = "\n".join(("Trait,Ability,Picture,Alt", *rows))
    return zip_of({"cards.csv": sheet, **{f"{n}.png": picture(n) for n in range(cards)}})
