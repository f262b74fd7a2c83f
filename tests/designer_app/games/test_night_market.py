"""A draft for three, with hidden hands, made in the window from an empty game and a spreadsheet."""

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QTableView

from designer_app.editors.table.face_canvas import FaceCanvas
from designer_app.editors.table.face_palette import CarriedPrint, FacePalette
from designer_app.editors.tabletop import TabletopEditor
from model.text import read_game, write_game
from runtime_player.console.table_rows import TablePart
from tests.designer_app.driver import (
    choose,
    click,
    drop,
    find,
    find_all,
    press_button,
    stroke,
)
from tests.designer_app.editors.cards.driving import add, fill, open_slot
from tests.designer_app.editors.table.driving import paste
from tests.designer_app.games.assembling import (
    complete,
    new_sheet,
    open_sheet_menu,
    rename,
    select,
    set_timing,
    take,
)
from tests.designer_app.printing.reading import assert_prints
from tests.designer_app.window.driving import add as add_part
from tests.designer_app.window.driving import player, problems, refocus, until, visit
from tests.runtime_player.playing import wait
from tests.runtime_player.tabling import cards_in, edge_of, name_of, rows

SPREADSHEET = """Name\tQty\tCost\tPoints\tTrade\tIcon\tText
Noodle cart\t6\t1\t1\tFood\tnoodles\tA cheap start.
Tea house\t4\t2\t1\tFood\ttea\tGain 3 coins.
Lantern maker\t5\t3\t3\tCraft\tlamp\t
Silk loom\t3\t4\t5\tCraft\ttshirt-crew\t
Pickpocket\t4\t1\t0\tRogue\tdomino-mask\tThe next player loses a coin.
Jade dragon\t2\t2\t12\tCraft\tdiamond-stone\tThe pride of the market.
"""
TOGETHER = "All choose at the same time, unseen"


def accept_the_preview(window):
    press_button(until(QApplication.activeModalWidget, "the preview"), "Import")
    refocus(window)


def set_the_table(window):
    press_button(window, "Empty game")
    press_button(window, "Start with playing cards")
    QApplication.clipboard().setText(SPREADSHEET)
    press_button(window, "Paste from a spreadsheet")
    accept_the_preview(window)
    assert problems(window) == ["The players have no move yet."]
    # Its empty slot is filled last, which saves compiling the game after every edit.
    new_sheet(window, "New ending", "Closing time")
    complete(window, "the player with the most number wins", "total Points in pile")
    add_part(window, "New player")
    visit(window, "Mechanics")
    take(window, "deal", "Deal hands")
    add_part(window, "New variable")
    rename(window, "coins")
    select(window, "Kept on", "Each player")
    add_part(window, "New pile")
    rename(window, "Stall")
    press_button(window, "One for each player")


def write_the_moves(window):
    new_sheet(window, "New move", "Build")
    add(window, "a card from Hand")
    complete(window, "Cost of card is at most number", "coins")
    complete(window, "move card from pile to pile", "Stall")
    complete(window, "decrease variable by number", "coins", instead={"1": "Cost of card"})
    add(window, "do the effect of card")
    set_timing(window, "Build", TOGETHER)

    new_sheet(window, "New move", "Sell")
    add(window, "a card from Hand")
    add(window, "move card from pile to pile")
    picker = open_slot(find(window, "move card from Hand to choose a pile"), "choose a pile")
    QTest.keyClicks(picker.focusWidget(), "Discard")
    press_button(picker, "New pile")
    refocus(window)
    complete(window, "increase variable by number", "coins", instead={"1": 2})
    set_timing(window, "Sell", TOGETHER)

    new_sheet(window, "New move", "Fence")
    add(window, "a card from Stall")
    complete(window, "Trade of card is choice", "Rogue")
    complete(window, "move card from pile to pile", "Discard")
    complete(window, "deal one from pile to pile", "Deck", "Stall")
    set_timing(window, "Fence", "Also on the turns of others")
    open_sheet_menu(window, "Fence")
    choose("Only as a follow-up")
    refocus(window)


def write_the_rest(window):
    new_sheet(window, "New rule", "Pass hands")
    add(window, "a turn ends")
    complete(window, "everyone passes their pile to the next player", "Hand")
    visit(window, "Playing cards", "Cards")
    find(window, None, QTableView).go(1, 0)
    press_button(window, "Effect")
    complete(window, "increase variable by number", "coins", instead={"1": 3})
    for _ in range(3):
        press_button(window, "Next card")
    complete(window, "decrease variable by number", "coins of player", "the next player")


def make_it_look_right(window):
    press_button(window, "Face")
    canvas, prints = find(window, kind=FaceCanvas), find(window, kind=FacePalette).prints
    cost = next(one for one in prints if one.text == "{Cost}")
    assert drop(canvas, CarriedPrint(cost), canvas.card_rect().topLeft() + QPointF(25, 70))
    visit(window, "Board", "Tabletop")
    canvas = find(window, kind=TabletopEditor).canvas
    deck = canvas.box(0).center()
    stroke(canvas, deck, deck - QPointF(20, 0), deck - QPointF(60, 0))


def build(window):
    for stage in (set_the_table, write_the_moves, write_the_rest, make_it_look_right):
        stage(window)
    for rival in ("Black", "Red"):
        visit(window, "Players", rival)
        select(window, "Starts as", "Random bot")
    visit(window, "Endings", "Closing time")
    add(window, "Hand is empty")
    unfinished = find(window, "the player with the most total Points in choose a pile wins")
    fill(unfinished, "choose a pile", "Stall")
    refocus(window)


def at_rest(view):
    wait(view.session)
    view.refresh()
    return cards_in(view.session, "Hand", 0)


def point_of(view, place):
    return QPointF(*view.board.cloth.frame.pixels(*place))


def carry(view, card, pile):
    piles, captions = view.session.manifest.piles, rows(view.session, TablePart.CAPTION)
    under = next(one for one in captions if piles[one.second].name == pile)
    end = point_of(view, (under.x, under.y - 3 * under.height))
    stroke(view.board, point_of(view, edge_of(card)), end + QPointF(0, 10), end)


def words(widget):
    return " ".join(label.text() for label in find_all(widget, None, QLabel))


def test_a_draft_is_built_played_and_brought_up_to_date(window):
    build(window)
    game = window.document.game
    assert problems(window) == []
    assert game.tabletop and game.tables[0].face.prints
    assert read_game(write_game(game)).game == game
    assert_prints(game, "Choose a card from Hand", "only out of turn")

    view = player(window).view
    session = view.session
    first = at_rest(view)[0]
    name = name_of(session, first)
    carry(view, first, "Stall")
    until(lambda: f"Why not “Build” with {name}?" in words(window), "the reason")
    assert f"“Cost” of {name} is" in words(window) and not session.history

    # A click does not sell it just because it cannot be built.
    click(view.board, point_of(view, edge_of(at_rest(view)[0])))
    assert not session.history
    press_button(view, f"Sell: {name}")
    assert len(at_rest(view)) == 4
    assert [(move.player, move.name) for move in session.history[:3]] == [
        (one, "Sell") for one in ("White", "Black", "Red")
    ]

    visit(window, "Playing cards", "Cards")
    paste(find(window, None, QTableView), "Name\tCost\nTea house\t1\nKite seller\t2\n")
    accept_the_preview(window)
    tea, *_, kite = window.document.game.tables[0].entries[1:]
    assert (tea.args[0].value, len(tea.cards), kite.name) == (1, 1, "Kite seller")
