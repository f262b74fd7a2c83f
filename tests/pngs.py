"""Small PNG files, made here."""

import struct
import zlib


def chunk(kind, content=b""):
    checksum = struct.pack(">I", zlib.crc32(kind + content))
    return struct.pack(">I", len(content)) + kind + content + checksum


def png(width, height, rgba, *, extra=b"", rows=None):
    """In one colour, such as "ff000080"."""
    rows = (b"\0" + bytes.fromhex(rgba) * width) * (height if rows is None else rows)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(rows))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + chunk(b"IEND")


PICTURED = """format 1
game "Pictured"
board square(3, 3), pattern plain, background "art\\\\Table.png"
token King:
    look none, image "king.png"
    move Step:
        require empty(here + north)
        go(here + north)
setup:
    . . .
    . . .
    K . .
    K = King of White
"""
TABLE_COLOUR, KING_COLOUR = "#207040", "#c02080"


def add_pictures(folder):
    """The images of PICTURED."""
    (folder / "art").mkdir(parents=True)
    (folder / "art" / "table.png").write_bytes(png(40, 30, TABLE_COLOUR[1:] + "ff"))
    (folder / "king.png").write_bytes(png(200, 200, KING_COLOUR[1:] + "ff"))
    return folder
