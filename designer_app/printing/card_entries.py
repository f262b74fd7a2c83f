"""The rulebook on playing cards: how to make them, and which of them do what."""

from collections import defaultdict
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from designer_app.printing.card_sheets import card_count, sheet_count
from designer_app.printing.column import Column
from designer_app.printing.kit import Kit
from designer_app.printing.prose import Line, lines_of
from designer_app.printing.survey import steps_of, terms_of
from designer_app.printing.typesetting import Block, Run, in_rows, leading, stacked
from designer_app.printing.wording import Wording, counted
from model.faces import columns_named, prints_of
from model.spreadsheets.rows import name_key
from model.table_cells import cell_text
from model.tables import Entry, Table
from model.wording import label
from runtime_player.card_art import CardFace
from runtime_player.hosts.qt.card_painting import paint_card

_SAMPLES, _TALLEST = 5, 76
_FEW_LINES = 6
_LONG = 60  # letters, past which each card has a line of its own


def write_card_parts(column: Column, kit: Kit) -> None:
    tables = [table for table in kit.game.tables if card_count(kit.game, table)]
    for table in tables:
        cards, sheets = counted(card_count(kit.game, table), "card"), sheet_count(kit, table)
        size = f"{table.face.width} × {table.face.height} mm"
        words = f": {cards} of {size}, on {counted(sheets, 'sheet')}."
        column.text([Run(label(table.name), "bold"), Run(words)])
    if tables:
        column.text(
            "A sheet of backs follows the cards. Turn their sheets over from left to right, and "
            "print it on each. Cut between the marks."
        )


def write_cards(column: Column, kit: Kit, wording: Wording) -> None:
    steps = steps_of(kit.game)
    effects = {kind: one for one in steps if one.op == "effect" for kind in one.args[0].key}
    read = {term.key for term in terms_of(kit.game) if term.op == "column"}
    first = 0
    for table in kit.game.tables:
        faces = kit.art.cards[first : first + len(table.entries)]
        unprinted = read - _printed_columns(table)
        groups = defaultdict[int | None, list[int]](list)  # by the effect's first kind
        for at, entry in enumerate(table.entries):
            effect = effects.get(len(kit.game.tokens) + first + at)
            groups[effect.args[0].key[0] if effect else None] += [at] * bool(entry.copies)
        column.section(label(table.name))
        for key, rows in sorted(groups.items(), key=lambda one: one[0] is None):
            if rows:
                names = [_described(table, table.entries[at], unprinted) for at in rows]
                lines = [] if key is None else list(lines_of(wording, effects[key].steps, {}))
                _write_group(column, [faces[at] for at in rows], names, lines)
        first += len(table.entries)


def _printed_columns(table: Table) -> set[str]:
    face = table.face.model_copy(update={"prints": prints_of(table)})
    return {name for _, name in columns_named(face)}


def _write_group(
    column: Column, faces: list[CardFace], names: list[tuple[str, str]], effect: list[Line]
) -> None:
    """A few of the cards stand above the words. One alone stands beside them, if they are few."""
    width = min(column.width / _SAMPLES - 8, _TALLEST / faces[0].height)
    rect = QRectF(0, 0, width, width * faces[0].height)
    shown = faces[:: ceil(len(faces) / _SAMPLES)]
    pictures = [Block(rect.height(), partial(paint_card, face=one, rect=rect)) for one in shown]
    is_beside = len(faces) == 1 and len(effect) <= _FEW_LINES
    words = Column(column.width - (width + 10) * is_beside, column.size)
    _write_names(words, names)
    words.lines(effect)
    if is_beside:
        column.add(*in_rows([pictures[0], stacked(words.blocks)], 2, width + 10))
    else:
        column.add(*leading(in_rows(pictures, _SAMPLES, width + 6, 12)), *words.blocks)


def _described(table: Table, entry: Entry, unprinted: set[str]) -> tuple[str, str]:
    """Its name; then its copies, and what the rules read but neither its face nor its name says."""
    cells = zip(table.columns, map(cell_text, entry.args), strict=False)
    facts = [
        f"{label(column.name)}: {text if column.sort == 'text' else label(text)}"
        for column, text in cells
        if column.name in unprinted and text
        if column.sort != "choice" or name_key(text) not in name_key(entry.name)
    ]
    copies = [f"×{entry.copies}"] * (entry.copies > 1)
    return label(entry.name), "; ".join([*copies, *facts])


def _write_names(column: Column, cards: list[tuple[str, str]]) -> None:
    if any(len(facts) > _LONG for _, facts in cards):
        for name, facts in cards:
            column.text([Run(name, "bold"), Run(facts and f" – {facts}")])
        return
    runs = [
        run
        for name, facts in cards
        for run in (Run(name, "bold"), Run(facts and f"\xa0({facts})", "muted"), Run(", "))
    ]
    column.text(runs[:-1])
