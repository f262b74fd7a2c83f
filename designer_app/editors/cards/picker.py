"""What opens when a slot is clicked."""

import re
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from designer_app.document import Document
from designer_app.editors.cards.arranging import sheet_of
from designer_app.editors.cards.cell_picker import CellPicker
from designer_app.editors.cards.defining import ask_to_define, can_define
from designer_app.editors.cards.leanings import has_no_board
from designer_app.editors.cards.offers import Groups, Offer
from designer_app.editors.cards.placing import able_to_say
from designer_app.editors.cards.popups import OfferPopup, TextPopup
from designer_app.editors.cards.quote_row import QuoteRow
from designer_app.editors.cards.sentence import SORT_ICONS
from designer_app.editors.cards.shortcuts import slot_finds, slot_offers
from designer_app.editors.cards.sound_picker import SoundOffers
from designer_app.editors.cards.token_ticks import TokenTicks
from designer_app.new_parts import FIRST_VALUES, can_add, with_choices, with_part
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import NumberBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, divider, row, scrolling
from model import limits
from model.cards import Blank, Call, Name, Number, Quote, Value
from model.cells import Cell, cell_name, named_cell
from model.edits import NameTaken, rename
from model.game import Board, Game, Variable
from model.paths import Path, exists_at, get_at, insert_at, remove_at, set_at
from model.topology import board_of, topology_of
from model.validation import analyse
from model.vocabulary.word import Role, Sort
from model.zones import cells_value, literal_cells
from runtime_player.hosts.qt.translation import say, tr

_BOARD_ROOM = 250


def open_slot(
    parent: QWidget, document: Document, path: Path, anchor: QRect, draft: Game | None = None
) -> "SlotPicker | None":
    """`draft` is the game with the slot added, if the document does not have it yet."""
    game = draft or document.game
    if not exists_at(game, path):  # one more item of a list
        sort = analyse(game).sort_at(path[:-2]) if get_at(game, path[:-2]).word == "[]" else None
        game = insert_at(game, path, Blank(sort=sort or ""))
    if analyse(game).sort_at(path) is Sort.NAME:
        old = getattr(get_at(game, path), "name", "")
        TextPopup(parent, tr("Name"), old, partial(_name, document, path)).open(anchor)
        return None
    picker = SlotPicker(parent, document, game, path)
    picker.open(anchor)
    return picker


def _name(document: Document, path: Path, name: str) -> str | None:
    game = document.game
    if not isinstance(get_at(game, path), Name):
        game = set_at(game, path, Name(name=""))
    try:
        document.edit(
            tr("Rename to {name}", name=name), rename(game, path, name) if name else document.game
        )
    except NameTaken as taken:
        return say(taken.message)
    return None


