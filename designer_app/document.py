"""One open game: its value, its file, its images and its history."""

import pathlib
import shutil
import weakref
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from tempfile import mkdtemp

from PySide6.QtCore import QObject, Signal

from designer_app import images
from designer_app.explaining.scenarios.failure import Failure, sound_scenarios
from designer_app.history import History
from designer_app.spare_sheets import SpareSheets
from designer_app.spotlight import Spotlight
from designer_app.version import Version
from model.assets import asset_problems, copy_assets
from model.cards import Part
from model.files import load_text, save_text
from model.game import Game, Scenario
from model.options import BadOption, option_values
from model.paths import Path, set_at
from model.scenarios import have_same_rules
from model.screen_values import worked_out
from model.validation import Analysis, Problem, analyse
from model.validation.analysis import forget_analyses
from model.validation.problem import by_gravity
from runtime_player.hosts.qt.translation import tr
from runtime_player.playtest.report import Finding


@dataclass(frozen=True, kw_only=True)
class PlayProblem(Problem):
    """A warning from bots' play. An old one was found before the last edit."""

    finding: Finding
    is_old: bool = False


class Document(QObject):
    changed = Signal()
    findings_changed = Signal()
    saved = Signal()
    unsaved = Signal()  # without an edit: its file is no longer a copy of it
    revisited = Signal(object)  # the path that an undo or a redo changed
    play_options_changed = Signal()
    draft_displaced = Signal()  # an edit has taken the place of text that did not read yet

    def __init__(self, game: Game | Version, path: pathlib.Path | None = None) -> None:
        super().__init__()
        self.history = History(game if isinstance(game, Version) else Version(game))
        self.path = path
        self.on_disk = _digest(path)  # of the file as it was last read or written
        self.findings: tuple[PlayProblem, ...] = ()
        self.results: Mapping[Scenario, Failure | None] = {}
        self._rules = self._ruled = self.game
        self.spotlight = Spotlight(self.game, self)
        self._analysis: Analysis | None = None
        self._problems: tuple[Problem, ...] | None = None
        self._play_options: dict[str, int | bool | str] = {}
        self._private: pathlib.Path | None = None
        self._earlier_folders: list[pathlib.Path] = []
        self._spare_sheets: SpareSheets | None = None
        self._one_step: tuple[str, Hashable] | None = None

    @property
    def version(self) -> Version:
        return self.history.version

    @property
    def game(self) -> Game:
        return self.version.game

    @property
    def rules(self) -> Game:
        """The game to play. It stays the same object while only scenarios and screens are edited.

        A screen that shows a new value to be worked out is the exception.
        """
        if self._ruled is not self.game:
            self._ruled = self.game
            shows_more = not worked_out(self.game) <= worked_out(self._rules)
            if shows_more or not have_same_rules(self._rules, self.game):
                self._rules = self.game
        return self._rules

    @property
    def analysis(self) -> Analysis:
        if self._analysis is None or self._analysis.game is not self.game:
            self._analysis = analyse(self.game)
        return self._analysis

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Those of the game and of its images, errors first."""
        if self._problems is None:
            found = (*self.analysis.problems, *asset_problems(self.game, self.folder))
            self._problems = tuple(sorted(found, key=by_gravity))
        return self._problems

    @property
    def listed_problems(self) -> tuple[Problem, ...]:
        """With the findings from play, which come later than the edit."""
        return *self.problems, *self.failures, *self.findings

    @property
    def failures(self) -> tuple[Problem, ...]:
        """Of the scenarios that have been played. A result follows its scenario as it moves."""
        return tuple(failure.at(path) for path, failure in self._tested() if failure)

    @property
    def passing(self) -> frozenset[Path]:
        return frozenset(path for path, failure in self._tested() if failure is None)

    def _tested(self) -> Iterator[tuple[Path, Failure | None]]:
        for path, scenario in sound_scenarios(self.game, self.problems).items():
            if scenario in self.results:
                yield path, self.results[scenario]

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.stops_play)

    @property
    def folder(self) -> pathlib.Path:
        """Where the game's images are: beside its file, or a private folder until it has one."""
        if self.path:
            return self.path.parent
        if self._private is None:
            self._private = pathlib.Path(mkdtemp(prefix="meeplesmith-"))
            weakref.finalize(self, shutil.rmtree, self._private, ignore_errors=True)
        return self._private

    @property
    def play_options(self) -> dict[str, int | bool]:
        """What the player pane runs, without any choice that the game no longer offers."""
        return self.options_for(self.game)

    @play_options.setter
    def play_options(self, chosen: Mapping[str, int | bool | str]) -> None:
        before, self._play_options = self.play_options, dict(chosen)
        if self.play_options != before:
            self.play_options_changed.emit()

    @property
    def is_modified(self) -> bool:
        return self.history.index != self.history.saved_at

    @property
    def has_draft(self) -> bool:
        """Whether there is text that does not read yet."""
        return bool(self.version.mistakes)

    def options_for(self, game: Game) -> dict[str, int | bool]:
        kept = {}
        for name, value in self._play_options.items():
            with suppress(BadOption, KeyError):
                kept[name] = option_values(game, {name: value})[name]
        return kept

    def show_findings(self, findings: Iterable[PlayProblem]) -> None:
        if (found := tuple(findings)) != self.findings:
            self.findings = found
            self.findings_changed.emit()

    def show_results(self, results: Mapping[Scenario, Failure | None]) -> None:
        if results != self.results:
            self.results = results
            self.findings_changed.emit()

    def edit(self, text: str, game: Game, merge: Hashable | None = None) -> None:
        """The one undoable command. Edits in a row with an equal `merge` are one step."""
        if game != self.game:
            had_draft = self.has_draft
            self.become(text, Version(game), merge)
            if had_draft:
                self.draft_displaced.emit()

    def set(self, text: str, path: Path, value: object, merge: Hashable | None = None) -> None:
        self.edit(text, set_at(self.game, path, value), merge)

    def become(self, text: str, version: Version, merge: Hashable | None = None) -> None:
        if version is not self.version:
            text, merge = self._one_step or (text, merge)
            self.history.push(text, version, merge)
            self._take_in()

    @contextmanager
    def one_step(self, text: str) -> Iterator[None]:
        """The edits inside are undone together."""
        self._one_step = text, object()
        try:
            yield
        finally:
            self._one_step = None

    def adopt_image(self, source: pathlib.Path) -> str:
        """Copies a picture into `folder` and gives its name there. Raises Explained."""
        return images.adopt_image(source, self.folder)

    def drop_when_unused(self, *sheets: str) -> None:
        """They are written again if Undo needs them."""
        self._spare_sheets = self._spare_sheets or SpareSheets()
        for name in sheets:
            self._spare_sheets.note(self.folder, name)
        self._sweep_sheets()

    def look_at_images(self) -> None:
        """Takes in image files that have come or gone."""
        before, self._problems = self.problems, None
        if self.problems != before:
            self.changed.emit()

    def look_at_packages(self) -> None:
        """Takes in packages that have come, gone or changed."""
        forget_analyses()
        self._analysis = None
        self._rules, self._ruled = self.game.model_copy(), self.game  # so that it is built again
        if self.has_draft:  # it may be a mod whose game was missing
            was_saved, read = not self.is_modified, Version(self.game).retyped(self.version.text)
            if not read.mistakes:
                self.history.push(tr("Read the text again"), read, None)
                self.history.saved_at = self.history.index if was_saved else self.history.saved_at
        self._take_in()

    def undo(self) -> None:
        self.revisit(self.history.index - 1)

    def redo(self) -> None:
        self.revisit(self.history.index + 1)

    def save(self, path: pathlib.Path) -> None:
        """Text is saved as it was typed, even a draft. Raises OSError, with the file as it was."""
        folder = self.folder
        if path.parent != folder:
            copy_assets(self.game, folder, path.parent)
        save_text(path, self.version.text, must_read=self.version.typed is None)
        if path.parent != folder:
            self._earlier_folders.insert(0, folder)
        self._agree_with(path)

    def reload(self, text: str) -> None:
        """Takes in the file as an edit, which can be undone. Raises Unreadable."""
        assert self.path is not None
        seen = _digest(self.path)  # first, so that a change while it is read is noticed later
        self.become(text, self.version.retyped(load_text(self.path)))
        self._agree_with(self.path, seen)

    def mark_unsaved(self) -> None:
        self.history.saved_at = None
        self.unsaved.emit()

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite something that this document has not seen."""
        return _digest(self.path) not in (None, self.on_disk)

    def _agree_with(self, path: pathlib.Path, digest: str | None = None) -> None:
        self.path, self.on_disk = path, digest or _digest(path)
        self.history.saved_at = self.history.index
        self._sweep_sheets()
        self.saved.emit()
        self.look_at_images()

    def revisit(self, index: int) -> None:
        """Goes back or forward to a step of the history, if it has one of that number."""
        before = self.game
        if index != self.history.index and 0 <= index <= self.history.count:
            self.history.index = index
            self._take_in()
        if self.game is not before:
            self._sweep_sheets()
            self.revisited.emit(_where_changed(before, self.game))

    def _sweep_sheets(self) -> None:
        if self._spare_sheets:
            self._spare_sheets.sweep(self.game, self.folder)

    def _take_in(self) -> None:
        self._problems = None
        # An image that was not in use when the game was saved elsewhere has stayed behind.
        # If it cannot be fetched, it is reported as missing.
        for folder in self._earlier_folders:
            with suppress(OSError):
                copy_assets(self.game, folder, self.folder, only_missing=True)
        if self._spare_sheets:
            self._spare_sheets.restore(self.game, self.folder)
        self.spotlight.follow(self.game)
        self.changed.emit()


def _digest(path: pathlib.Path | None) -> str | None:
    """A digest of the file, if there is one that can be read."""
    try:
        return sha256(path.read_bytes()).hexdigest() if path else None
    except OSError:
        return None


def _where_changed(before: Game, after: Game) -> Path:
    """A screen that is gone may be a default one again, which is found by its name."""
    path = difference(before, after)
    if path[:1] == ("screens",) and len(before.screens) > len(after.screens):
        return "screens", before.screens[int(path[1])].name
    return path


def difference(before: object, after: object) -> Path:
    """The path of the first thing that differs. Parts are declared before they are used."""
    if isinstance(before, Part) and isinstance(after, Part) and type(before) is type(after):
        for field, value in after:
            if value != getattr(before, field):
                return (field, *difference(getattr(before, field), value))
    if isinstance(before, tuple) and isinstance(after, tuple):
        for index, (old, new) in enumerate(zip(before, after, strict=False)):
            if old != new:
                return (index, *difference(old, new)) if len(before) == len(after) else (index,)
        return (min(len(before), len(after)),)
    return ()
