"""Makes games of other programs' files. Each importer is loaded when it is needed."""

from pathlib import Path

from model.importers.imported import Imported, refusal
from model.wording import Phrase, phrase

__all__ = [
    "DRAWINGS",
    "IMPORTED_SUFFIXES",
    "SPREADSHEETS",
    "Imported",
    "read_import",
    "read_sprite",
]

COLLECTIONS = (".xsb", ".sok", ".txt")
MAPS = (".tmx", ".tmj", ".json")
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")  # the last two only get advice
IMPORTED_SUFFIXES = (*COLLECTIONS, *MAPS, *SPREADSHEETS, ".png")
DRAWINGS = (".ase", ".aseprite", ".bmp", ".gif", ".jpeg", ".jpg", ".webp")  # these only get advice


def read_sprite(path: Path) -> Imported:
    """From a plain sheet, or from Aseprite's JSON. Raises Unreadable."""
    from model.importers.aseprite import import_aseprite
    from model.importers.sheets import import_sheet

    return (import_aseprite if path.suffix.lower() == ".json" else import_sheet)(path)


def read_import(path: Path) -> Imported:
    """Raises Unreadable if nothing can be made of the file."""
    suffix = path.suffix.lower()
    if suffix in COLLECTIONS:
        from model.importers.sokoban import import_collection

        return import_collection(path)
    if suffix == ".png":
        return read_sprite(path)
    if suffix in DRAWINGS:
        raise refusal(_advice_on_drawing(suffix))
    if suffix == ".json":
        from model.importers.aseprite_file import is_sheet_data

        if is_sheet_data(path):
            return read_sprite(path)
    if suffix in MAPS:
        from model.importers.tiled import import_map

        return import_map(path)
    raise refusal(
        phrase(
            "Meeplesmith imports Sokoban levels ({collections}), Tiled maps ({maps}) "
            "and spreadsheets of cards (.csv, .tsv, .xlsx).",
            collections=", ".join(COLLECTIONS),
            maps=", ".join(MAPS),
        ).then(phrase("A sprite comes from a .png, or from the .json that Aseprite exports."))
    )


def _advice_on_drawing(suffix: str) -> Phrase:
    if suffix.startswith(".ase"):
        return phrase(
            "In Aseprite, use File › Export Sprite Sheet, with an output file and JSON data. "
            "Then drop the JSON file here."
        )
    return phrase(
        "A sprite’s sheet must be a PNG file, so save it as one. "
        "For a still look, drop the picture on a token’s look instead."
    )
