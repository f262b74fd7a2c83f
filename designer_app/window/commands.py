"""The window's commands, as data. The menu, the shortcuts and the search all read this."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from designer_app.window.card_finder import toggle_breakpoint
from model.wording import Phrase, phrase

if TYPE_CHECKING:
    from designer_app.window.main_window import DesignerWindow

_Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    id: str
    title: Phrase
    icon: str
    run: Callable[[DesignerWindow], object]
    keys: tuple[QKeySequence.StandardKey | str, ...] = ()
    needs_game: bool = True
    is_in_menu: bool = True  # or else only in the search, to keep the menu on a small screen

    def shortcuts(self) -> list[QKeySequence]:
        """The platform's own come first. A key listed twice would never fire."""
        found: dict[str, QKeySequence] = {}
        for key in self.keys:
            bindings = (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
            found |= {binding.toString(): binding for binding in bindings}
        return list(found.values())


MENU: tuple[tuple[Command, ...], ...] = (
    (
        Command("new", phrase("New game"), "file-plus-outline",
                lambda window: window.files.open(None), (_Key.New,), needs_game=False),
        Command("new_mod", phrase("New mod of a game…"), "puzzle-edit-outline",
                lambda window: window.packaging.choose_base(), needs_game=False, is_in_menu=False),
        Command("new_library", phrase("New library"), "bookshelf",
                lambda window: window.packaging.start_library(), needs_game=False,
                is_in_menu=False),
        Command("window", phrase("New window"), "dock-window",
                lambda window: window.another(), ("Ctrl+Shift+N",), needs_game=False),
        Command("open", phrase("Open…"), "folder-open-outline",
                lambda window: window.files.browse(), (_Key.Open,), needs_game=False),
        Command("import", phrase("Import cards, levels or a map…"), "import",
                lambda window: window.importing.browse(), ("Ctrl+I",), needs_game=False),
        Command("packages", phrase("Packages…"), "package-variant-closed",
                lambda window: window.packaging.show_panel(), needs_game=False),
        Command("install", phrase("Install this as a package"), "package-down",
                lambda window: window.packaging.install(), is_in_menu=False),
        Command("gallery", phrase("Examples and recent games"), "view-grid-outline",
                lambda window: window.show_gallery()),
        Command("recover", phrase("Recover unsaved work"), "backup-restore",
                lambda window: window.recover(), needs_game=False),
    ),
    (
        Command("save", phrase("Save"), "content-save-outline",
                lambda window: window.files.save(), (_Key.Save,)),
        Command("save_as", phrase("Save as…"), "content-save-edit-outline",
                lambda window: window.files.save_as(), (_Key.SaveAs, "Ctrl+Shift+S")),
        Command("export", phrase("Export"), "export-variant",
                lambda window: window.export(), ("Ctrl+E",)),
        Command("device", phrase("Send to device"), "cellphone-arrow-down",
                lambda window: window.sharing.send(window.current), ("Ctrl+Shift+E",)),
        Command("play", phrase("Play"), "play-outline",
                lambda window: window.play(), ("Ctrl+R", "F5")),
        Command("playtest", phrase("Playtest with bots"), "flask-outline",
                lambda window: window.current.open_playtest().run(), ("F7", "Ctrl+Shift+R")),
        Command("checks", phrase("Let bots try each edit"), "robot-outline",
                lambda window: window.switch_checks(), needs_game=False),
        Command("scenarios", phrase("Test the scenarios after each edit"),
                "clipboard-check-outline", lambda window: window.switch_scenarios(),
                needs_game=False, is_in_menu=False),
        Command("keep", phrase("Keep as scenario"), "clipboard-plus-outline",
                lambda window: window.current.player.keeper.keep(), is_in_menu=False),
        Command("stop", phrase("Stop the playtest"), "stop",
                lambda window: window.current.stop_playtests(), ("Shift+F7",), is_in_menu=False),
        Command("solve", phrase("Solve the puzzle"), "puzzle-outline",
                lambda window: window.current.open_playtest().solve(), is_in_menu=False),
        Command("plan", phrase("Choose the playtest’s bots and games…"), "robot-outline",
                lambda window: window.current.open_playtest().offer_plan(), is_in_menu=False),
        Command("sweep", phrase("Sweep a number in a playtest…"), "tune-variant",
                lambda window: window.current.open_playtest().offer_sweep(), is_in_menu=False),
        Command("save_html", phrase("Save the playtest as a web page (HTML)…"),
                "file-chart-outline", lambda window: window.save_report(".html"), is_in_menu=False),
        Command("save_csv", phrase("Save the playtest as a spreadsheet (CSV)…"),
                "file-table-outline", lambda window: window.save_report(".csv"), is_in_menu=False),
        Command("results", phrase("Show the playtest’s results"), "chart-bar",
                lambda window: window.current.open_tab("playtest"), is_in_menu=False),
        Command("timeline", phrase("Show the timeline"), "history",
                lambda window: window.current.open_tab("timeline"), is_in_menu=False),
        Command("save_replay", phrase("Save replay…"), "content-save-outline",
                lambda window: window.save_replay(), is_in_menu=False),
        Command("problems", phrase("Show the problems"), "alert-circle-outline",
                lambda window: window.current.open_tab("problems"), is_in_menu=False),
    ),
    (
        Command("undo", phrase("Undo"), "undo", lambda window: window.undo(), (_Key.Undo,)),
        Command("redo", phrase("Redo"), "redo",
                lambda window: window.redo(), (_Key.Redo, "Ctrl+Shift+Z")),
        Command("search", phrase("Search"), "magnify",
                lambda window: window.search(), ("Ctrl+K",), needs_game=False, is_in_menu=False),
        Command("find", phrase("Find in the outline or the text"), "file-find-outline",
                lambda window: window.current.search(), (_Key.Find,)),
        Command("uses", phrase("Find uses"), "text-search",
                lambda window: window.current.parts.find_uses(), ("Shift+F12",), is_in_menu=False),
        Command("rename", phrase("Rename…"), "pencil-outline",
                lambda window: window.current.parts.rename()),
        Command("breakpoint", phrase("Add or remove a breakpoint"), "record-circle-outline",
                lambda window: toggle_breakpoint(window.current), ("F9",), is_in_menu=False),
        Command("step_in", phrase("Debugger: step in"), "debug-step-into",
                lambda window: window.current.debugger.step("in"), ("F11",), is_in_menu=False),
        Command("step_over", phrase("Debugger: step over"), "debug-step-over",
                lambda window: window.current.debugger.step("over"), ("F10",), is_in_menu=False),
        Command("step_out", phrase("Debugger: step out"), "debug-step-out",
                lambda window: window.current.debugger.step("out"), ("Shift+F11",),
                is_in_menu=False),
        Command("step_back", phrase("Debugger: step back"), "step-backward",
                lambda window: window.current.debugger.step("back"), ("Shift+F8",),
                is_in_menu=False),
        Command("continue", phrase("Debugger: continue"), "skip-next-outline",
                lambda window: window.current.debugger.carry_on(), ("F8",), is_in_menu=False),
        Command("variables", phrase("Debugger: variables, watches and breakpoints"), "variable",
                lambda window: window.current.debugger.switch_variables(), ("F4",),
                is_in_menu=False),
        Command("arrange", phrase("Arrange the position by hand"), "cursor-move",
                lambda window: window.current.debugger.switch_arranging(), is_in_menu=False),
    ),
    (
        Command("view", phrase("Switch between Design and Text"), "text",
                lambda window: window.switch_view(), ("Ctrl+T",)),
        Command("next_pane", phrase("Next pane"), "tab",
                lambda window: window.next_pane(onward=True), ("F6",), is_in_menu=False),
        Command("previous_pane", phrase("Previous pane"), "tab-unselected",
                lambda window: window.next_pane(onward=False), ("Shift+F6",), is_in_menu=False),
    ),
    (
        Command("theme_system", phrase("Same theme as the system"), "theme-light-dark",
                lambda window: window.choose_theme("system"), needs_game=False),
        Command("theme_light", phrase("Light theme"), "white-balance-sunny",
                lambda window: window.choose_theme("light"), needs_game=False),
        Command("theme_dark", phrase("Dark theme"), "weather-night",
                lambda window: window.choose_theme("dark"), needs_game=False),
    ),
    (
        Command("quit", phrase("Quit"), "exit-to-app",
                lambda window: window.quit(), (_Key.Quit, "Ctrl+Q"), needs_game=False),
    ),
)  # fmt: skip
