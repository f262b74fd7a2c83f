"""Offers the work that a crash has left behind."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from designer_app.recovery import Left, left_behind
from designer_app.widgets.message import Answer, Message
from runtime_player.hosts.qt.translation import tr


def offer_recovery(window: QWidget, recover: Callable[[Left], object]) -> bool:
    """Whether there is any. What is neither recovered nor discarded is offered next time."""
    waiting = left_behind()
    if waiting:
        _ask(window, waiting, recover)
    return bool(waiting)


def _ask(window: QWidget, waiting: list[Left], recover: Callable[[Left], object]) -> None:
    def settle(some: list[Left], how: Callable[[Left], object]) -> None:
        if rest := waiting[len(some) :]:
            _ask(window, rest, recover)
        for left in some:
            how(left)

    def later() -> None:
        for left in waiting:
            left.shelf.release()

    first = waiting[:1]
    answers = [
        Answer(tr("Later"), later),
        Answer(tr("Discard it"), partial(settle, first, lambda left: left.shelf.clear())),
        Answer(tr("Recover it"), partial(settle, first, recover)),
    ]
    if len(waiting) > 1:
        everything = tr("Recover all {count}", count=len(waiting))
        answers.append(Answer(everything, partial(settle, waiting, recover)))
    headline = tr("Recover “{title}”?", title=first[0].work.title)
    detail = tr("Meeplesmith stopped before this work was saved.")
    message = Message(window, headline, detail, answers, [_describe(left) for left in waiting])
    message.rejected.connect(later)
    message.open()


def _describe(left: Left) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(left.time))
    when = QLocale().toString(time, QLocale.FormatType.ShortFormat)
    return " · ".join((left.work.title, when, str(left.work.path or tr("never saved"))))
