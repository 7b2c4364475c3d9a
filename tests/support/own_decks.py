"""Sheets that are games of their own."""

import html
import io
import re
import zipfile

from PIL import Image

from tests.support.api import http

CAPTAIN = b"""\
Pile,Title,Text
option,title,For the Captain
option,credit,By Ida Wick
option,description,A crew sails home. One of them will not arrive.
option,content note,Drowning and mutiny
option,colour,#b03a2e
option,players,2-3
log,,What did you leave ashore?
log,,Whom do you trust with the watch?
log,,What did the captain promise you?
"""
SECRET_ROLES = b"""\
Pile,Title,Text
option,players,5-6
step,deal,role
step,draw,talk
role,,You lit the fire.
role,,You saw who did.
role,,You slept through it.
role,,You were not there.
role,,You rang the bell.
role,,You wanted it to burn.
talk,,Where were you?
talk,,What did you save?
"""


def with_a_picture():
    """Give a zip of a sheet whose every card has the one picture."""
    picture, packed = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (60, 80), "teal").save(picture, "PNG")
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("cards.csv", "Text,Picture,Alt\nWho lives here?,sea.png,The sea\n")
        archive.writestr("sea.png", picture.getvalue())
    return packed.getvalue()


def picture_at(seat):
    """Fetch the first picture on a seat's page, as its browser would."""
    page = seat.page()
    address = html.unescape(re.search(r'<img[^>]* src="([^"]*)"', page.text)[1])
    return http.get(page.url.join(address), headers={"cookie": f"gloaming={seat.token}"})
