"""Import: reads another program's file, says what is in it, and asks where it should go."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from designer_app.background import Job
from designer_app.document import Document
from designer_app.widgets.fields import finish_typing
from designer_app.widgets.message import Answer, ask, tell
from designer_app.window.file_choosing import file_dialog
from designer_app.window.files import placed
from model.game import Game
from model.importers import IMPORTED_SUFFIXES, SPREADSHEETS, Imported, read_import
from model.importers.adding import with_levels_of
from model.seating import LEVEL
from model.text import Unreadable, read_game, write_game
from model.validation import analyse
from model.wording import Explained, Phrase
from runtime_player.hosts.qt.translation import say, tr

if TYPE_CHECKING:
    from designer_app.window.main_window import DesignerWindow

# A large collection must not hold up the compiler's thread.
_READER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="imports")


class _Offer(NamedTuple):
    imported: Imported
    open_game: Game | None
    joined: Game | None = None  # the open game with the new levels
    obstacle: Phrase | None = None  # to joining them


class Importing(QObject):
    def __init__(self, window: "DesignerWindow") -> None:
        super().__init__(window)
        self._window = window
        self._reading = Job(self, _READER)

    def browse(self) -> None:
        kind = tr("Spreadsheets, Sokoban levels, Tiled maps and sprite sheets")
        dialog = file_dialog(self._window, tr("Import"), kind, *IMPORTED_SUFFIXES)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.read(Path(name)))
        dialog.open()

    def read(self, path: Path) -> None:
        finish_typing()
        if path.suffix.lower() in SPREADSHEETS:
            from designer_app.window.importing_cards import import_cards

            import_cards(self._window, path)
            return
        self._window.hint.setText(tr("Reading “{name}”…", name=path.name))
        self._reading.start(partial(_offer, path, self._open_game()), partial(self._ask, path))

    def _open_game(self) -> Game | None:
        document = self._window.files.document
        return document.game if document and document.game.board else None

    def _ask(self, path: Path, read: Future[_Offer]) -> None:
        window = self._window
        window.hint.setText("")
        try:
            imported, open_game, joined, obstacle = read.result()
        except Unreadable as error:
            headline = tr("“{name}” cannot be imported", name=path.name)
            tell(window, headline, tr("Nothing was changed."), [*map(placed, error.mistakes)])
            return
        if imported.game.sprites and window.files.document:
            self._add_sprite(path, imported)
            return
        if open_game is not self._open_game():  # it was edited meanwhile
            self.read(path)
            return
        said = [tr("{summary}.", summary=imported.summary)]
        if imported.mistakes:
            said.append(tr("Those with mistakes would be left out."))
        if obstacle:
            said.append(tr("It can only be a new game. {obstacle}", obstacle=obstacle))
        start = partial(window.files.secure, partial(self._start_game, imported))
        answers = [Answer(tr("Start a new game"), start)]
        if joined:
            add = partial(self._add, path, imported, joined)
            answers.insert(0, Answer(tr("Add to the open game"), add))
        headline = tr("Import “{name}”?", name=path.name)
        lines = [*map(placed, imported.mistakes), *map(say, imported.remarks)]
        ask(window, headline, " ".join(said), *answers, lines=lines)

    def _start_game(self, imported: Imported) -> None:
        document = Document(imported.game)
        if self._keep_images(imported, document):
            document.mark_unsaved()
            self._window.files.take(document)

    def _add(self, path: Path, imported: Imported, joined: Game) -> None:
        window, document = self._window, self._window.document
        first = len(document.game.levels)
        if self._keep_images(imported, document):
            document.edit(tr("Import “{name}”", name=path.name), joined)
            window.show_workspace()
            document.play_options = document.play_options | {LEVEL: first + 1}
            window.current.go_to(("levels",))
            window.hint.setText(tr("The new levels come last. Undo takes them away again."))

    def _add_sprite(self, path: Path, imported: Imported) -> None:
        """It is one step to undo, so nothing is asked."""
        from model.importers.sheets import with_sprite

        window, document = self._window, self._window.document
        game, index = with_sprite(document.game, imported)
        is_new = index == len(document.game.sprites)
        if self._keep_images(imported, document):
            document.edit(tr("Import “{name}”", name=path.name), game)
            document.look_at_images()
            window.show_workspace()
            window.current.go_to(("sprites", index))
            window.hint.setText(
                tr("The sprite is added") if is_new else tr("The sprite is updated")
            )
            if imported.remarks:
                headline = tr("“{name}” is imported", name=path.name)
                tell(window, headline, " ".join(map(say, imported.remarks)))

    def _keep_images(self, imported: Imported, document: Document) -> bool:
        try:
            with imported.images_in(document.folder):
                return True
        except OSError as error:
            cause = tr("Its pictures cannot be kept with the game: {why}.", why=error.strerror)
            tell(self._window, tr("Nothing was imported"), cause)
            return False


def _offer(path: Path, open_game: Game | None) -> _Offer:
    """Raises Unreadable. The games are checked here, so that the window finds that done."""
    imported = read_import(path)
    offer = _Offer(imported, open_game)
    analyse(imported.game)
    if open_game is None or imported.game.sprites:
        return offer
    try:
        joined = with_levels_of(open_game, imported.game)
    except Explained as refusal:
        return offer._replace(obstacle=refusal.message)
    analyse(joined)
    with suppress(Unreadable):  # past a limit, which saving explains
        read_game(write_game(joined))  # or two threads would do so while the new levels are shown
    return offer._replace(joined=joined)
