"""A card's picture as SVG. That is text, so it can go inside a page, or to typst with no file."""

from base64 import b64encode

from gloaming.cards.picture_ids import size_of


def as_svg(picture: str, jpeg: bytes) -> str:
    size = 'width="{}" height="{}"'.format(*size_of(picture))
    image = f'<image {size} href="data:image/jpeg;base64,{b64encode(jpeg).decode()}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'
