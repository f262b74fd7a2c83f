"""Writes the table into the scene: panels, piles, dice, and the notice to pass the screen on."""

from runtime_player.console.dice_tray import MOST_DICE_SHOWN, DiceTray
from runtime_player.console.fittings import Fit, Ink
from runtime_player.console.scene import UNIT, Message, Scene, SceneLayer, Sheet
from runtime_player.console.spreader import DEGREE
from runtime_player.console.table_controls import TableControls
from runtime_player.console.table_rows import TablePart, TableRows
from runtime_player.kernel.move_lists import is_same_move
from runtime_player.kernel.rules import NOBODY, NOTHING, UNSEEN, Result, Rules, Status


class TableDrawer:
    def __init__(self, view: Rules, table: TableControls, scene: Scene) -> None:
        self.view = view
        self.table = table
        self.picker = table.picker
        self.referee = table.referee
        self.dealer = table.dealer
        self.fittings = table.fittings
        self.spreader = table.spreader
        cards = self.dealer.piles * self.dealer.room
        dice = min(view.dice_room(), MOST_DICE_SHOWN)
        scene.table = Sheet(SceneLayer.TABLE, 3 * cards + 9 * dice + 2 * self.fittings.room + 32)
        self.rows = TableRows(scene.table)
        self.tray = DiceTray(view, table.spreader, self.rows)

    def draw(self) -> None:
        fittings = self.fittings
        if fittings.count == 0:
            return
        self.table.keep_up()
        self.rows.sheet.begin()
        for at in range(fittings.count):
            self._fitting(at)
        for at in range(fittings.count if self.dealer.is_moving() else 0):
            if fittings.is_home(at):
                self._flights(at)
        if self.referee.awaited != NOBODY:
            self._curtain(self.referee.awaited)
        elif self.table.is_dragging:
            self._dragged(self.picker.held, self.picker.held_place)
        elif self.table.focus != NOTHING:
            self._focus(self.table.focus, self.table.place)
        self.rows.sheet.end()

    def _fitting(self, at: int) -> None:
        fittings = self.fittings
        rows = self.rows
        which = fittings.which(at)
        fit = fittings.fits[at]
        em = min(fittings.em, fittings.heights[at] * 5 // 6)
        rows.box(fittings.middle_x(at), fittings.middle_y(at), fittings.widths[at], em)
        if fittings.is_home(at):
            self._pile(at, which)
        elif fit == Fit.CAPTION:
            rows.box(rows.x, rows.y, max(1, rows.width - em // 4), em * 7 // 8)
            rows.put(TablePart.CAPTION, Ink.MUTED, which, self.dealer.seen.pile_size(which))
        elif fit == Fit.TALLY:
            self._tally(at, self.dealer.seen.pile_size(which))
        elif fit == Fit.DICE:
            director = self.referee.director
            for die in range(self.tray.count()):
                glow = self._glow(at, min(die, self.table.count_in(at) - 1))
                self.tray.draw(at, die, glow, director.tumbling(), director.elapsed)
        elif fit == Fit.PANEL:
            rows.height = fittings.heights[at]
            is_due = self._is_due(which)
            rows.plate(Ink.GOLD if is_due else Ink.LINE, em // 2, em // (7 if is_due else 16))
            rows.plate(Ink.PANEL if self.view.in_play(which) else Ink.FELT, em // 2, 0)
        elif fit == Fit.NAME:
            self._name(at, which, em)
        elif fit == Fit.VALUE:
            rows.height = em * 7 // 8
            rows.put(TablePart.VALUE, Ink.TEXT, which, self.view.value(which))
        elif fit == Fit.NOTE:
            rows.height = min(fittings.heights[at], 2 * em)
            rows.plate(Ink.PANEL, rows.height // 2, 0)
            rows.box(rows.x, rows.y, max(1, rows.width - em), em)
            rows.put(TablePart.NOTE, Ink.TEXT, which, self.view.value(which))

    def _is_due(self, seat: int) -> bool:
        """Whether it is their turn or, at the end, they have won."""
        if self.view.status() == Status.OVER and not self.referee.director.acting:
            return self.view.result(seat) == Result.WON
        return seat == self.referee.mover and not self.referee.is_ticking()

    def _name(self, at: int, seat: int, em: int) -> None:
        rows = self.rows
        side = em * 6 // 5
        rows.box(self.fittings.lefts[at] + side // 2, rows.y, side, side)
        rows.put(TablePart.BADGE, seat, 0, 0)
        width = max(1, self.fittings.widths[at] - side - em // 4)
        rows.box(rows.x + side // 2 + em // 4 + width // 2, rows.y, width, em)
        rows.put(TablePart.NAME, Ink.TEXT if self.view.in_play(seat) else Ink.MUTED, seat, 0)

    def _tally(self, at: int, size: int) -> None:
        fittings = self.fittings
        rows = self.rows
        side = min(fittings.em * 5 // 4, fittings.heights[at] * 2 // 3)
        bottom = fittings.tops[at] + fittings.heights[at]
        rows.box(fittings.middle_x(at), bottom - side // 2, side * 4 // 3, side)
        rows.plate(Ink.DARK, side // 2, 0)
        rows.box(rows.x, rows.y, side * 7 // 6, side * 3 // 4)
        rows.put(TablePart.NUMBER, Ink.PAPER, size, 0)

    def _pile(self, at: int, pile: int) -> None:
        """Of a stack, only enough cards to show how thick it is."""
        count = self.dealer.cards.counts[pile]
        is_stack = self.fittings.fits[at] == Fit.STACK
        first = pile * self.dealer.room
        if is_stack or count == 0:
            self._rest(at, 0, 1)
            radius = self.rows.width // 16
            glow = self._glow(at, 0) if count == 0 else Ink.FELT
            self.rows.plate(Ink.LINE if glow == Ink.FELT else Ink(glow), radius, radius // 3)
            self.rows.plate(Ink.WELL, radius, 0)
        top = count - 1
        while top >= 0 and self.dealer.is_flying(first + top):
            top -= 1
        for place in range(top + 1):
            is_buried = is_stack and place < top - 2 and (place % 8 != 0 or place > 48)
            is_lifted = self.table.is_dragging and self._is_held(at, place)
            if not (is_buried or is_lifted or self.dealer.is_flying(first + place)):
                self._moving(at, place, count)

    def _flights(self, at: int) -> None:
        pile = self.fittings.which(at)
        count = self.dealer.cards.counts[pile]
        for place in range(count):
            if self.dealer.is_flying(pile * self.dealer.room + place):
                self._moving(at, place, count)

    def _rest(self, at: int, place: int, count: int) -> None:
        spreader = self.spreader
        self.dealer.place(at, place, count)
        self.rows.box(spreader.x, spreader.y, spreader.width, spreader.height)
        self.rows.angle = spreader.angle

    def _moving(self, at: int, place: int, count: int) -> None:
        """A card that turns over narrows to its edge, and shows its face as it widens."""
        rows = self.rows
        cards = self.dealer.cards
        card = self.fittings.which(at) * self.dealer.room + place
        kind = cards.kinds[card]
        is_stack = self.fittings.fits[at] == Fit.STACK
        self._rest(at, place, count)
        if is_stack and kind != UNSEEN and self.fittings.turns_cards:
            rows.angle = (place * 3 % 5 - 2) * 2 * DEGREE
        left = UNIT - self.dealer.progress(card)
        glow = self._glow(at, place) if not is_stack or place == count - 1 else Ink.FELT
        if left > 0:
            rows.x += (cards.xs[card] - rows.x) * left // UNIT
            rows.y += (cards.ys[card] - rows.y) * left // UNIT
            rows.angle += (cards.angles[card] - rows.angle) * left // UNIT
            rows.height += (cards.heights[card] - rows.height) * left // UNIT
            rows.width = rows.height * self.fittings.shapes[at] // UNIT
            if self.dealer.flips[card]:
                rows.width = rows.width * abs(UNIT - 2 * left) // UNIT
                kind = UNSEEN if 2 * left > UNIT else kind
        elif glow != Ink.FELT and self.fittings.fits[at] in (Fit.ROW, Fit.FAN):
            rows.y -= rows.height // (7 if glow == Ink.CHOSEN else 14)
        self._card(
            at, kind, glow, 0 if is_stack and kind == UNSEEN and left == 0 else rows.height // 70
        )
        if glow == Ink.FELT and not is_stack and self._has_choice(at):
            rows.plate(Ink.VEIL, rows.width // 18, 0)

    def _has_choice(self, at: int) -> bool:
        """Whether the person is to pick among the cards here."""
        picker = self.picker
        index = 0
        while index < picker.handled and picker.homes[index] != at:
            index += 1
        return index < picker.handled and not self.view.hides_moves()

    def _card(self, at: int, kind: int, glow: int, drop: int) -> None:
        rows = self.rows
        pile = self.fittings.which(at)
        if rows.width > 0:
            if drop > 0:
                rows.shadow(rows.width // 18, drop)
            if glow != Ink.FELT:
                rows.plate(Ink(glow), rows.width // 18, rows.width // 22)
            rows.put(TablePart.CARD, kind, pile, self.view.pile_back(pile))

    def _is_held(self, at: int, place: int) -> bool:
        return self.picker.held == at and self.picker.held_place == place

    def _glow(self, at: int, place: int) -> int:
        """The Ink round something that can be used now, or else FELT."""
        picker = self.picker
        if picker.held != NOTHING:
            if self._is_held(at, place):
                return Ink.CHOSEN
            if self.fittings.fits[at] == Fit.STACK and picker.is_goal(at):
                return Ink.GOLD
        hint = self.referee.marker.hint
        for index in range(picker.handled if hint.is_found else 0):
            if picker.is_made_by(index, at, place) and is_same_move(
                picker.moves, index, hint.move, 0
            ):
                return Ink.HINT
        return (
            Ink.GOLD if not self.view.hides_moves() and picker.is_playable(at, place) else Ink.FELT
        )

    def _kind_in(self, at: int, place: int) -> int:
        if self.fittings.fits[at] == Fit.DICE:
            return NOTHING
        pile = self.fittings.which(at)
        if self.dealer.cards.counts[pile] == 0:
            return NOTHING
        return self.dealer.cards.kinds[pile * self.dealer.room + place]

    def _dragged(self, at: int, place: int) -> None:
        self._rest(at, place, self.table.count_in(at))
        self.rows.box(self.table.x, self.table.y, self.rows.width, self.rows.height)
        if self._kind_in(at, place) != NOTHING:
            self._card(at, self._kind_in(at, place), Ink.CHOSEN, self.rows.height // 16)

    def _focus(self, at: int, place: int) -> None:
        """A card that can be seen is enlarged where it lies."""
        fittings = self.fittings
        rows = self.rows
        kind = self._kind_in(at, place)
        is_dice = fittings.fits[at] == Fit.DICE
        if kind >= 0 and self.dealer.is_moving():
            return
        self._rest(at, place, self.table.count_in(at))
        if is_dice and self.table.count_in(at) == 1:
            rows.box(fittings.middle_x(at), fittings.middle_y(at), fittings.widths[at], rows.height)
        if kind >= 0:
            self._enlarge(at)
        if self.table.is_keyed:
            if kind < 0:
                self._underline()
            else:
                rows.plate(Ink.DARK, rows.width // 18, rows.width // 11)
                rows.plate(Ink.PAPER, rows.width // 18, rows.width // 13)
            pile = NOTHING if is_dice else fittings.which(at)
            rows.put(TablePart.CURSOR, kind, pile, int(self.picker.is_playable(at, place)))
        if kind >= 0:
            self._card(at, kind, self._glow(at, place), rows.height // 40)

    def _enlarge(self, at: int) -> None:
        fittings = self.fittings
        rows = self.rows
        margin = fittings.em // 2
        height = min(max(rows.height * 6 // 5, 8 * fittings.em), fittings.height - 2 * margin)
        width = height * fittings.shapes[at] // UNIT
        x = max(width // 2 + margin, min(rows.x, fittings.width - width // 2 - margin))
        y = rows.y - rows.height // 14
        y = max(height // 2 + margin, min(y, fittings.height - height // 2 - margin))
        rows.box(x, y, width, height)

    def _underline(self) -> None:
        """The cursor as a frame, which hides nothing."""
        rows = self.rows
        x = rows.x
        y = rows.y
        line = self.fittings.em // 6
        width = rows.width + 4 * line
        height = rows.height + 4 * line
        for side in range(-1, 2, 2):
            rows.box(x, y + side * height // 2, width + line, line)
            rows.plate(Ink.TEXT, line // 2, 0)
            rows.box(x + side * width // 2, y, line, height + line)
            rows.plate(Ink.TEXT, line // 2, 0)
        rows.box(x, y, width, height)

    def _curtain(self, seat: int) -> None:
        rows = self.rows
        em = self.fittings.em
        x = self.fittings.width // 2
        y = self.table.curtain_y()
        width = min(self.fittings.width - em, 22 * em)
        rows.box(x, y, width, 7 * em)
        rows.shadow(em, em // 4)
        rows.plate(Ink.PAPER, em, em // 10)
        rows.plate(Ink.DARK, em, 0)
        rows.box(x, y - em * 3 // 2, width - 2 * em, em * 3 // 2)
        rows.put(TablePart.SAYING, Ink.PAPER, Message.HAND_OVER, seat)
        rows.box(x, y + em * 4 // 3, width - 4 * em, em * 5 // 2)
        rows.plate(Ink.GOLD, em // 2, 0)
        rows.box(x, rows.y, width - 5 * em, em)
        rows.put(TablePart.SAYING, Ink.DARK, Message.REVEAL, seat)
