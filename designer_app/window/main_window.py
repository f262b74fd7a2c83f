"""The designer's window."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget, QWidget

from designer_app import settings
from designer_app.document import Document
from designer_app.recovery import Left
from designer_app.theme import Mode, apply_theme, icon, logo
from designer_app.widgets.buttons import literal
from designer_app.widgets.fields import finish_typing
from designer_app.widgets.labels import ElidedLabel
from designer_app.widgets.layouts import column, discard, panel
from designer_app.window import keyboard
from designer_app.window.commands import MENU, Command
from designer_app.window.file_choosing import dropped_file
from designer_app.window.files import Files
from designer_app.window.gallery import Gallery
from designer_app.window.importing import Importing
from designer_app.window.packaging import Packaging
from designer_app.window.recovering import offer_recovery
from designer_app.window.search import SearchPopup, searchable
from designer_app.window.sharing import Sharing
from designer_app.window.top_bar import TopBar
from designer_app.window.workspace import Workspace
from model.importers import DRAWINGS, IMPORTED_SUFFIXES
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.replay import OpenedReplay

_FIRST_SIZE = QSize(1600, 1000)
_OTHERS: set["DesignerWindow"] = set()  # nothing else holds a window that another one opened


class DesignerWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.workspace: Workspace | None = None
        self.files: Files = Files(self)
        self.files.opened.connect(self._show_document)
        self.files.replay_opened.connect(self._show_replay)
        self.commands: dict[str, QAction] = {}
        self.bar = TopBar(self.commands, self._build_menu())
        self.gallery = Gallery()
        self.gallery.chosen.connect(self.files.open)
        self.gallery.browse.connect(self.files.browse)
        self.gallery.resume.connect(self.show_workspace)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.gallery)
        self.setCentralWidget(panel(column(self.bar, self._pages, gap=0)))
        self.hint = ElidedLabel(role="small")
        self.statusBar().addWidget(self.hint, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.importing: Importing = Importing(self)
        self.files.import_wanted.connect(self.importing.read)
        self.packaging: Packaging = Packaging(self)
        self.files.package_wanted.connect(self.packaging.offer)
        self.gallery.mod_wanted.connect(self.packaging.choose_base)
        self.gallery.library_wanted.connect(self.packaging.start_library)
        self.sharing: Sharing = Sharing(self)
        self.sharing.report.connect(self.hint.setText)
        self.files.report.connect(self.hint.setText)
        self._may_close = False
        self.setAcceptDrops(True)
        self.setWindowIcon(logo())
        if not self.restoreGeometry(settings.recalled_layout("layout/window")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.show_gallery()

    @property
    def document(self) -> Document:
        return self.current.document

    def show_gallery(self) -> None:
        self.gallery.refresh(can_resume=self.workspace is not None)
        self._pages.setCurrentWidget(self.gallery)
        self.gallery.setFocus()
        self.hint.setText(tr("An example opens as a copy, so change whatever you like"))
        self._refresh()

    def undo(self) -> None:
        self.current.revisit(self.document.undo)

    def redo(self) -> None:
        self.current.revisit(self.document.redo)

    def switch_view(self) -> None:
        self.current.show_text(not self.current.views.is_text)

    def next_pane(self, *, onward: bool) -> None:
        keyboard.next_pane([(self.bar, None), *self.current.panes()], onward=onward)

    def another(self) -> "DesignerWindow":
        return open_designer(self)

    def quit(self) -> None:
        """Each window asks about its own work."""
        for window in _windows():
            window.close()

    def recover(self) -> None:
        if not self.offer_recovery():
            self.hint.setText(tr("There is no unsaved work to recover"))

    def offer_recovery(self) -> bool:
        return offer_recovery(self, self._take_up)

    def play(self) -> None:
        self.sharing.play(self.current)

    def export(self) -> None:
        self.sharing.export(self.current)

    def save_report(self, suffix: str) -> None:
        self.sharing.offer_report(self.current, suffix)

    def save_replay(self) -> None:
        if session := self.current.playback.session:
            self.files.save_replay(session.replay())
        else:
            self.hint.setText(tr("No game is in play yet"))

    def switch_checks(self) -> None:
        is_on = self.commands["checks"].isChecked()
        settings.remember_checks(is_on)
        for window in _windows():
            window.commands["checks"].setChecked(is_on)
            if window.workspace:
                window.workspace.check.switch(is_on)
        self.hint.setText(tr("Bots will try each edit") if is_on else tr("Bots will not try edits"))

    def switch_scenarios(self) -> None:
        is_on = self.commands["scenarios"].isChecked()
        settings.remember_scenarios(is_on)
        for window in _windows():
            window.commands["scenarios"].setChecked(is_on)
            if window.workspace:
                window.workspace.check.switch_scenarios(is_on)
        self.hint.setText(tr("Each edit tests the scenarios") if is_on else tr("Scenarios are off"))

    def search(self) -> None:
        actions = [action for name, action in self.commands.items() if name != "search"]
        hits = searchable(actions, self.workspace if self.is_editing else None)
        SearchPopup(self.bar.search, list(hits)).show()

    def choose_theme(self, mode: Mode) -> None:
        settings.remember("theme", mode)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        apply_theme(application, mode)

    def focusNextPrevChild(self, onward: bool) -> bool:
        return keyboard.tab(self, onward=onward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event):
            is_foreign = path.suffix.lower() in (*IMPORTED_SUFFIXES, *DRAWINGS)
            (self.importing.read if is_foreign else self.files.open)(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        if self.workspace and self.document.is_modified and not self._may_close:
            event.ignore()
            self.files.secure(self._close_anyway)
        else:
            self.files.let_go()
            self.sharing.closing.set()
            if self.workspace:
                self.workspace.stop_work()
            settings.remember("layout/window", self.saveGeometry())

    def _take_up(self, left: Left) -> None:
        """In this window only if that drops nothing, and hides no other game."""
        open_now = self.files.document
        is_free = open_now is None or (
            open_now.path and open_now.path == left.work.path and not open_now.is_modified
        )
        (self if is_free else self.another()).files.take(left.document(), left.shelf)

    def _show_replay(self, opened: OpenedReplay) -> None:
        self.show_workspace()
        self.current.show_replay(opened)

    def _open_guests_game(self) -> None:
        self.files.open_game_of(self.current.playback.guest.as_opened())

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()

    @property
    def current(self) -> Workspace:
        assert self.workspace
        return self.workspace

    @property
    def is_editing(self) -> bool:
        return self._pages.currentWidget() is self.workspace

    def _build_menu(self) -> QMenu:
        menu, themes = QMenu(self), QActionGroup(self)
        for group in MENU:
            menu.addSeparator()
            for command in group:
                action = QAction(icon(command.icon, "muted", "link"), say(command.title), self)
                action.setShortcuts(command.shortcuts())
                action.triggered.connect(partial(self._run, command))
                if command.id.startswith("theme_"):
                    themes.addAction(action).setCheckable(True)
                self.commands[command.id] = action
                self.addAction(action)
                if command.is_in_menu:
                    menu.addAction(action)
        switches = {"checks": settings.checks_by_play(), "scenarios": settings.tests_scenarios()}
        for name, is_on in switches.items():
            self.commands[name].setCheckable(True)
            self.commands[name].setChecked(is_on)
        self.commands[f"theme_{settings.theme_mode()}"].setChecked(True)
        return menu

    def _run(self, command: Command, _checked: bool = False) -> None:
        command.run(self)

    def _show_document(self, document: Document) -> None:
        old, self.workspace = self.workspace, Workspace(document, self._pages)
        self.workspace.hint.connect(self.hint.setText)
        self.workspace.report_wanted.connect(self.save_report)
        self.workspace.replay_wanted.connect(self.save_replay)
        self.workspace.area.packages_wanted.connect(self.packaging.show_panel)
        self.workspace.area.install_wanted.connect(self.packaging.install)
        self.workspace.player.game_wanted.connect(self._open_guests_game)
        document.changed.connect(self._refresh)
        document.saved.connect(self._refresh)
        document.unsaved.connect(self._refresh)
        self._pages.addWidget(self.workspace)
        self.show_workspace()
        if old:
            old.stop_work()
            self._pages.removeWidget(old)
            discard(old)

    def show_workspace(self) -> None:
        self._pages.setCurrentWidget(self.current)
        views = self.current.views
        (views.text if views.is_text else self.current.outline.tree).setFocus()
        self.hint.setText(tr("Choose a part on the left to edit it"))
        self._refresh()

    def _refresh(self) -> None:
        document = self.document if self.is_editing else None
        for command in (command for group in MENU for command in group):
            self.commands[command.id].setEnabled(document is not None or not command.needs_game)
        if document:
            history = document.history
            for name, possible, text in (
                ("undo", history.can_undo, tr("Undo {edit}", edit=history.undo_text)),
                ("redo", history.can_redo, tr("Redo {edit}", edit=history.redo_text)),
            ):
                self.commands[name].setEnabled(possible)
                self.commands[name].setText(literal(text.strip()))
        self.bar.show_document(document)
        # Qt shows "[*]" as the platform's mark for unsaved work, and a doubled one as itself.
        title = document.game.cover.title.replace("[*]", "[*][*]") if document else ""
        self.setWindowTitle(f"{title} [*]– Meeplesmith" if document else "Meeplesmith[*]")
        self.setWindowModified(document is not None and document.is_modified)


def open_designer(beside: QWidget) -> DesignerWindow:
    window = DesignerWindow()
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    window.destroyed.connect(lambda: _OTHERS.discard(window))
    _OTHERS.add(window)
    window.move(beside.pos() + QPoint(32, 32) * len(_OTHERS))
    window.show()
    return window


def _windows() -> list[DesignerWindow]:
    windows = QApplication.topLevelWidgets()
    return [one for one in windows if isinstance(one, DesignerWindow) and one.isVisible()]
