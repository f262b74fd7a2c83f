"""Takes a spreadsheet's cards into a game, with the pictures that lie beside its file."""

from pathlib import Path

from model.assets import BadImage, load_image
from model.beside import find_asset
from model.edits import fresh_name
from model.game import Game
from model.importers.imported import Imported
from model.paths import append_at
from model.table_cells import table_images
from model.table_edits import as_name, with_own_pile
from model.tables import Table
from model.wording import Phrase, phrase


def with_new_table(game: Game, wanted: str, pile: str) -> Game:
    """It comes last, and has a pile of its own."""
    parts = (*game.tables, *game.piles, *game.variables, *game.options, *game.zones, *game.defines)
    table = Table(name=fresh_name(parts, as_name(wanted)))
    return with_own_pile(append_at(game, ("tables",), table), ("tables", len(game.tables)), pile)


def with_pictures(game: Game, table: Table, source: Path | None, folder: Path) -> Imported:
    """Those that the table names and the game's folder lacks are brought from `source`."""
    images: dict[str, bytes] = {}
    remarks: list[Phrase] = []
    for name in dict.fromkeys(table_images(table).values()):
        is_there = find_asset(folder, name) is not None
        is_beside = source is not None and find_asset(source, name) is not None
        try:
            own = load_image(folder, name) if is_there or not is_beside else None
            brought = load_image(source, name) if is_beside else own
        except BadImage as error:
            remarks.append(error.message)
            continue
        if brought and own is None:
            images[name.replace("\\", "/")] = brought.data
        elif brought != own:
            remarks.append(phrase("The game has another image “{name}”, which is kept.", name=name))
    return Imported(game, images, remarks=tuple(remarks))
