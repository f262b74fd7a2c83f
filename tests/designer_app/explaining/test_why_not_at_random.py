"""Random illegal attempts, made through the console, always get a real cause."""

import re
from math import dist
from pathlib import Path
from random import Random

import chess
import pytest

import resources
from designer_app.explaining.why_not.inquest import explain
from designer_app.explaining.why_not.reading import Position
from designer_app.origins import written_at
from model.cards import Name
from model.files import load_game
from model.game import Picture
from model.packages.libraries import library_game
from model.paths import set_at
from model.text import write_game
from model.wording import label
from runtime_player.attempt import Attempt, take_refused
from runtime_player.changes import position_as_change
from runtime_player.kernel.rules import MOVE_NUMBER, NOTHING, Key
from runtime_player.notation import name_of_cell, named_move
from tests.runtime_player.playing import session_of

TESTS = Path(__file__).parents[2]
GAMES = {
    path.stem: path
    for path in (*resources.examples().values(), *sorted(TESTS.glob("games/*.game")))
} | {path.stem: path for path in sorted(TESTS.glob("benchmarks/games/*.game"))}
EFFORTS = {"cat_and_mouse": (24, 30)}  # its few tokens are seldom in each other's way
TOKEN_SEEN = re.compile(r"(?:saw|and|that|attacks?) (?:an?|the) ([A-Z][\w ]*?) on ([a-z]\d+)")


def unpacked(game):
    """With the library's parts as its own, so that their cards can be changed."""
    libraries, text = [library_game(use.name) for use in game.uses], write_game(game)
    traits = [trait for one in libraries for trait in one.traits if trait.name in text]
    defines = [define for one in libraries for define in one.defines]
    return game.model_copy(
        update={"uses": (), "traits": (*traits, *game.traits), "defines": (*defines, *game.defines)}
    )


