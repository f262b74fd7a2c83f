"""Passes narration on: as a log, to screen readers, and to the voice."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from runtime_player.hosts.qt import voice
from runtime_player.hosts.qt.presenter import presenter
from runtime_player.hosts.qt.screens.dress import SCROLL_BARS
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.narration import LINES_KEPT, Logbook, Utterance
from runtime_player.session import Session


class NarrationLog(QTextEdit):
    """Whoever lays it out shows it while it `is_wanted`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.book = Logbook()
        self._was_spoken = False
        self.setReadOnly(True)
        self.document().setMaximumBlockCount(LINES_KEPT)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Narration"))
        self.document().setDocumentMargin(10)
        self.verticalScrollBar().setStyleSheet(SCROLL_BARS)
        self.hide()

    def is_wanted(self) -> bool:
        wishes = presenter().presentation
        return wishes.text or (wishes.speech and voice.voice().trouble() is not None)

    def is_switched_on(self) -> bool:
        return presenter().presentation.text or presenter().presentation.speech

    def follow(self, session: Session | None) -> None:
        """That whose board is in sight."""
        is_spoken = presenter().presentation.speech
        if is_spoken != self._was_spoken:
            self._was_spoken = is_spoken
            voice.voice().hush()
            self.book.ask_again()
            if is_spoken and (trouble := voice.voice().trouble()):
                self.tell(Utterance(trouble))
        is_heard = self.is_switched_on() or QAccessible.isActive()
        for utterance in self.book.news_of(session.narrate() if session and is_heard else None):
            self.tell(utterance)

    def tell(self, utterance: Utterance, *, is_announced: bool = True) -> None:
        text = utterance.text and say(utterance.text)
        self.book.add(utterance)
        if text:
            self._write([text])
        else:
            self.clear()
            self._write(map(say, self.book.lines()))
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        if presenter().presentation.speech and not voice.voice().trouble():
            if utterance.cuts_in:
                voice.voice().hush()
            if text:
                voice.voice().say(text)
        elif text and is_announced:
            event = QAccessibleAnnouncementEvent(self.window(), text)
            if utterance.cuts_in:
                event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
            QAccessible.updateAccessibility(event)

    def _write(self, lines: Iterable[str]) -> None:
        cursor, paragraph = QTextCursor(self.document()), QTextBlockFormat()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        paragraph.setTopMargin(8)
        for line in lines:
            if not self.document().isEmpty():
                cursor.insertBlock(paragraph)
            cursor.insertText(line)
