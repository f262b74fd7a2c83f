"""The bar above the board: tools, mirroring and zoom."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QFrame, QMenu

from designer_app.document import Document
from designer_app.editors.board.canvas import BoardCanvas
from designer_app.editors.board.mirroring import mirror_pairs, mirrored
from designer_app.editors.board.tools import TOOLS, Tool
from designer_app.editors.board.zoom_view import ZOOM_STEP
from designer_app.widgets.buttons import button, icon_button, menu_item
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, divider, row
from model.edits import label
from model.game import Player
from runtime_player.hosts.qt.translation import say, tr


class ToolBar(QFrame):
    tool_chosen = Signal()

    def __init__(self, document: Document, canvas: BoardCanvas) -> None:
        super().__init__()
        self._document, self._canvas = document, canvas
        self._buttons = {
            tool: icon_button(say(tool.title), tool.icon, partial(self._pick, tool), 32)
            for tool in TOOLS
        }
        group = QButtonGroup(self)
        for tool, each in self._buttons.items():
            each.setCheckable(True)
            each.setToolTip(f"{say(tool.title)} ({tool.key})")
            group.addButton(each)
            self._bind(QKeySequence(tool.key), each.click)
        self._mirror = button(tr("Mirror set-up"), self._offer_mirrors, "flip-vertical", "flat")
        self._zoom = text_label(role="small")
        self._zoom.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._zoom.setMinimumWidth(38)
        out = icon_button(tr("Zoom out"), "minus", partial(canvas.zoom_by, 1 / ZOOM_STEP), 28)
        closer = icon_button(tr("Zoom in"), "plus", partial(canvas.zoom_by, ZOOM_STEP), 28)
        fit = icon_button(tr("Fit the board"), "fit-to-screen-outline", canvas.fit, 28)
        self._bind(QKeySequence(QKeySequence.StandardKey.ZoomOut), out.click)
        self._bind(QKeySequence(QKeySequence.StandardKey.ZoomIn), closer.click)
        self._bind(QKeySequence("Ctrl+0"), fit.click)
        canvas.zoomed.connect(self._show_zoom)
        self.setLayout(
            row(
                *self._buttons.values(), 4, divider(upright=True), 4, self._mirror, STRETCH,
                out, self._zoom, closer, fit, gap=2, margins=(8, 6, 8, 6),
            )
        )  # fmt: skip
        self.setProperty("ground", "panel")
        self.setProperty("edge", "bottom")
        self.set_tool(canvas.tool)
        self._show_zoom()

    def set_tool(self, tool: Tool) -> None:
        self._canvas.tool = tool
        self._buttons[tool].setChecked(True)

    def _pick(self, tool: Tool) -> None:
        self.set_tool(tool)
        self.tool_chosen.emit()

    def _bind(self, keys: QKeySequence, run: Callable[[], object]) -> None:
        shortcut = QShortcut(keys, self._canvas)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.activated.connect(run)

    def _show_zoom(self) -> None:
        self._zoom.setText(f"{self._canvas.zoom:.0%}")

    def _offer_mirrors(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for source, target in mirror_pairs(self._document.game):
            names = {"source": label(source.name), "target": label(target.name)}
            copy = partial(self._copy, source, target)
            flipped = tr("Copy {source} to {target}, as in a mirror", **names)
            menu_item(menu, flipped, partial(copy, turned=False), "flip-vertical")
            turned = tr("Copy {source} to {target}, turned round", **names)
            menu_item(menu, turned, partial(copy, turned=True), "rotate-right")
        if menu.isEmpty():
            menu.addAction(tr("First place tokens that both players may have")).setEnabled(False)
        menu.popup(self._mirror.mapToGlobal(self._mirror.rect().bottomLeft()))

    def _copy(self, source: Player, target: Player, *, turned: bool) -> None:
        game = mirrored(self._document.game, self._canvas.board, source, target, turned=turned)
        self._document.edit(tr("Mirror set-up"), game)