def try_cells(session, random, cells, gestures):
    """Clicks or drags where that makes no move. Says whether it found such cells."""
    rules, columns = session.match.rules, session.manifest.columns
    own = [cell for cell in cells if rules.owner_at(cell) == rules.current()] or cells
    start = random.choice(random.choice((own, own, cells)))
    places = {cell: (cell % columns + 0.5, cell // columns + 0.5) for cell in cells}
    near = [cell for cell in cells if 0 < dist(places[cell], places[start]) < 3]
    clicks = (start, *random.sample(near, min(len(near), random.choice((0, 1, 1)))))
    gestures = [*gestures, *(one[1:] for one in gestures if one[:1] == (rules.follower(),))]
    if any(one[: len(clicks)] == clicks or one == (start,) for one in gestures):
        return False
    if rules.hides_moves() and len(clicks) == 1:  # any token can be selected
        return False
    session.cancel()
    begins_another_move = any(one[:1] == clicks[-1:] for one in gestures)
    if begins_another_move and not rules.hides_moves():
        session.press(*places[start])
        session.drag(*places[clicks[-1]])
        session.release(*places[clicks[-1]])
    else:
        for cell in clicks:
            session.click(cell)
    return True


def refusals(session, random, plies, tries):
    """Plays at random, and at each position tries what is not legal."""
    rules, manifest = session.match.rules, session.manifest
    cells = [*filter(rules.has_cell, range(manifest.columns * manifest.rows))]
    for _ in range(1 if manifest.tick_rate else plies):
        session.hurry()
        seat = rules.current()
        legal = {move: session.match.gesture(move) for move in session.match.legal_moves(seat)}
        if not legal:
            return
        if session.prompted() is None:
            session.key(Key.ACTION)  # takes the screen
        for _ in range(tries):
            if try_cells(session, random, cells, [*legal.values()]):
                attempt = take_refused(session)
                assert attempt is not None
                yield attempt, legal
        keys = set(map(rules.key_of, range(len(manifest.moves)))) - {Key.NONE}
        idle = keys - {rules.key_of(move[MOVE_NUMBER]) for move in legal}
        for key in () if rules.holds_keys() else sorted(idle):  # such keys are never refused
            session.key(key)
            yield take_refused(session), legal
            if manifest.tick_rate:
                session.restart()  # the key has started the clock
        session.play_named(named_move(manifest, random.choice(list(legal))))


def answered(game, seed, plies, tries=8):
    session, position = session_of(write_game(game), seed=seed), Position(game)
    for attempt, legal in refusals(session, Random(seed), plies, tries):
        position.go_to(seed, session.history, session.course.place)
        yield session, attempt, legal, explain(position, attempt)


def names_on(session, cell):
    manifest, rules = session.manifest, session.match.rules
    count = manifest.columns * manifest.rows
    cell = next(one for one in range(count) if name_of_cell(manifest, one) == cell)
    kinds = map(rules.kind_at, range(cell, count * len(manifest.layers), count))
    return [manifest.kinds[kind] for kind in kinds if kind != NOTHING]


@pytest.mark.parametrize("name", GAMES)
def test_every_refusal_has_a_cause_that_holds(name):
    game, count = load_game(GAMES[name]).game, 0
    for session, attempt, legal, answer in answered(
        game, seed=5, plies=20 if name in resources.examples() else 4
    ):
        count += 1
        said, rules = str(answer.told), session.match.rules
        assert "it is legal now" not in said and "next tick" not in said, (attempt, said)
        assert "not so that" not in said and len(said) > 20 and "{" not in said
        assert answer.origin is None or (written_at(game, answer.origin) and answer.saw)
        for token, cell in TOKEN_SEEN.findall(said) if "tried the move" not in said else ():
            assert any(token.endswith(kind) for kind in names_on(session, cell)), said
        if "belongs to" in said:
            assert rules.owner_at(attempt.cells[0]) != attempt.seat
        if "must follow up" in said:
            assert f"“{label(session.manifest.follow_ups[rules.following()])}”" in said
        if "is a forced move" in said:
            forced = written_at(game, answer.origin)
            assert forced.forced
            assert forced.name in {session.manifest.moves[m[MOVE_NUMBER]].name for m in legal}
        if "There is no token" in said:
            assert not names_on(session, name_of_cell(session.manifest, attempt.cells[0]))
    assert count or name == "hidden_hands"  # whose one cell is always a move


def relaxed(game, origin):
    """The game in which the blamed card lets anything through."""
    card = written_at(game, origin)
    if isinstance(card, Picture):
        for at, row in enumerate(card.rows):
            anything = tuple(entry if entry == "this" else "any" for entry in row.before)
            game = set_at(game, (*origin.path, "rows", at, "before"), anything)
        return game
    if getattr(card, "word", None) == "require":
        return set_at(game, (*origin.path, "off"), True)
    if getattr(card, "word", None) == "pick":
        return set_at(game, (*origin.path, "args", 1), Name(name="all_cells"))
    return set_at(game, (*origin.path, "forced"), None)


def has_cells_to_click(game):
    is_by_buttons = any(use.name == "dice_games" for use in game.uses)
    return game.board and not (is_by_buttons or any(token.free for token in game.tokens))


ON_BOARDS = [
    name for name, path in resources.examples().items() if has_cells_to_click(load_game(path).game)
]


@pytest.mark.parametrize("name", [*ON_BOARDS, "nine_mens_morris", "kalah"])
def test_without_the_blamed_card_the_move_is_legal_or_another_is_blamed(name):
    game, builds, freed = unpacked(load_game(GAMES[name]).game), {}, 0
    for session, attempt, _, answer in answered(game, 8, *EFFORTS.get(name, (6,))):
        said = str(answer.reason)
        if not re.search(
            "ruled it out|does not offer it|is a forced move|not match the picture", said
        ):
            continue
        if answer.origin not in builds:
            builds[answer.origin] = Position(relaxed(game, answer.origin))
        other = builds[answer.origin]
        other.go_to(0, [position_as_change(session.match)], 1)
        clicked = answer.marks.arrow or (answer.marks.cross,)
        gestures = map(other.match.gesture, other.match.legal_moves(attempt.seat))
        keys = (other.rules.key_of(m[MOVE_NUMBER]) for m in other.match.legal_moves(attempt.seat))
        is_keyed = attempt.key != Key.NONE and attempt.key in keys
        if is_keyed or any(gesture[: len(clicked)] == clicked for gesture in gestures):
            freed += 1
        else:
            again = explain(other, attempt)
            assert again.origin is None or again.told != answer.told, (attempt, said)
            assert "it is legal now" not in str(again.told)
    assert freed


def test_chess_blames_the_kings_safety_for_just_the_moves_that_only_that_forbids():
    game = load_game(GAMES["chess"]).game
    session, position, random = session_of(write_game(game)), Position(game), Random(3)
    board, unsafe = chess.Board(), 0
    while len(board.move_stack) < 90 and not board.is_game_over():
        position.go_to(session.seed, session.history, session.course.place)
        seat, mine = int(not board.turn), list(chess.SquareSet(board.occupied_co[board.turn]))
        legal = {(move.from_square, move.to_square) for move in board.legal_moves}
        nearly = {(move.from_square, move.to_square) for move in board.pseudo_legal_moves} - legal
        wild = {(random.choice(mine), random.randrange(64)) for _ in range(6)} - legal
        for start, end in sorted(nearly | {pair for pair in wild if pair[0] != pair[1]}):
            answer = explain(position, Attempt(seat, (start, end)))
            assert ("Keep the king safe" in str(answer.reason)) == ((start, end) in nearly)
            if (start, end) in nearly:
                after = board.copy(stack=False)
                after.push(chess.Move(start, end))
                king = after.king(board.turn)
                attacks = {(one, king) for one in after.attackers(after.turn, king)}
                assert set(answer.marks.threats) == attacks
                unsafe += 1
        move = random.choice([one for one in board.legal_moves if not one.promotion])
        board.push(move)
        for cell in (move.from_square, move.to_square):
            session.click(cell)
        session.hurry()
    assert unsafe > 40
