"""Shows the game, reads a line, and passes it on to the session."""

import re
import sys

from model.cells import cell_name, named_cell
from model.wording import Phrase, phrase
from runtime_player.actions import key_names_of
from runtime_player.console.flow import RESULTS_WAIT
from runtime_player.console.scene import Message, Place
from runtime_player.display import Display
from runtime_player.hosts.terminal.curtain import Curtain
from runtime_player.hosts.terminal.diagram import board_lines, dice_lines, legend_lines, pile_line
from runtime_player.hosts.terminal.help import COMMAND_HELP, KEY_HELP, TICK_HELP, TURN_HELP
from runtime_player.hosts.terminal.menus import LEAVING_WORDS, TextMenu, personal_words, shows_board
from runtime_player.hosts.terminal.printing import print_line, wrapped_lines
from runtime_player.kernel.rules import Key
from runtime_player.kernel.talk import KEPT_SAYINGS, SAYING_SIZE
from runtime_player.messages import MESSAGES, is_sealed, word_name, word_saying, word_sealed
from runtime_player.notation import AmbiguousMove, NamedMove, PlayError
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import ShownBoard, ShownReadout, ShownText
from runtime_player.session import Session

_LONGEST_RUN = 1000  # bots' moves between two prompts, as their game may never end

_ASKING_WORDS = ("help", "?", "moves", "hint", "board")


