"""Pictures of the menu's games. Each is made once, away from the window, and kept on disk."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from platformdirs import user_cache_path
from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPixmap

from designer_app.background import Job
from designer_app.games_menu.listing import Listed
from designer_app.pictures import paint_thumbnail
from designer_app.theme import paint_icon
from model.game import Game
from model.options import fewest_players
from model.setup import layers_of, placements
from model.text import Unreadable
from model.topology import board_of
from model.variants import as_played
from model.wording import Explained
from runtime_player.art import Art
from runtime_player.guised import figure_in_guise
from runtime_player.hosts.qt.free_painting import paint_free_tokens
from runtime_player.hosts.qt.painting import paint_board, paint_figure
from runtime_player.hosts.qt.scrolling import fit_and_clip
from runtime_player.hosts.qt.translation import tr

if TYPE_CHECKING:
    from runtime_player.display import Display

_SIDE = 440  # pixels: sharp on a dense screen
_MOST_MOVES = 40
_FREE_PLAY = 1000  # milliseconds, in which the rules spawn their first tokens


@dataclass(frozen=True)
class _Facts:
    """Numbers, not words, so that what is kept serves every language."""

    fewest: int
    most: int
    levels: int

    def said(self) -> str:
        if self.fewest < self.most:
            players = tr("{fewest} to {most} players", fewest=self.fewest, most=self.most)
        else:
            players = tr("1 player") if self.most == 1 else tr("{count} players", count=self.most)
        levels = tr("{count} levels", count=self.levels)
        return f"{players} · {levels}" if self.levels > 1 else players


class Thumbnail:
    def __init__(self, image: QImage) -> None:
        self._image = image
        self._scaled: dict[int, QPixmap] = {}
        facts = image.text("facts").split()
        self.note = _Facts(*map(int, facts)).said() if facts else tr("It cannot be played")

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        side = round(rect.width() * ratio)
        if side not in self._scaled:
            self._scaled = dict(list(self._scaled.items())[-1:])  # a tile's and the large one
            smooth = Qt.TransformationMode.SmoothTransformation
            self._scaled[side] = QPixmap.fromImage(self._image.scaledToWidth(side, smooth))
            self._scaled[side].setDevicePixelRatio(ratio)
        painter.drawPixmap(rect.topLeft(), self._scaled[side])


class Thumbnails(QObject):
    """Only those that are asked for are made, so a long list opens as fast as a short one."""

    made = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[str, tuple[Listed, Thumbnail]] = {}
        self._to_read: list[Listed] = []
        self._to_play: list[tuple[Listed, Game]] = []
        self._job = Job(self)
        self._is_held = False

    @property
    def is_busy(self) -> bool:
        return self._job.is_running

    def of(self, listed: Listed) -> Thumbnail | None:
        """Until a new one is made, the one that the game had before."""
        known, thumbnail = self._known.get(listed.name, (None, None))
        if known != listed and listed not in self._to_read:
            self._to_read.append(listed)
            self._go_on()
        return thumbnail

    def hold(self, is_held: bool) -> None:
        """A game in play has the machine to itself."""
        self._is_held = is_held
        self._go_on()

    def _go_on(self) -> None:
        if self._job.is_running or self._is_held:
            return
        if self._to_read:
            self._job.start(partial(_read, self._to_read[0]), self._take_read)
        elif self._to_play:
            listed, game = self._to_play[0]
            self._job.start(partial(_played, game, listed.file.parent), self._take_played)

    def _take_read(self, read: Future[QImage | Game]) -> None:
        listed = self._to_read.pop(0)
        try:
            found = read.result()
        except (Explained, Unreadable, OSError):
            found = _blank(None)
            with QPainter(found) as painter:
                middle = QRectF(found.rect()).adjusted(150, 150, -150, -150)
                paint_icon(painter, middle, "alert-outline", "faint")
        if isinstance(found, QImage):
            self._show(listed, found)
            return
        image, game = _blank(found), as_played(found)
        with QPainter(image) as painter:
            paint_thumbnail(painter, QRectF(image.rect()), game, 1, listed.file.parent)
        if any(any(placements(game, layer).values()) for layer in layers_of(game)):
            _keep(listed, image)
        elif board_of(game):
            self._to_play.append((listed, found))  # an empty board says little
        self._show(listed, image)

    def _take_played(self, played: "Future[tuple[Display, Art] | None]") -> None:
        listed, game = self._to_play.pop(0)
        if (position := played.result()) and self._known[listed.name][0] == listed:
            image = _blank(game)
            with QPainter(image) as painter:
                _paint_position(painter, QRectF(image.rect()), *position)
            _keep(listed, image)
            self._show(listed, image)
        self._go_on()

    def _show(self, listed: Listed, image: QImage) -> None:
        self._known[listed.name] = listed, Thumbnail(image)
        self.made.emit()
        self._go_on()


def _blank(game: Game | None) -> QImage:
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    if game:
        image.setText("facts", f"{fewest_players(game)} {len(game.players)} {len(game.levels)}")
    return image


def _kept_at(listed: Listed) -> Path:
    name = f"{listed.name}-mods.png" if listed.mods_on else f"{listed.name}.png"
    return user_cache_path("Meeplesmith", appauthor=False) / "thumbnails" / name


def _stamp(listed: Listed) -> str:
    """A package's folder is named after its content."""
    mods = (mod.folder.name for mod in listed.mods_on)
    return ascii((str(listed.file), listed.file.stat().st_mtime_ns, *mods))


def _keep(listed: Listed, image: QImage) -> None:
    with suppress(OSError):  # it is then made again next time
        image.setText("stamp", _stamp(listed))
        _kept_at(listed).parent.mkdir(parents=True, exist_ok=True)
        image.save(str(_kept_at(listed)), quality=80)


def _read(listed: Listed) -> QImage | Game:
    image = QImage(str(_kept_at(listed)))
    if image.text("stamp") == _stamp(listed):
        return image
    game = listed.game()
    as_played(game)  # which may refuse
    return game


def _played(game: Game, folder: Path) -> "tuple[Display, Art] | None":
    """Random moves fill about a third of the board, unless the rules have filled it."""
    from generators.editions import CompiledEdition

    with suppress(Explained):  # playing it says why
        session, art = CompiledEdition(game, folder=folder).start({})
        chance, enough = Random(3), 1 + art.board.layout.columns * art.board.layout.rows // 3
        if art.free:
            session.console.run_clock()
            session.advance(_FREE_PLAY)
            return session.display, art
        for _ in range(_MOST_MOVES):
            session.hurry()
            if len(session.display.occupied()) > enough or not (moves := session.typed_moves()):
                break
            session.play_typed(chance.choice(moves))
        session.hurry()
        return session.display, art
    return None


def _paint_position(painter: QPainter, rect: QRectF, display: "Display", art: Art) -> None:
    frame = fit_and_clip(painter, rect, art.board.layout, display.camera, 1)
    paint_board(painter, frame, art.board)
    for cell in sorted(display.occupied()):
        row, column = divmod(cell, frame.columns)
        for drawn in display.standing_on(cell, art):
            paint_figure(painter, figure_in_guise(art, *drawn), frame.cell_rect((column, row)))
    paint_free_tokens(painter, frame, art, display.free)
