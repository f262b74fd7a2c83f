"""One HTML file: a small loader, and the host and the cartridge packed together."""

import json
import lzma
import struct
import zlib
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from rcssmin import cssmin
from rjsmin import jsmin

from generators.exporters.web.cartridge import PageCartridge
from model.game import Game

_STYLES = ("page", "screens", "board", "narration")
# A script may use those before it as it loads, and the others only later.
_SCRIPTS = (
    "constants",
    *(f"game/{name}" for name in ("machine", "sha256", "notation", "wording", "digest")),
    *(f"game/{name}" for name in ("edition", "narration", "session", "replay")),
    *(f"screens/{name}" for name in ("store", "choices", "bout", "records", "career")),
    *(f"screens/{name}" for name in ("telling", "rebinding", "screens")),
    *(f"painting/{name}" for name in ("figures", "scenery", "free", "board")),
    *(f"views/{name}" for name in ("elements", "narration_log", "touch", "board_area", "words")),
    *(f"views/{name}" for name in ("choosers", "screen_view", "replay_view", "frame")),
    "views/gamepads",
    *("game/table_words", "painting/cards", "views/table_cloth"),
    "loudspeaker",
    "presentation",
    "recording",
    "page",
)
# Without it a browser would ask the host for an icon. The page then draws its own.
_NO_ICON = '<link rel="icon" href="data:,">'
# A larger page is mostly images and sounds, which the browser's own deflate unpacks far faster.
_MOST_FOR_LZMA = 1_500_000
LZMA_FILTERS = [{"id": lzma.FILTER_LZMA1, "dict_size": 1 << 21, "lc": 3, "lp": 0, "pb": 0}]


def export_page(game: Game, options: Mapping[str, int | bool], folder: Path | None = None) -> bytes:
    """Its menus start at these options. Raises BrokenGame."""
    return page_of(PageCartridge(game, options, folder))


def page_of(cartridge: PageCartridge, links: str = _NO_ICON, worker: str | None = None) -> bytes:
    """Only a page with a `worker` may ask for anything, and then only its own host."""
    loader, style, script = _host()
    data = json.dumps({**cartridge.data, "worker": worker}, separators=(",", ":"))
    parts = (style.encode(), script.encode(), data.encode(), *cartridge.files)
    whole = b"".join(struct.pack("<I", len(part)) + part for part in parts)
    if is_small := len(whole) <= _MOST_FOR_LZMA:
        packed = lzma.compress(whole, lzma.FORMAT_RAW, filters=LZMA_FILTERS)
    else:
        packed = zlib.compress(whole)
    reach = "data: 'self'; manifest-src 'self'; worker-src 'self'" if worker else "data:"
    scripts = f"{_allowance(loader)} {_allowance(script)} 'wasm-unsafe-eval'"
    page = Template(host_source("page.html")).substitute(
        policy=f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; "
        f"img-src {reach}",
        title=escape(cartridge.title),
        ground=cartridge.palette.ground,
        ink=cartridge.palette.ink,
        links=links,
        payload=b64encode(packed).decode(),
        lzma=len(whole) * is_small,
        loader=loader,
    )
    return page.encode()


def host_source(name: str) -> str:
    return files("runtime_player.hosts").joinpath(f"web/{name}").read_text(encoding="utf-8")


@cache
def _host() -> tuple[str, str, str]:
    styles = (host_source(f"styles/{name}.css") for name in _STYLES)
    scripts = (host_source(f"{name}.js") for name in _SCRIPTS)
    loader = host_source("lzma.js") + host_source("loader.js")
    return jsmin(loader), cssmin("\n".join(styles)), jsmin("\n".join(['"use strict";', *scripts]))


def _allowance(script: str) -> str:
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
