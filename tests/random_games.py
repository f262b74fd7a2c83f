"""Makes valid games out of random words, so that every word meets every other."""

from random import Random

from model.cards import Call, Card, Name, Number, Quote
from model.game import Ending, Law, Move, Rule, Wish
from model.motion import Freedom, Hull
from model.paths import append_at, get_at, set_at
from model.setup import Placed, with_all_placements
from model.text import read_game
from model.topology import topology_of
from model.validation import analyse
from model.validation.libraries import unused_words
from model.vocabulary.word import Need, Role, Sort

SKELETON = """
format 1
use board_games
game "Random"{clock}
option level = 2
option harder = yes
option pace = Quick:
    choice Slow
    choice Quick
player One, team "A"
player Two, facing south
{third}
board {shape}({columns}, {rows}){settings}:
    link [a1, b1]
{markings}
{layer}
zone home:
    One = a1..b2
    Two = [c3, b3]
pile Bag, seen_by nobody
pile Hand, each_player, seen_by owner
sprite Blink, image "blink.png":
    frame, milliseconds 150
    frame
    state Open, last 2
    state Shut, first 2, last 2, times 1
variable motto = "B"
variable total = 3
variable score = 0, lowest -2, highest 5, each_player
variable ready = no, each_player
variable mark = b2
variable heading = forward, each_player
variable chosen = nobody
variable favourite = Pawn
variable phase = Early:
    choice Early
    choice Late
variable height = 1, each_cell, remembered
define near = cell + ways & friends:
    parameter cell = ?cell
    parameter ways = orthogonals
define strike:
    parameter cell = ?cell
    let it = cell + forward
    remove(it)
    height at cell += 1
define alarm, event:
    parameter spot = ?cell
    parameter loud = ?flag
rule Ring when game_starts:
    alarm(mark, harder)
token Pawn:
    look disc, sprite Blink
    is Stepper(all_directions, forward_diagonals)
token Rook, worth_to_bots 5:
    is Slider(orthogonals, orthogonals)
    is Jumper(diagonals, [forward_left, offset(1, 2)])
    variable moved = no
    variable aim = forward
token Guard, extends Rook, owner Two, reserve 2
token Stone, neutral, stacks{on_layer}
"""
PLACED = [
    *(Placed(token, owner) for token in ("Pawn", "Rook") for owner in ("One", "Two")),
    Placed("Guard", "Two"),
    Placed("Stone", None, 2),
]
BOARDS = [
    ("square", "", []),
    ("square", "", ["cut [c1, a3]"]),
    ("square", ", wrap_columns", []),
    ("square", ", wrap_columns, wrap_rows", ["cut b3"]),
    ("hex", "", []),
    ("hex", ", outline hexagon", []),
    ("track", ", loops", []),
    ("track", ", layout winding", []),
    (
        "graph",
        "",
        ["line [a1..c1, c3, a3, a1]", "line [a1, b2, c3]", "line [b1, b2, a3]", "line [a1, c2]"],
    ),
]
SIZES = [(3, 3), (5, 4), (8, 8), (11, 11), (19, 19)]


FREED = {
    0: {"free": Freedom(room=12, fenced=True), "hull": Hull(form="circle")},
    1: {"solid": True},
    3: {"solid": True},
}


def random_game(seed, *, has_free=False):
    return GameMaker(Random(seed), has_free).game