class SlotPicker(OfferPopup):
    move_made = Signal(object)

    def __init__(self, parent: QWidget, document: Document, game: Game, path: Path) -> None:
        analysis = analyse(game)
        self._groups = slot_offers(analysis, path)
        super().__init__(parent, tr("Choose a value"), self._groups)
        self._document, self._analysis, self._game, self._path = document, analysis, game, path
        self._value: Value = get_at(game, path)
        self._slot = analysis.slot_at(path)
        self._number: NumberBox | None = None
        self._sounds: SoundOffers | None = None
        if (is_tune := self._is_for(Sort.TUNE)) or self._is_for(Sort.SOUND):
            self._sounds = SoundOffers(self.offers, document, game, path, is_tune=is_tune)
        self._quote: QuoteRow | None = None
        is_text = analysis.sort_at(path) in (Sort.TEXT, Sort.TEXTS)
        if is_text and self._takes(Sort.TEXT):
            self._quote = QuoteRow(analysis, path, self._value, self._set)
        self.chosen.connect(self._take)
        self.search.textChanged.connect(self._offer_typed)

    def open(self, anchor: QRect) -> None:
        main = column(
            *self._trouble(),
            *([self._quote] if self._quote else self._number_row()),
            self.search,
            self.offers,
            *([self._sounds.advice()] if self._sounds else ()),
            divider(),
            self._footer(),
        )
        layout = row(main, *self._small_board(), *self._token_list(), gap=12, margins=10)
        is_number = self._number is not None and not isinstance(self._value, Name | Call)
        if self._number is not None:
            self._number.selectAll()
        first: QWidget = self._number if self._number and is_number else self.search
        if self._quote and isinstance(self._value, Quote | Blank):
            first = self._quote.field
        self.open_at(anchor, layout, first)

    def _takes(self, sort: Sort) -> bool:
        return self._slot is None or (sort.fits(self._slot.sort) and not self._slot.variable)

    def _trouble(self) -> list[QWidget]:
        problems = (
            one for one in self._analysis.problems if one.path[: len(self._path)] == self._path
        )
        problem = next(
            (one for one in problems if one.path[len(self._path) :] in ((), ("word",))), None
        )
        if problem is None or isinstance(self._value, Blank):
            return []
        return [text_label(say(problem.message.then(problem.hint)), "error", wrap=True)]

    def _number_row(self) -> list[QLayout]:
        if not self._takes(Sort.NUMBER):
            return []
        self._number = NumberBox(tr("Number"), -limits.NUMBER, limits.NUMBER)
        self._number.set_value(self._value.value if isinstance(self._value, Number) else 1)
        self._number.installEventFilter(self)
        use = button(tr("Use this number"), self._use_number, kind="primary")
        return [row(self._number, use, grow=self._number)]

    def _use_number(self) -> None:
        if self._number is not None:
            self._number.interpretText()
            self._set(Number(value=self._number.value()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """What cannot be part of a number begins a search."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            typed = event.text().strip()
            if typed and typed.isprintable() and not (typed.isdigit() or typed == "-"):
                self.search.setFocus()
                self.search.insert(typed)
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self._number is not None and self.focusWidget() is self._number:
            self._use_number()
        elif not (is_enter and self._quote and self.focusWidget() is self._quote.field):
            super().keyPressEvent(event)

    def _offer_typed(self, text: str) -> None:
        """A number or a cell may simply be typed."""
        text, cells = text.strip(), topology_of(board_of(self._game) or Board()).cells
        typed: list[Offer] = []
        if re.fullmatch(r"-?[0-9]{1,8}", text) and self._takes(Sort.NUMBER):
            typed = [Offer((text,), SORT_ICONS[Sort.NUMBER], Sort.NUMBER, Number(value=int(text)))]
        elif named_cell(text) in cells and self._takes(Sort.CELL):
            typed = [Offer((text,), SORT_ICONS[Sort.CELL], Sort.CELL, Name(name=text))]
        finds = self._finds if text else {}
        self.offers.show_groups({tr("As typed"): typed, **self._groups, **finds})

    @cached_property
    def _finds(self) -> Groups:
        return slot_finds(self._analysis, self._path)

    def _small_board(self) -> list[QLayout]:
        whole = board_of(self._game)
        if whole is None or has_no_board(self._game) or not self._takes(Sort.CELL):
            return []
        board = CellPicker(
            whole, self._document.folder, literal_cells(self._value) or (), _BOARD_ROOM
        )
        area = scrolling(board)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        area.setFixedSize(min(board.width(), 300) + 10, min(board.height(), 300) + 10)
        if self._slot is None or self._slot.sort is Sort.CELL:
            board.picked.connect(self._use_cell)
            return [column(heading(tr("Or click a cell")), area, STRETCH)]
        use = button(
            tr("Use these cells"), lambda: self._set(cells_value(board.cells)), kind="primary"
        )
        return [column(heading(tr("Or mark cells")), area, STRETCH, use)]

    def _token_list(self) -> list[QLayout]:
        if not self._is_for(Sort.KINDS) or self._is_item() or len(self._game.tokens) < 2:
            return []
        ticks = TokenTicks(self._game, self._document.folder, self._value)
        use = button(tr("Use these tokens"), lambda: self._set(ticks.value()), kind="primary")
        return [column(heading(tr("Or tick several")), ticks, use)]

    def _use_cell(self, cell: Cell) -> None:
        self._set(Name(name=cell_name(cell)))

    def _footer(self) -> QLayout:
        clear = button(tr("Clear"), self._clear, "backspace-outline", "quiet")
        clear.setEnabled(not isinstance(self._value, Blank))
        footer = row(clear, STRETCH, gap=4)
        if self._is_item():
            footer.addWidget(button(tr("Remove this item"), self._remove, "minus", "quiet"))
        if self._slot and self._slot.variable and self._slot.sort in FIRST_VALUES:
            self.offer_to_make(tr("New variable"), partial(self._new_variable, self._slot.sort))
        elif self._is_for(Sort.PILE):
            self.offer_to_make(tr("New pile"), self._new_pile)
        elif self._is_for(Sort.KIND) and self._may_want_a_token():
            self.offer_to_make(tr("New token"), self._new_token)
        elif self._is_for(Sort.MOVE) and self._is_follow_up():
            self.offer_to_make(tr("New follow-up move"), self._new_move)
        elif self._is_for(Sort.CHOICES) and not self._is_item():
            self.offer_to_make(tr("New choices"), self._new_choices)
            self.search.setPlaceholderText(tr("Search, or type choices: Accept, Refuse"))
        elif self._sounds:
            footer.addWidget(self._sounds.adder(self))
        if self.maker:
            footer.addWidget(self.maker)
        if self._game is self._document.game and can_define(self._analysis, self._path):
            make = button(tr("Make a card"), self._define, "card-plus-outline", "quiet")
            make.setAccessibleName(tr("Make a card from this"))
            make.setToolTip(tr("Give this value a name, and find it in the palette and in slots."))
            footer.addWidget(make)
        return footer

    def _is_for(self, sort: Sort) -> bool:
        return self._slot is not None and self._slot.sort is sort

    def _is_follow_up(self) -> bool:
        """A card of the designer's own belongs to no token that could have the move."""
        word = self._analysis.word_at(self._path[:-2])
        return (
            word is not None
            and word.role is Role.THEN
            and self._path[0] not in ("defines", "tables")
        )

    def _may_want_a_token(self) -> bool:
        return can_add(self._game, ("tokens",)) and not has_no_board(self._game)

    def _new_pile(self, name: str) -> None:
        self._edit(tr("New pile"), self._with_new(("piles",), name)[0])

    def _new_token(self, name: str) -> None:
        self._edit(tr("New token"), self._with_new(("tokens",), name)[0])

    def _new_move(self, name: str) -> None:
        game, path = self._with_new((*sheet_of(self._path)[:-2], "moves"), name or tr("Follow-up"))
        self._edit(tr("New follow-up move"), set_at(game, (*path, "follow_up"), True))
        self.move_made.emit(path)

    def _new_choices(self, typed: str) -> None:
        """Choices belong to a variable, which can also remember the answer."""
        names = list(filter(None, map(str.strip, typed.split(","))))
        game, path = with_part(self._game, ("variables",), tr("reply"))
        game = with_choices(set_at(game, (*path, "shown"), False), path, names)
        items = tuple(Name(name=choice.name) for choice in get_at(game, path).choices)
        self._edit(tr("New choices"), set_at(game, self._path, Call(word="[]", args=items)))

    def _with_new(self, parts: Path, name: str) -> tuple[Game, Path]:
        """The slot names a new part."""
        game, path = with_part(self._game, parts, name)
        return set_at(game, self._path, Name(name=get_at(game, path).name)), path

    def _define(self) -> None:
        anchor = QRect(self.pos(), QSize(1, 1))
        self.close()
        ask_to_define(self.parentWidget(), self._document, self._path, anchor)

    def _is_item(self) -> bool:
        """Of a list, or of a word that takes some other number of values."""
        if self._path[-2] != "args":
            return False
        word, holder = self._analysis.word_at(self._path[:-2]), get_at(self._game, self._path[:-2])
        return word.is_list if word else hasattr(holder, "word") or self._slot is None

    def _take(self, offer: Offer) -> None:
        game = able_to_say(self._game, offer)
        self._edit(tr("Fill a slot"), set_at(game, self._path, offer.content))

    def _set(self, value: Value) -> None:
        self._edit(tr("Fill a slot"), set_at(self._game, self._path, value))

    def _clear(self) -> None:
        sort = self._slot.sort if self._slot else self._analysis.sort_at(self._path)
        self._edit(tr("Clear a slot"), set_at(self._game, self._path, Blank(sort=sort or "")))

    def _remove(self) -> None:
        self._edit(tr("Remove an item"), remove_at(self._game, self._path))

    def _new_variable(self, sort: Sort, name: str) -> None:
        unnamed = tr("score") if sort is Sort.NUMBER else tr("memory")
        game, path = self._with_new(("variables",), name or unnamed)
        name, value = get_at(game, path).name, FIRST_VALUES[sort]
        variable = Variable(name=name, value=value, shown=sort is Sort.NUMBER)
        self._edit(tr("Add a variable"), set_at(game, path, variable))

    def _edit(self, text: str, game: Game) -> None:
        self.close()
        self._document.edit(text, game)
