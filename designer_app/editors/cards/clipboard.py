"""Cards on the clipboard, which can be pasted in any sheet of any game."""

from pydantic import TypeAdapter, ValidationError
from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtWidgets import QApplication

from model.cards import Card

_FORMAT = "application/x-meeplesmith-cards"
_CARDS = TypeAdapter(tuple[Card, ...])


def copy_cards(cards: tuple[Card, ...]) -> None:
    data = QMimeData()
    data.setData(_FORMAT, QByteArray(_CARDS.dump_json(cards)))
    QApplication.clipboard().setMimeData(data)


def copied_cards() -> tuple[Card, ...]:
    data = QApplication.clipboard().mimeData()
    try:
        return _CARDS.validate_json(bytes(data.data(_FORMAT).data()) if data else b"")
    except ValidationError:
        return ()