class Dialogue:
    def __init__(self, screens: Screens, menu: TextMenu) -> None:
        self.screens, self.menu = screens, menu
        self.is_ticking = self.session.manifest.tick_rate > 0
        self.is_introduced = False
        self.told = self.session, len(self.session.history)
        self.sayings_told = 0
        self.curtain = Curtain()
        self.commands = {
            "help": self._help,
            "?": self._help,
            "moves": self._list_moves,
            "hint": self._hint,
            "board": self._show,
            "back": self._take_back,
            "take back": self._take_back,
            "undo": self._take_back,
            "restart": self._restart,
            "menu": screens.back,
        }

    @property
    def session(self) -> Session:
        return self.screens.session

    @property
    def display(self) -> Display:
        return self.session.display

    def run(self, *, once: bool = False) -> bool:
        """Until the board is out of sight. Says whether the player goes on.

        At the end of the game a person may still take back or restart; piped input may not.
        """
        if not self.is_introduced:
            self.is_introduced = True
            print_line(self.session.manifest.title)
            self._instruct()
            print_line(phrase("Type “help” to see how to play, or “moves” to list the moves."))
        try:
            return self._converse(once)
        finally:
            self.curtain.shut()

    def _converse(self, once: bool) -> bool:
        self._carry_on()
        while shows_board(self.screens) and not self.screens.wants_to_close:
            if self.session.is_over() and not sys.stdin.isatty():
                return False
            self.menu.tell_news()
            line = " ".join(input("> ").casefold().split())
            try:
                if self._is_button(line):
                    self._press(line)
                elif line in LEAVING_WORDS:
                    return False
                else:
                    self._obey(line)
                if once and line not in _ASKING_WORDS:
                    break
            except PlayError as error:
                print_line(error.message)
        return True

    def press_action(self, action: str) -> bool:
        """Says whether the screen has such a button, and it could be pressed."""
        for button in self.menu.buttons():
            if button.action == action and button.is_enabled:
                self.screens.press(button.key)
                return True
        return False

    def lines(self) -> list[object]:
        """The board, and what the screen says round it."""
        display, manifest = self.display, self.session.manifest
        items = list(self.screens.shown().seen())
        boards = [item for item in items if isinstance(item, ShownBoard)]
        is_bare = any(board.is_bare for board in boards)
        said = [
            personal_words(item, manifest.players)
            for item in items
            if isinstance(item, ShownReadout) or (isinstance(item, ShownText) and is_bare)
        ]
        news: object = display.headline
        if display.tone == Place.TURN and not any(board.needs_banner for board in boards):
            news = ""
        elif display.detail:
            news = phrase("{news}. {detail}", news=display.headline, detail=display.detail)
        return [
            *board_lines(display, self.screens.art, self.session.match.rules),
            "",
            *wrapped_lines("   ".join(said)),
            *(() if is_bare else display.values),
            *(pile_line(manifest, pile) for pile in display.piles),
            *dice_lines(self.session.match.rules),
            *(display.sayings if self.is_ticking else display.sayings[-1:] * display.is_asking),
            news,
        ]

    def _is_button(self, line: str) -> bool:
        """Hints and taking back have commands of their own, which say more."""
        others = (one for one in self.menu.buttons() if one.action not in ("hint", "take_back"))
        return any(str(one.text).casefold() == line for one in others)

    def _press(self, words: str) -> None:
        """What stirs but stays as it was, as a hint that blinks does, is named."""
        before = self.session, dict(self.display.tokens)
        self.menu.press(words)
        astir = () if self.session.manifest.planes else self.display.sprites
        stirred = {cell_name((int(one.x), int(one.y))) for one in astir}
        self._carry_on()
        if stirred and before == (self.session, self.display.tokens):
            print_line(phrase("Look at {cells}.", cells=", ".join(sorted(stirred))))

    def _obey(self, line: str) -> None:
        named = key_names_of(self.session.manifest) | {Key.NONE: "none"}
        known = {name.casefold().replace(" ", "_"): key for key, name in named.items()}
        keys = [known[word] for word in line.split() if word in known]
        is_keys = len(keys) == len(line.split())
        if line in self.commands:
            self.commands[line]()
        elif self.session.is_over():
            print_line(phrase("The game is over. Type “back”, “restart” or “quit”."))
        elif line in self._choices():
            self.session.choose(int(line) - 1)
            self._tick(1 if self._is_running() else 0)
        elif self.is_ticking and (many := re.fullmatch(r"tick(?: ([0-9]{1,6}))?", line)):
            self._tick(int(many[1] or 1))
        elif self.is_ticking and is_keys:
            for pad, key in enumerate(keys):
                if key != Key.NONE:
                    self.session.key(key, pad)
            self._tick(1)
        elif is_keys and keys and all(map(self._uses, keys)):
            for key in keys:
                self.session.hurry()
                self.session.key(key)
            self._carry_on()
        elif line:
            self._move(line)
        else:
            self._carry_on()

    def _uses(self, key: Key) -> bool:
        rules, moves = self.session.match.rules, self.session.manifest.moves
        return key != Key.NONE and any(rules.key_of(at) == key for at in range(1, len(moves)))

    def _is_running(self) -> bool:
        self.session.hurry()
        return self.is_ticking and self.session.wake_after() is not None

    def _move(self, line: str) -> None:
        joined = re.sub(r"(?<=[0-9])[ -]+(?=[a-z]{1,2}[0-9])", "-", line)
        word = re.sub("[ =,]+", "=", joined)
        try:
            self.session.play_typed(word)
        except AmbiguousMove:
            cells = [cell for name in word.split("-") if (cell := named_cell(name))]
            if not cells or "=" in word:
                raise
            # Clicking the cells makes the console offer the choices.
            self.session.cancel()
            for column, row in cells:
                self.session.click(row * self.session.manifest.columns + column)
            self._carry_on()
        else:
            self._tick(1 if self.is_ticking else 0)

    def _tick(self, ticks: int) -> None:
        """Runs the clock for so many ticks, and shows what comes of it."""
        session, rules = self.session, self.session.match.rules
        last = rules.turn() + ticks
        if ticks and self._offers(Message.CANCEL):
            session.cancel()
        if ticks:
            session.console.run_clock()
        while rules.turn() < last and session.wake_after() is not None:
            session.skip_wait()
        session.let_keys_go()
        self._carry_on()

    def _carry_on(self) -> None:
        """Skips animations and lets the bots move, with the clock stopped."""
        session = self.session
        if not shows_board(self.screens):
            return
        if self._is_running():
            session.cancel()
        last = len(session.history) + _LONGEST_RUN
        session.hurry()
        while len(session.history) < last and session.wake_after() is not None:
            if not session.match.rules.has_secrets():
                self._tell_moves()
            session.skip_wait()
            session.hurry()
        if (confidant := session.console.confidant()) != self.curtain.seat:
            self.curtain.shut()
        self._tell_moves()
        self.curtain.open_for(confidant)
        self._show()
        if session.wake_after() is not None:
            print_line(phrase("Press Enter to let the bots play on."))
        if session.is_over():
            self.screens.shown()
            self.screens.advance(RESULTS_WAIT)

    def _tell_moves(self) -> None:
        """Picks are left out, as they may be secret."""
        history = self.session.history
        manifest = self.session.manifest
        for played in history[self.told[1] if self.told[0] is self.session else 0 :]:
            if isinstance(played, NamedMove) and played.name and not self.is_ticking:
                move: Phrase | str = f"{word_name(played.name)} {'-'.join(played.cells)}".rstrip()
                if is_sealed(manifest, played.name):
                    move = word_sealed(manifest, played.name)
                print_line(phrase("{player}: {move}", player=word_name(played.player), move=move))
        self._tell_sayings(self.sayings_told if self.told[0] is self.session else 0)
        self.told = self.session, len(history)

    def _tell_sayings(self, told: int) -> None:
        """Each once. A question for a person stands above its answers instead."""
        rules = self.session.match.rules
        made = self.sayings_told = rules.said_count()
        is_open = self.display.is_asking and bool(self.display.buttons)
        for number in (
            () if self.is_ticking else range(max(told, made - KEPT_SAYINGS), made - is_open)
        ):
            parts = [rules.said(number, part) for part in range(SAYING_SIZE)]
            print_line(word_saying(self.session.manifest, parts))

    def _show(self) -> None:
        *lines, news = self.lines()
        if self.is_ticking and self.display.tone == Place.TURN:
            news = phrase("Tick {number}", number=self.session.match.rules.turn())
        for line in ("", *lines, news):
            print_line(line)
        for number, label in self._choices().items():
            print_line(f"  {number}. {label}")

    def _offers(self, command: Message) -> bool:
        """The console's own command, if it has one, is the last button."""
        return any(last.text == MESSAGES[command].text for last in self.display.buttons[-1:])

    def _choices(self) -> dict[str, str]:
        """Here the clock runs only when it is told to, so it needs no button."""
        buttons = self.display.buttons[:-1] if self._offers(Message.PLAY) else self.display.buttons
        return {str(number): str(label) for number, label in enumerate(buttons, 1)}

    def _instruct(self) -> None:
        for paragraph in (*self.session.manifest.instructions, *legend_lines(self.screens.art)):
            for line in wrapped_lines(paragraph):
                print_line(line)

    def _help(self) -> None:
        self._instruct()
        turns = TURN_HELP + KEY_HELP if any(map(self._uses, Key)) else TURN_HELP
        for typed, meaning in (*(TICK_HELP if self.is_ticking else turns), *COMMAND_HELP):
            print_line(f"  {typed:<11}{meaning}")
        if buttons := ", ".join(str(button.text) for button in self.menu.buttons()):
            print_line(phrase("Or the words on a button: {buttons}", buttons=buttons))

    def _list_moves(self) -> None:
        moves = "  ".join(self.session.typed_moves()) or str(phrase("You have no move now."))
        for line in wrapped_lines(moves):
            print_line(line)

    def _hint(self) -> None:
        session = self.session
        if not self.press_action("hint"):
            print_line(phrase("There is no hint now."))
            return
        while session.wake_after() is not None:
            session.skip_wait()
        print_line(self.display.detail)

    def _take_back(self) -> None:
        if self.press_action("take_back"):
            self._carry_on()
        elif self.session.can_take_back():
            print_line(phrase("This game does not let you take a move back."))
        else:
            print_line(phrase("There is no move to take back."))

    def _restart(self) -> None:
        """The button for it may be on the pause screen."""
        if not self.press_action("play"):
            self.screens.back()
            self.press_action("play")
        self.press_action("confirm")  # nobody types the word by accident
        self._carry_on()
