"""The rulebook's list of parts, and what a screen does that paper cannot."""

from collections import Counter

from designer_app.printing.card_entries import write_card_parts
from designer_app.printing.census import Side
from designer_app.printing.column import Column
from designer_app.printing.illustrations import labelled
from designer_app.printing.kit import Kit
from designer_app.printing.typesetting import Run, in_rows
from designer_app.printing.wording import counted, series


def write_limits(column: Column, kit: Kit) -> None:
    if kit.manifest.tick_rate:
        column.note(
            "This is a real-time game",
            f"On a screen its clock ticks {counted(kit.manifest.tick_rate, 'time')} a second. "
            "Paper cannot do that: nothing moves by itself, no key can be pressed or held, and "
            "quick fingers count for nothing. You can play it one tick at a time, to study it or "
            "to plan a level, but it will not be the same game.",
        )
    if any(token.free for token in kit.game.tokens):
        column.note(
            "It cannot be played on paper",
            "Some of its tokens move freely, between the cells. These pages tell its rules, but "
            "the set-up shows only the tokens that stand on cells.",
        )
    if kit.covers:
        column.note(
            "It needs a referee",
            "Some cells are covered. Someone who is not playing sets out what lies under the "
            "covers, and carries out the rules that look there.",
        )


def write_parts(column: Column, kit: Kit, cut_out_sheets: int) -> None:
    column.section("What to make")
    if kit.manifest.has_board:
        _write_board(column, kit, cut_out_sheets)
    else:
        cut_outs = f"{counted(cut_out_sheets, 'sheet')} of cut-outs, and " * bool(cut_out_sheets)
        column.text(
            f"After these rules come {cut_outs}the cards. Print them at actual size, on thick "
            "paper if you can."
        )
    write_card_parts(column, kit)
    counts = Counter[tuple[tuple[Side, ...], bool]]()
    for lot in kit.lots:
        counts[lot.sides, lot.is_estimate] += lot.count
    across = 1 if any(lot.sides[1:] for lot in kit.lots) else 2
    pitch, items = column.width / across, []
    for (sides, is_estimate), count in counts.items():
        words = [Run(f"{count}{'*' * is_estimate}", "bold"), Run(f" × {kit.name_of(*sides)}")]
        items.append(labelled(map(kit.portrait, sides), words, pitch - 4, 22, 11))
    column.add(*in_rows(items, across, pitch, 4))
    others = [counted(kit.covers, "cover")] * bool(kit.covers)
    others += [
        f"{f'{count} dice' if count > 1 else 'a die'} of {faces[0]} to {faces[-1]}"
        for faces, count in Counter(kit.dice).items()
    ]
    others += [counted(len(kit.tallies), "counter")] * bool(kit.tallies)
    if others:
        column.text(f"Also {series(others)}.")
    if kit.draws_lots:
        column.text("For “random”, draw from a bag or roll a die.")
    if any(lot.is_estimate for lot in kit.lots):
        column.aside("* Enough for most games. If you run out, print that sheet again.")


def _write_board(column: Column, kit: Kit, cut_out_sheets: int) -> None:
    tiling = kit.tiling
    column.text(
        f"After these rules come the board, on {counted(tiling.sheets, 'sheet')}, and "
        f"{counted(cut_out_sheets, 'sheet')} of cut-outs. Print them on one side and at actual "
        "size, and glue them to card if you can."
    )
    size = f"{tiling.across[-1] / 10:.1f} × {tiling.down[-1] / 10:.1f} cm"
    joining = " Trim its sheets at the corner marks, and glue each tab under its neighbour." * (
        tiling.sheets > 1
    )
    column.text(f"The board is {size}, with cells of {tiling.cell} mm.{joining}")
