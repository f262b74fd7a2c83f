"""The list of completions. It never takes the focus, so typing goes on through it."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from designer_app.editors.text.terms import Term
from designer_app.theme import colour
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import column
from runtime_player.hosts.qt.translation import tr

_WIDTH = 360
_ROWS = 7


class Suggestions(QFrame):
    chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.terms: list[Term] = []
        self.is_steered = False  # only then does Enter choose, rather than start a line
        self._caret = QRect()
        self._list = QTreeWidget()
        self._list.setAccessibleName(tr("Suggestions"))
        self._list.setProperty("kind", "suggestions")
        self._list.setColumnCount(2)
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setUniformRowHeights(True)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self.chosen)
        self.help = text_label(role="small", wrap=True)
        self.help.setContentsMargins(6, 2, 6, 2)
        self._body = column(self._list, self.help, gap=3, margins=5)
        self.setLayout(self._body)
        self.setProperty("ground", "popup")
        self.hide()

    @property
    def current(self) -> Term:
        return self.terms[self._list.currentIndex().row()]

    def offer(self, terms: list[Term], caret: QRect, *, is_asked: bool) -> None:
        self.terms, self._caret, self.is_steered = terms, caret, is_asked
        self.setVisible(bool(terms))
        self._list.clear()
        for term in terms:
            item = QTreeWidgetItem(self._list, [term.text, term.note])
            item.setForeground(1, colour("muted"))
        if terms:
            self._list.setFixedHeight(self._list.sizeHintForRow(0) * min(len(terms), _ROWS) + 2)
            self._select(0)

    def steer(self, by: int) -> None:
        self.is_steered = True
        self._select((self._list.currentIndex().row() + by) % len(self.terms))

    def _select(self, row: int) -> None:
        self._list.setCurrentIndex(self._list.model().index(row, 0))
        self.help.setText(self.current.help)
        self.help.setVisible(bool(self.current.help))
        parent = self.parentWidget()
        assert parent
        self._body.invalidate()
        height = max(self._body.heightForWidth(_WIDTH), self._body.minimumSize().height()) + 2
        below = self._caret.bottom() + 3
        top = below if below + height <= parent.height() else self._caret.top() - height - 2
        left = min(self._caret.left() - 12, parent.width() - _WIDTH - 12)
        self.setGeometry(max(left, 0), max(top, 0), _WIDTH, height)
