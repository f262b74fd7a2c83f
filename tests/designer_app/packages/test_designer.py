from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QSpinBox

from designer_app.editors.cards.palette import CardList
from designer_app.editors.trait.viewer import TraitViewer
from designer_app.packages.base_chooser import BaseChooser
from designer_app.packages.panel import PackagesPanel
from model.game import Use
from model.packages import installing
from model.packages.store import store_folder, versions_of
from tests.designer_app.driver import (
    choose,
    find,
    find_all,
    key,
    press_button,
    settle,
    type_into,
)
from tests.designer_app.packages.samples import (
    GAME,
    GAME_MOD,
    drop_files,
    labels,
    library,
    packed,
    pond,
)
from tests.designer_app.window.driving import (
    answer,
    choose_file,
    command,
    message,
    open_example,
    play,
    played,
    player,
    problems,
    refocus,
    until,
    visit,
)

HOPPERS = "Hoppers & <b>co</b>"


def finish(window):
    until(lambda: not window.packaging.is_busy, "the work end")


def panel_of(window):
    command(window, "Packages…")
    return find(window, None, PackagesPanel)


def rows(panel):
    return [panel.list.item(at).text() for at in range(panel.list.count())]


def page_texts(panel):
    until(lambda: panel.page.is_whole, "the page")
    return [one.text() for one in find_all(panel.page, None, QLabel)]


def from_menu(panel, opener, text):
    button = find(panel, opener)
    button.menu().popup(button.mapToGlobal(button.rect().bottomLeft()))
    choose(text)


def test_a_library_is_added_updated_within_its_range_and_removed(window, tmp_path):
    panel = panel_of(window)
    panel.list.setCurrentRow(rows(panel).index("Board games"))
    assert "Stepper" in page_texts(panel)
    from_menu(panel, "Add", "From files…")
    choose_file(panel, library(tmp_path))
    finish(window)
    assert rows(panel)[:2] == ["LIBRARIES", f"{HOPPERS}  1.0.0"]
    choose("1.0.0 and compatible updates", find(panel, "Updates take", QComboBox))
    for version in ("1.1.0", "2.0.0"):
        library(tmp_path / "later", version)
    press_button(panel, "Update")
    finish(window)
    assert panel.hint.text() == "No newer version was found"
    from_menu(panel, "Update all", "From a folder…")
    choose_file(panel, tmp_path / "later")
    finish(window)
    assert sorted(labels()) == ["hoppers 1.0.0", "hoppers 1.1.0"]
    press_button(panel, "Remove")
    answer(panel, "Remove")
    finish(window)
    assert labels() == ["hoppers 1.1.0"]


def test_a_librarys_reference_is_shown_and_saved_as_text(window, tmp_path):
    panel = panel_of(window)
    drop_files(panel, library(tmp_path))
    finish(window)
    said = {HOPPERS, "Hopper", "two cells along [direction]", "Where a hop | lands.", "Pictures"}
    assert said <= set(page_texts(panel))
    press_button(panel, "See the cards of “Hopper”")
    find(window, None, TraitViewer).close()
    press_button(panel, "Save the reference…")
    choose_file(panel, tmp_path / "words")
    page = QTextDocument()
    page.setMarkdown((tmp_path / "words.md").read_text())
    assert {HOPPERS, "Where a hop | lands."} <= set(page.toPlainText().splitlines())


def test_a_game_takes_a_range_and_a_lock(window, tmp_path):
    for version in ("1.0.0", "1.1.0", "2.0.0"):
        installing.add([library(tmp_path, version)])
    document = open_example(window, "tic_tac_toe")
    visit(window, "Game")
    press_button(window, "Packages…")
    panel = find(window, None, PackagesPanel)
    press_button(panel, "Use it in this game")
    assert document.game.uses[-1] == Use(name="hoppers", version="^2.0.0", locked="2.0.0")
    choose("1.0.0 and compatible updates", find(panel, "Versions of “hoppers”"))
    assert document.game.uses[-1].locked == "1.1.0"
    press_button(panel, "Close")
    lock = find(window, "Lock of “hoppers”")
    assert [lock.itemText(at) for at in range(lock.count())][:-1] == ["1.1.0", "1.0.0"]
    choose("1.0.0", lock)
    assert 'use hoppers, version "^1.0.0", locked "1.0.0"' in document.version.text


def test_a_librarys_words_and_pictures_join_the_open_games_editors(window, tmp_path):
    document = open_example(window, "chess")
    visit(window, "Tokens", "Pawn", "Double step")
    drop_files(window, library(tmp_path))
    answer(window, "Install")
    finish(window)
    cards = find(window, None, CardList)
    texts = [cards.item(at).text() for at in range(cards.count())]
    start = texts.index(f"From “{HOPPERS}”")
    assert texts[start + 1 : start + 3] == ["hop onward", "Hopper"]
    cards.setCurrentRow(start + 2)
    key(cards, Qt.Key.Key_Return)
    assert document.game.uses[-1] == Use(name="hoppers", version="^1.0.0", locked="1.0.0")
    play(window, "a2-a3 a7-a6 a3-a5")
    assert played(window)[-1] == "a3-a5"
    visit(window, "Tokens", "Pawn")
    press_button(window, "Picture")
    press_button(window, "From a library…")
    press_button(window, "Use this picture")
    assert document.game.tokens[0].look.image == "package:hoppers/frog.png"
    assert not document.errors


