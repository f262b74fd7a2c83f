"""The rulebook, in the order in which a game is taught."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from designer_app.printing.card_entries import write_cards
from designer_app.printing.column import Column
from designer_app.printing.contents import write_limits, write_parts
from designer_app.printing.entries import Entries
from designer_app.printing.kit import Kit
from designer_app.printing.prose import lines_of
from designer_app.printing.setting_up import (
    main_variables,
    named_variables,
    write_levels,
    write_set_up,
    write_variables,
)
from designer_app.printing.survey import is_opening
from designer_app.printing.token_entries import write_tokens
from designer_app.printing.typesetting import (
    ACCENT,
    MM,
    MUTED,
    Block,
    Page,
    Paint,
    Run,
    columns_of,
    composed,
    in_rows,
    paragraph,
    stacked,
)
from designer_app.printing.wording import Wording, counted, runs_of, series
from model.wording import label

_SIDE, _TOP, _BOTTOM, _GUTTER = 16 * MM, 16 * MM, 20 * MM, 9 * MM
_LONG_TITLE = 200
_TIGHT = 0.93  # all is set so much smaller, if that saves a page
_THICK = 10  # pages, of which one more is no matter


def rulebook_pages(kit: Kit, cut_out_sheets: int) -> list[Page]:
    first = _typeset(kit, cut_out_sheets, 1)
    tight = _typeset(kit, cut_out_sheets, _TIGHT) if 1 < len(first) < _THICK else first
    return [Page("Rules", paint) for paint in min(first, tight, key=len)]


def _typeset(kit: Kit, cut_out_sheets: int, scale: float) -> list[Paint]:
    width = (kit.paper.width * MM - 2 * _SIDE) / scale
    height = (kit.paper.height * MM - _TOP - _BOTTOM) / scale
    column = Column((width - _GUTTER) / 2)
    _write(column, kit, cut_out_sheets)
    banner = _banner(kit, width)
    columns = columns_of(column.blocks, lambda at: height - banner.height * (at < 2), abreast=2)
    first, *rest = in_rows(columns, 2, column.width + _GUTTER, 0)
    credit = stacked(paragraph(kit.art.credit, width, 8, ink=MUTED))
    front = composed([(0, 0, stacked([banner, first]).paint), (0, height + 14, credit.paint)])

    def paint_page(paint: Paint, painter: QPainter) -> None:
        painter.translate(_SIDE, _TOP)
        painter.scale(scale, scale)
        paint(painter)

    return [partial(paint_page, paint) for paint in (front, *(block.paint for block in rest))]


def _banner(kit: Kit, width: float) -> Block:
    title, seats = kit.manifest.title, len(kit.game.players)
    facts = f"PRINT AND PLAY  ·  {counted(seats, 'player').upper()}"

    def bar(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 8, width, 3), QColor(ACCENT))

    return stacked(
        [
            *paragraph(facts, width, 11, ink=ACCENT, bold=True),
            *paragraph(title[:_LONG_TITLE], width, 40 if len(title) < 30 else 22, bold=True, gap=0),
            Block(28, bar),
        ]
    )


def _write(column: Column, kit: Kit, cut_out_sheets: int) -> None:
    entries = Entries(kit)
    for text in kit.manifest.instructions:
        column.add(*paragraph(text, column.width, 14, gap=7))
    write_limits(column, kit)
    write_parts(column, kit, cut_out_sheets)
    write_set_up(column, kit, entries)
    _write_goal(column, kit, entries)
    _write_turn(column, kit, entries)
    write_tokens(column, kit, entries)
    write_cards(column, kit, entries.wording)
    _write_options(column, kit)
    write_levels(column, kit)
    column.size = 10
    _write_fine_print(column, kit, entries)
    _write_glossary(column, entries.wording)


def _write_goal(column: Column, kit: Kit, entries: Entries) -> None:
    endings, players = kit.plan.game.endings, kit.game.players
    column.section("Winning and losing")
    for team in dict.fromkeys(one.team for one in players if one.team):
        members = series([label(one.name) for one in players if one.team == team])
        column.text(f"The team {label(team)} is {members}. A team wins and loses together.")
    if not endings:
        column.text("No rule ends this game. Play for as long as you like.")
    elif len({one.origin for one in endings}) > 1:
        moment = "After each tick" if kit.manifest.tick_rate else "As each turn starts"
        column.text(f"{moment}, the first of these that applies ends the game.", leads=True)
    entries.write(column, endings)


def _write_turn(column: Column, kit: Kit, entries: Entries) -> None:
    game, own = kit.game, kit.plan.game
    names = [label(player.name) for player in game.players]
    movers = [token for token, one in zip(game.tokens, kit.plan.tokens, strict=True) if one.moves]
    choices = ["one of your tokens"] * any(not token.neutral for token in movers)
    choices += ["a token that is nobody’s"] * any(token.neutral for token in movers)
    choices = [f"move {series(choices, 'or')}"] * bool(choices)
    choices += ["make a move from those below"] * any(not m.part.follow_up for m in own.moves)
    what = ", or ".join(choices) or "wait"
    if kit.manifest.tick_rate:
        column.section("A tick")
        column.text("In each tick every player may make one move. Then the clock ticks.")
    else:
        column.section("A turn")
        order = f"{names[0]} goes first, then {', then '.join(names[1:])}. " if names[1:] else ""
        column.text(f"{order}On your turn, {what}.")
    entries.write(column, [*own.moves, *own.laws, *(r for r in own.rules if not is_opening(r))])
    if not kit.manifest.has_board:
        column.aside(
            "The rules speak as the player who is moving. Read each list from the top, and stop "
            "where an “only if” does not hold."
        )
        return
    column.aside(
        "The rules speak as the player who is moving, or who owns the token: “my far row” is the "
        "row furthest from that player. “This cell” is where the token stands. Read each list "
        "from the top, and stop where an “only if” does not hold."
    )


def _write_options(column: Column, kit: Kit) -> None:
    if kit.game.options:
        column.section("Options")
        column.text(
            "The parts were counted for these. Agree on any change before you start.", leads=True
        )
    values = dict(kit.manifest.options)
    for option in kit.game.options:
        value = values[option.name]
        if option.choices:
            others = series([label(choice.name) for choice in option.choices], "or")
            text = f"{label(option.choices[value - 1].name)}. It can be {others}"
        elif option.sort == "flag":
            text = "on" if value else "off"
        elif kit.whole.board and kit.whole.board.sized_by == option.name:
            text = f"{value}, which the board was printed for"
        elif option.lowest is not None and option.highest is not None:
            text = f"{value}. It can be {option.lowest} to {option.highest}"
        else:
            text = str(value)
        column.bullet([Run(label(option.name), "italic"), Run(f" is {text}.")])


def _write_fine_print(column: Column, kit: Kit, entries: Entries) -> None:
    if not entries.fine_print:
        return
    column.section("The fine print")
    column.aside("To settle a doubt, here in full are the rules that were summed up.", leads=True)
    main = main_variables(kit)
    write_variables(
        column, kit, entries.wording, (n for n in named_variables(kit) if n not in main)
    )
    for routine, kinds in entries.fine_print.items():
        names = ", ".join(label(kit.game.tokens[kind].name) for kind in kinds)
        entries.write_cards(column, routine, kinds, names and f"{names}: ")


def _write_glossary(column: Column, wording: Wording) -> None:
    """Explaining one word may bring in another."""
    if wording.defined:
        column.section("Words")
    done: set[str] = set()
    while name := next((one for one in wording.defined if one not in done), None):
        done.add(name)
        word, value = wording.defined[name].word, wording.defined[name].value
        slots = {slot.name: f"[{label(slot.name)}]" for slot in word.slots}
        title, about = Run(word.sentence.text.format_map(slots), "bold"), str(word.help)
        if value is None:
            with column.entry([title, Run(about and f" – {about}")]):
                column.lines(lines_of(wording, wording.defined[name].steps, {}))
        elif about:
            column.text([title, Run(f" – {about}")])
        else:
            meaning = runs_of(wording.words(replace(value, defined=None)))
            column.text([title, Run(" – "), *meaning, Run(".")])
