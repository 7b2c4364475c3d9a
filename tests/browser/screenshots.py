"""Pictures of the real product: those in the manual, or with a folder named, every screen."""

import base64
import io
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

from tests.browser import film, gallery
from tests.support.browser import PHONE, Devices, chromium
from tests.support.positions import written_scene
from tests.support.server import Server
from tests.support.staging import stage

IMAGES = Path(__file__).parents[2] / "docs/images"
SIZES = {
    "phone": PHONE,
    "tablet": {"width": 820, "height": 1180},
    "desktop": {"width": 1280, "height": 800},
    "tv": {"width": 1920, "height": 1080},
}


def everything(server, devices, folder):
    folder.mkdir(parents=True, exist_ok=True)
    page = devices.new()
    for part in gallery.PARTS:
        for name in gallery.visit(server, page, part):
            for size, viewport in SIZES.items():
                page.set_viewport_size(viewport)
                for theme in ("dark", "light"):
                    page.emulate_media(color_scheme=theme)
                    page.screenshot(path=folder / f"{name}-{size}-{theme}.png")
            # The next screen may be reached by a control that only a phone shows.
            page.set_viewport_size(PHONE)


def save(page, name, **options):
    Image.open(io.BytesIO(page.screenshot(**options))).save(IMAGES / f"{name}.webp", quality=90)


def for_the_manual(server, devices):
    IMAGES.mkdir(exist_ok=True)
    page, phones = devices.new(device_scale_factor=1.5), {}
    for part in ("in-my-shadow", "shade"):
        for name in gallery.visit(server, page, part):
            if name in ("shadow-laying", "shadow-director", "shade-ghost"):
                phones[name] = base64.b64encode(page.screenshot()).decode()
            elif name == "shade-screen":
                page.set_viewport_size({"width": 1280, "height": 720})
                save(page, "shared-screen", scale="css")
                page.set_viewport_size(PHONE)

    page = devices.new(device_scale_factor=1.5, viewport={"width": 1160, "height": 740})
    style = "width: 360px; border-radius: 18px"
    pictures = (
        f'<img style="{style}" src="data:image/png;base64,{each}">' for each in phones.values()
    )
    row = "margin: 0; display: flex; justify-content: space-between"
    page.set_content(f'<body style="{row}">{"".join(pictures)}')
    save(page, "phones", omit_background=True)

    film.save(server, devices, IMAGES / "draw.webp")

    pdf = stage(server, written_scene())[0].request("GET", "/story.pdf").content
    pages = PdfReader(io.BytesIO(pdf)).pages
    number = str(next(n for n, each in enumerate(pages, 1) if "ticket" in each.extract_text()))
    render = ["pdftoppm", "-png", "-r", "90", "-singlefile", "-f", number, "-", IMAGES / "book"]
    subprocess.run(render, input=pdf, check=True)


def main(folder=None):
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "gloaming.sqlite3") as server,
        chromium(whole=True) as browser,
    ):
        if folder:
            everything(server, Devices(browser), Path(folder))
        else:
            for_the_manual(server, Devices(browser))


if __name__ == "__main__":
    main(*sys.argv[1:])
