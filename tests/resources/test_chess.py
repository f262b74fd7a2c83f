"""The chess example and the `chess` package agree at every position."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from runtime_player.cartridge import load_match
from runtime_player.kernel.rules import NOTHING
from runtime_player.typed_moves import typed_moves
from tests.resources.outside_engines import compiled, engine_fixture, verdict
from tests.resources.positions import chess_from

chess = engine_fixture("chess", "chess")

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
CASTLES = "r3k2r/1p4p1/8/P1p2p1P/p1P2P1p/8/1P4P1/R3K2R w KQkq - 0 1"
MATE, STALEMATE, REPETITION = "Checkmate", "Stalemate", "Third repetition"
TOO_FEW, FIFTY = "Too few pieces to mate", "Fifty moves without progress"
PROMOTIONS = {"Queen": "q", "Rook": "r", "Bishop": "b", "Knight": "n"}


@cache
def compiled_from(fen):
    return compiled(chess_from(fen))


class Pair:
    """One game on both engines. Moves are in UCI, and each is checked as it is played."""

    def __init__(self, chess, fen):
        self.board, self.match = chess.Board(fen), load_match(*compiled_from(fen))
        self.restart()

    def restart(self):
        self.board = self.board.root()
        self.match.start(0)
        self._compare()

    def play(self, uci):
        self.match.play(self.moves[uci[:4]])
        if self.match.rules.following() != NOTHING:
            offered = typed_moves(self.match, self.match.rules.current())
            choices = {PROMOTIONS[text.rsplit(",")[-1]]: move for move, text in offered.items()}
            assert set(choices) == set(PROMOTIONS.values())
            self.match.play(choices[uci[4:]])
        self.board.push_uci(uci)
        self._compare()

    def _compare(self):
        self.verdict, fen = verdict(self.match), self.board.fen()
        assert self.verdict == expected_verdict(self.board), fen
        if self.verdict is None:
            offered = typed_moves(self.match, self.match.rules.current())
            self.moves = {text.replace("-", ""): move for move, text in offered.items()}
            assert set(self.moves) == {move.uci()[:4] for move in self.board.legal_moves}, fen


def expected_verdict(board):
    if board.is_checkmate():
        return MATE, [-1, 1] if board.turn else [1, -1]
    draws = {
        STALEMATE: board.is_stalemate(),
        TOO_FEW: board.is_insufficient_material(),
        FIFTY: board.is_fifty_moves(),
        REPETITION: board.is_repetition(3),
    }
    return next(((name, [0, 0]) for name, holds in draws.items() if holds), None)


def random_games(chess, fen, count):
    """Counts their endings and their special moves."""
    pair, seen = Pair(chess, fen), Counter()
    for seed in range(count):
        chance = Random(seed)
        pair.restart()
        while pair.verdict is None:
            move = chance.choice(sorted(pair.board.legal_moves, key=str))
            seen["castling"] += pair.board.is_castling(move)
            seen["en passant"] += pair.board.is_en_passant(move)
            seen["promotion"] += move.promotion is not None
            pair.play(move.uci())
        seen[pair.verdict[0]] += 1
    return +seen


def test_random_games_from_the_start(chess):
    assert set(random_games(chess, START, 15)) >= {MATE, TOO_FEW, FIFTY, "promotion"}


def test_random_games_that_are_rich_in_special_moves(chess):
    assert set(random_games(chess, CASTLES, 20)) >= {"castling", "en passant", "promotion"}


@pytest.mark.parametrize(
    ("fen", "moves", "ending"),
    [
        (START, "f2f3 e7e5 g2g4 d8h4", MATE),
        ("k7/8/8/2Q5/8/8/8/K7 w - - 0 1", "c5b6", STALEMATE),
        ("k7/8/8/8/8/8/1r6/K7 w - - 0 1", "a1b2", TOO_FEW),
        ("k7/8/8/8/8/8/1r6/K6N w - - 0 1", "a1b2", TOO_FEW),
        ("k1b5/8/8/8/8/8/1r6/K2B4 w - - 0 1", "a1b2", TOO_FEW),
        ("kb6/8/8/8/8/8/1r6/K2B4 w - - 0 1", "a1b2", None),
        ("k7/8/8/8/8/8/1r6/K5NN w - - 0 1", "a1b2", None),
        ("k7/7P/8/8/8/8/8/K7 w - - 0 1", "h7h8n", TOO_FEW),
        (START, "g1f3 g8f6 f3g1 f6g8 " * 2, REPETITION),
        # A double step that no pawn can answer leaves the same position as any other move.
        (START, "e2e4 " + "g8f6 g1f3 f6g8 f3g1 " * 2, REPETITION),
        (START, "e2e4 a7a6 e4e5 d7d5 " + "g1f3 g8f6 f3g1 f6g8 " * 2, None),
        # So does one that only a pinned pawn could answer.
        ("4k3/8/8/8/4p3/8/3P4/K3R3 w - - 0 1", "d2d4 " + "e8e7 a1a2 e7e8 a2a1 " * 2, REPETITION),
        # Losing the right to castle makes a new position.
        (CASTLES, "h1h2 h8h7 h2h1 h7h8 " * 2, None),
        (CASTLES, "h1h2 h8h7 h2h1 h7h8 " * 2 + "h1h2 h8h7", REPETITION),
        # A rook that takes the place of a captured one cannot castle.
        ("r3k2r/8/8/8/8/6n1/7R/4K2R w KQkq - 0 1", "h2h3 g3h1 h3h1 a8b8", None),
    ],
)
def test_a_set_line(chess, fen, moves, ending):
    pair = Pair(chess, fen)
    for move in moves.split():
        pair.play(move)
    assert (pair.verdict and pair.verdict[0]) == ending


def test_fifty_quiet_moves_each_are_a_draw(chess):
    pair, chance = Pair(chess, "kn6/8/8/8/8/8/8/KN6 w - - 0 1"), Random(0)
    while pair.verdict is None:
        quiet = [move.uci() for move in pair.board.legal_moves if not pair.board.is_capture(move)]
        pair.play(chance.choice(sorted(quiet)))
    assert (pair.verdict[0], len(pair.board.move_stack)) == (FIFTY, 100)