def test_an_open_game_follows_its_library_coming_and_going(window, tmp_path):
    (tmp_path / "pond.game").write_text(GAME.format(version="1.0.0"), encoding="utf-8")
    window.files.open(tmp_path / "pond.game")
    settle()
    assert any("no library called “hoppers”" in one for one in problems(window))
    window.workspace.go_to(window.document.errors[0].path)
    settle()
    assert not find(window, "Lock of “hoppers”").visibleRegion().isEmpty()
    window.packaging.changes.add([library(tmp_path)])
    finish(window)
    assert not window.document.errors and not window.document.is_modified
    assert player(window).view.session
    press_button(panel_of(window), "Remove")
    answer(window, "Remove")
    finish(window)
    assert window.document.errors


def test_a_mod_whose_game_was_missing_reads_once_that_is_installed(window, tmp_path):
    game, _ = pond(tmp_path)
    (tmp_path / "lake.game").write_text(GAME_MOD)
    window.files.open(tmp_path / "lake.game")
    assert window.document.has_draft
    window.packaging.changes.add([game])
    finish(window)
    assert not (window.document.has_draft or window.document.is_modified or window.document.errors)


def test_a_package_opens_as_a_copy_that_keeps_its_pictures(window, tmp_path):
    press_button(window, "Open a file…")
    choose_file(window, library(tmp_path / "sent"))
    answer(window, "Open a copy")
    finish(window)
    assert window.document.path is None and labels() == []
    window.files.save()
    choose_file(window, tmp_path / "mine.game")
    assert (tmp_path / "frog.png").is_file() and not window.document.errors


def test_a_package_that_cannot_be_opened_says_why(window, tmp_path):
    game, _ = pond(tmp_path)
    library(tmp_path).unlink()
    drop_files(window, game)
    answer(window, "Open a copy")
    finish(window)
    assert "needs hoppers ^1.0" in message(window).detail
    answer(window, "Close")
    game.write_bytes(b"PK")
    drop_files(window, game)
    assert message(window).headline == "“pond.gamepack” cannot be opened"
    assert window.workspace is None


def test_no_work_is_saved_among_the_installed_packages(window, tmp_path):
    installing.add([pond(tmp_path)[0]])
    window.files.open(versions_of("pond")[0].game_file)
    window.files.save()
    choose_file(window, store_folder() / "mine.game")
    assert "belongs to Meeplesmith" in message(window).detail


def test_a_mod_is_made_put_back_in_part_and_installed_with_no_text(window, tmp_path):
    press_button(window, "Mod a game…")
    tiles = find(window, None, BaseChooser).tiles
    key(tiles, Qt.Key.Key_T)
    key(tiles, Qt.Key.Key_Return)
    refocus(window)
    type_into(find(window, "Title", QLineEdit), "Long lines")
    key(find(window, "Minor version", QSpinBox), Qt.Key.Key_Up)
    document = window.document
    document.set("Delete", ("mechanics",), document.game.mechanics[:1])
    document.set("Rename", ("moves", 0, "name"), "Put")
    document.set("Colour", ("players", 0, "colour"), "#008000")
    settle()
    press_button(window, "Put back what the game has: Changes Players › Crosses")
    assert document.game.players[0].colour == "#c8442f"
    moves = ("Removes Players’ moves › Mark", "Adds Players’ moves › Put")
    assert all(find_all(window, one) for one in ("Removes Mechanics › Draw when full", *moves))
    press_button(window, "Install it here")
    finish(window)
    assert labels() == ["long_lines 1.1.0"]
    text = versions_of("long_lines")[0].game_file.read_text()
    assert "extends tic_tac_toe" in text and "player" not in text


def test_a_mod_of_an_installed_game_takes_a_range_and_a_lock(window, tmp_path):
    installing.add([pond(tmp_path)[0]])
    panel = panel_of(window)
    type_into(find(panel, "Search packages"), "middle", enter=False)
    press_button(panel, "Make a mod")
    refocus(window)
    choose("Only 1.0.0", find(window, "Versions of “pond”"))
    choose("Nothing: the newest", find(window, "Lock of “pond”"))
    assert 'extends pond, version "1.0.0"\n' in window.document.version.text
    press_button(window, "Install it here")
    finish(window)
    window.packaging.changes.add([packed(tmp_path, GAME, "pond", version="1.0.1")])
    finish(window)
    assert "needs pond 1.0.0" in message(window).detail
    answer(window, "Close")


def test_a_library_is_made_and_its_trait_is_used_in_another_game(window):
    press_button(window, "New library")
    type_into(find(window, "Title", QLineEdit), "Leaps")
    press_button(window, "Install it here")
    finish(window)
    assert labels() == ["leaps 1.0.0"]
    window.files.open(None)
    answer(window, "Don’t save")
    visit(window, "Game")
    press_button(window, "Leaps")
    assert "Hopper" in window.document.analysis.traits
