"""Joins the step cards, the buttons and the breakpoints to the Timeline tab and the editors."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from designer_app.editors.cards.popups import passing_menu
from designer_app.explaining.breakpoints import Hit
from designer_app.explaining.stepping import Stop, Stride
from designer_app.explaining.trace import MOST_MOMENTS, Moment, Trace
from designer_app.origins import can_stop_at
from designer_app.panels.debugger.arranger import Arranger
from designer_app.panels.debugger.lamp import Lamp
from designer_app.panels.debugger.lookout import Lookout
from designer_app.panels.debugger.small_board import glimpses
from designer_app.panels.debugger.step_cards import StepCards
from designer_app.panels.debugger.stepper import Stepper
from designer_app.panels.debugger.tools import Tools
from designer_app.widgets.buttons import menu_item
from designer_app.widgets.marks import add_stop_item
from runtime_player.hosts.qt.translation import tr
from runtime_player.notation import name_of_cell

if TYPE_CHECKING:
    from designer_app.panels.debugger.inspector import Inspector
    from designer_app.panels.timeline.tab import TimelineTab
    from designer_app.window.workspace import Workspace


class Debugger(QObject):
    def __init__(self, workspace: "Workspace", tab: "TimelineTab") -> None:
        super().__init__(workspace)
        self._workspace, self._tab = workspace, tab
        self._playback, self._spotlight = workspace.playback, workspace.document.spotlight
        self._inspector: Inspector | None = None
        self.stepper = Stepper(self._playback, workspace.inquiries, self)
        self.lookout = Lookout(self._playback, workspace.inquiries, self._spotlight, self)
        self.cards = StepCards()
        self._lamp = Lamp(workspace, self.cards)
        self.arranger = Arranger(self._playback, workspace.player.view)
        self.tools = tools = Tools()
        strides: dict[Stride, tuple[str, str, str]] = {
            "back": (tr("Back"), "step-backward", tr("Back by one step (Shift+F8)")),
            "in": (tr("Step in"), "debug-step-into", tr("Step in: the very next step (F11)")),
            "over": (tr("Over"), "debug-step-over", tr("Over this step and all within it (F10)")),
            "out": (tr("Out"), "debug-step-out", tr("Out of what holds this step (Shift+F11)")),
        }
        for stride, face in strides.items():
            tools.add(*face, partial(self.step, stride))
        about = tr("Continue to the next breakpoint, or else let play go on (F8)")
        self._continue = tools.add(tr("Continue"), "skip-next-outline", about, self.carry_on)
        tools.add_divider()
        about = tr("Show the variables, watches and breakpoints (F4)")
        self._variables = tools.add(tr("Variables"), "variable", about, self.switch_variables)
        about = tr("Arrange the position by hand")
        self._arrange = tools.add(tr("Arrange"), "cursor-move", about, self.switch_arranging)
        self._variables.setCheckable(True)
        self._arrange.setCheckable(True)
        tab.tools.addWidget(tools, 1)
        tab.detail.addWidget(self.cards, 1)
        tab.detail.addWidget(self.arranger, 1)
        self._connect()

    def open(self, place: int, moment: int | None) -> None:
        self._take_the_stage()
        self.stepper.open(Stop(place, moment))

    def step(self, stride: Stride) -> None:
        self._take_the_stage()
        self.stepper.step(stride)

    def carry_on(self) -> None:
        self._arrange_tokens(False)
        self.lookout.continue_from(self.stepper.stop)

    def switch_variables(self) -> None:
        self._show_variables(not (self._inspector and self._inspector.pane.isVisible()))

    def switch_arranging(self) -> None:
        if self.arranger.is_on:
            self._play_on()
        elif self._playback.session:
            self._take_the_stage()
            self.stepper.close()
            self._playback.hold()
            self._arrange_tokens(True)
            self.arranger.sheet.setFocus()

    def add_cell_items(self, cell: int, menu: QMenu) -> None:
        session = self._playback.session
        assert session
        menu.addSeparator()
        self.arranger.add_items(cell, menu)
        if session.manifest.marks:
            show = partial(self._show_variables, True, name_of_cell(session.manifest, cell))
            menu_item(menu, tr("Show its variables"), show, "variable")

    def _connect(self) -> None:
        self._tab.open_changed.connect(self._follow_tab)
        # Tracing holds Python's lock, and would make the board lag behind the slider.
        self._tab.slider.sliderPressed.connect(lambda: self.stepper.follow(False))
        self._tab.slider.sliderReleased.connect(lambda: self.stepper.follow(self._tab.is_open))
        self._playback.changed.connect(self._show_state)
        self._playback.played_on.connect(partial(self._arrange_tokens, False))
        self._spotlight.stops_changed.connect(self._show_breakpoints)
        self.stepper.changed.connect(self._show_scene)
        self.stepper.opened.connect(self._lamp.reveal)
        self.stepper.interrupted.connect(self._reopen)
        self.stepper.left.connect(self._let_go)
        self.lookout.hit.connect(self._stop_at)
        self.lookout.ran_out.connect(self._run_to_the_end)
        self.cards.chosen.connect(self._choose)
        self.cards.menu_wanted.connect(self._offer_menu)
        self.cards.glimpses_wanted.connect(self._fetch_glimpses)
        self.arranger.finished.connect(self._play_on)
        self.arranger.refused.connect(self._workspace.hint)

    # Holding and letting go.

    def _take_the_stage(self) -> None:
        self._lamp.reason = None
        self.lookout.stand_down()
        self._arrange_tokens(False)
        self._workspace.open_tab("timeline")

    def _stop_at(self, hit: Hit) -> None:
        self.open(*hit.stop)
        self._lamp.reason = hit.reason

    def _choose(self, moment: int | None) -> None:
        if moment is None:
            self.stepper.close()
        elif self.stepper.scene and self.cards.trace.place <= self._playback.last:
            self.open(self.cards.trace.place, moment)

    def _reopen(self, moment: Moment) -> None:
        """The light has followed its card through the edit."""
        session, game, lit = self._playback.session, self._playback.game, self._spotlight.lit
        if session and game and session.is_held and (lit or moment.origin is None):
            self.stepper.reopen(moment, self._spotlight.there([lit], game) if lit else [None])

    def _let_go(self) -> None:
        if not self.arranger.is_on:
            self._playback.release()

    def _run_to_the_end(self) -> None:
        if self._playback.place != self._playback.last:
            self._playback.go_to(self._playback.last)
        self._play_on()

    def _play_on(self) -> None:
        self._arrange_tokens(False)
        self._playback.play_from_here()

    def _arrange_tokens(self, is_on: bool) -> None:
        self.arranger.switch(is_on)
        self.cards.setVisible(not is_on)
        self._arrange.setChecked(is_on)
        self._show_state()

    def _follow_tab(self, is_open: bool) -> None:
        """A closed tab must not leave the game held, with no button to let it go."""
        if not is_open and self._workspace.isVisible() and not self._tab.window().isMinimized():
            self._arrange_tokens(False)
            self._show_variables(False)
            self.stepper.close()
        self.stepper.follow(is_open)

    def _show_variables(self, is_shown: bool, search: str = "") -> None:
        self._variables.setChecked(is_shown)
        if is_shown and not self._inspector:
            from designer_app.panels.debugger.inspector import Inspector  # it needs the editors

            self._inspector = Inspector(self._workspace, self.stepper, self.arranger.make)
            self._inspector.pane.closed.connect(self.switch_variables)
            self._workspace.add_side_pane(self._inspector.pane)
        if self._inspector:
            if is_shown:
                self._workspace.open_tab("timeline")
            self._inspector.pane.setVisible(is_shown)
            self._inspector.pane.search.setText(search)
            self._inspector.refresh()

    # What is shown.

    def _show_state(self) -> None:
        session, scene = self._playback.session, self.stepper.scene
        is_held = bool(session and session.is_held)
        self.tools.setEnabled(session is not None)
        self._continue.setEnabled(is_held or self._playback.place < self._playback.last)
        if scene and scene.trace.is_cut:
            self.tools.show_state(tr("First {count} steps", count=f"{MOST_MOMENTS:,}"))
        else:
            self.tools.show_state(tr("Paused") if is_held else "")

    def _show_scene(self) -> None:
        scene, running = self.stepper.scene, self._playback.running
        if running:
            trace, moment = (scene.trace, scene.stop.moment) if scene else (Trace(0, ()), None)
            self.cards.show_trace(trace, running.cartridge, moment)
            self.cards.show_glimpses(trace, scene.glimpses if scene else {})
        self._show_breakpoints()
        self._show_state()
        self._lamp.show_scene(scene, is_reopening=self.stepper.is_reopening)

    def _show_breakpoints(self) -> None:
        if game := self._playback.game:
            self.cards.show_breakpoints(self._spotlight.there(self._spotlight.breakpoints, game))

    def _fetch_glimpses(self, moments: list[Moment]) -> None:
        running, trace = self._playback.running, self.cards.trace
        if running and self.stepper.is_current:
            work = partial(glimpses, running.cartridge.art.board.layout, trace, moments)
            self._workspace.inquiries.ask(
                work, partial(self.cards.show_glimpses, trace), self.cards
            )

    def _offer_menu(self, moment: Moment, point: QPoint) -> None:
        origin = moment.origin and self._spotlight.here(moment.origin, self._playback.game)
        if origin and can_stop_at(origin):
            menu = passing_menu(self.cards)
            add_stop_item(menu, self._spotlight, origin)
            menu.popup(point)