class GameMaker:
    """It builds as a designer does: it adds a card, then fills each slot from what is offered."""

    def __init__(self, random, has_free):
        self.random = random
        columns, rows = random.choice(SIZES)
        shape, settings, markings = random.choice(BOARDS[:2] if has_free else BOARDS)
        layered = random.random() < 0.3
        text = SKELETON.format(
            clock=", ticks 10" if has_free else random.choice(["", "", "", ", ticks 10"]),
            third=random.choice(["", 'player Three, team "A"']),
            columns=columns,
            rows=rows,
            shape=shape,
            settings=settings,
            markings="\n".join(f"    {marking}" for marking in markings),
            layer="layer Floor" * layered,
            on_layer=", layer Floor" * layered,
        )
        game = read_game(text + "variable prey = no_token\n" * has_free).game
        cells = topology_of(game.board).route
        taken = random.sample(cells, min(len(cells) * 2 // 3, 24))
        placed = {(cell, None): random.choice(PLACED) for cell in taken}
        self.game = with_all_placements(game, placed)
        for kind, fields in FREED.items() if has_free else ():
            token = self.game.tokens[kind].model_copy(update=fields)
            self.game = set_at(self.game, ("tokens", kind), token)
        # A move that is tried out may not use chance.
        self.barred = random.choice([Need.CHANCE, Need.TRIAL | Need.LAW])
        if random.random() < 0.4:
            self.add_card(self.add(("laws",), Law(name="Law")), {Role.REQUIRE})
        for number, holder in enumerate([(), ("tokens", 0), ("tokens", random.randrange(4))]):
            self.add_move((*holder, "moves"), f"Move {number}")
            self.add_rule((*holder, "rules"), f"Rule {number}")
        self.add_ending()
        for error in analyse(self.game).errors:
            if error.fix and error.fix.path[-1] == "counts_down":
                self.game = set_at(self.game, error.fix.path, error.fix.value)
        self.game = set_at(self.game, ("cover", "wish"), Wish())
        self.fill(("cover", "wish", "value"), 2, Sort.NUMBER)

    def add(self, path, part):
        self.game = append_at(self.game, path, part)
        return (*path, len(get_at(self.game, path)) - 1)

    def add_move(self, path, name):
        forced = Name(name="harder") if self.random.random() < 0.15 else None
        move = self.add(path, Move(name=name, forced=forced))
        for role, count in ((Role.PICK, self.random.randrange(3)), (Role.REQUIRE, 1)):
            for _ in range(count):
                self.add_card(move, {role})
        self.add_actions(move)

    def add_rule(self, path, name):
        rule = self.add(path, Rule(name=name))
        self.fill((*rule, "when"), 2)
        if self.random.random() < 0.15:
            self.game = set_at(self.game, (*rule, "when"), Name(name="alarm"))
        self.add_card(rule, {Role.REQUIRE})
        self.add_actions(rule)

    def add_ending(self):
        ending = self.add(("endings",), Ending(name="End", at_once=self.random.random() < 0.3))
        late = Call(word=">", args=(Name(name="turn"), Number(value=8)))
        self.add((*ending, "cards"), Card(word="require", args=(late,)))
        self.add_card(ending, {Role.REQUIRE})
        self.add_card(ending, {Role.RESULT})

    def add_actions(self, holder):
        for _ in range(self.random.randint(1, 3)):
            self.add_card(holder, {Role.ACTION, Role.CONTROL, Role.THEN})

    def add_card(self, holder, roles):
        analysis = analyse(self.game)
        words = [
            word
            for word in analysis.words
            if word.role in roles and word.id != "else" and not word.needs & self.barred
            if not analysis.refusal(word, holder)
        ]
        word = self.random.choice(words)
        path = self.add((*holder, "cards"), word.fresh_card())
        for index, slot in enumerate(word.slots):
            where = (*path, "args", index)
            if slot.sort is Sort.NAME:
                self.game = set_at(self.game, where, Name(name=f"it {path[-1]}"))
            else:
                self.fill(where, 2, slot.sort)
        if word.holds_cards:
            self.add_card(path, {Role.ACTION})

    def fill(self, path, depth, sort=None):
        offered = analyse(self.game).choices(path)
        choices = [one for one in offered if not (one.word and one.word.needs & self.barred)]
        unused = {word.spelling for word in unused_words(self.game)}
        choices = [one for one in choices if not (one.word and one.word.spelling in unused)]
        simple = [choice for choice in choices if isinstance(choice.value, Name)]
        choices = [choice for choice in choices if choice.sort is sort] or choices
        is_changed = analyse(self.game).slot_at(path).variable
        if sort is Sort.NUMBER and self.random.random() < 0.4 and not is_changed:
            self.game = set_at(self.game, path, Number(value=self.random.randint(-1, 4)))
            return
        if sort in (Sort.TEXT, Sort.TEXTS) and not is_changed and self.random.random() < 0.7:
            self.game = set_at(self.game, path, Quote(text=self.random.choice("ABC")))
            return
        own = [choice for choice in simple if choice.word is None]
        pool = (simple if depth <= 0 else self.random.choice([own, choices, choices])) or choices
        choice = self.random.choice(pool)
        value = choice.value
        if choice.word and choice.word.is_list:
            value = Call(word="[]", args=value.args * self.random.randint(1, 3))
        if choice.word and choice.word.id == "runs_out":  # which takes only a plain name
            timer = Name(name=self.random.choice(["total", "score"]))
            self.game = set_at(self.game, path, Call(word="runs_out", args=(timer,)))
            return
        self.game = set_at(self.game, path, value)
        for index in range(len(getattr(value, "args", ()))):
            self.fill((*path, "args", index), depth - 1, choice.word.slot_at(index).sort)
