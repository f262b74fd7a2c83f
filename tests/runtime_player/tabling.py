"""Small games with a table, and a person's hands on it."""

from itertools import pairwise

from runtime_player.cartridge import start_session
from runtime_player.console.fittings import Ink
from runtime_player.console.table_rows import TablePart
from runtime_player.kernel.rules import UNSEEN
from runtime_player.table_words import word_cursor, word_table_row
from tests.runtime_player.playing import cartridge_of, wait

SHEDDING = """format 1

game "Shedding"

player Ann
player Bob, colour "#c8551b"

pile Deck, seen_by nobody
pile Discard
pile Hand, each_player, seen_by owner

token Sun, neutral:
    look disc, letter "S", colour "#e5a82e"

token Moon, neutral:
    look disc, letter "M", colour "#4a55d6"

token Rock, neutral:
    look square, letter "R"

token Mud, neutral:
    look square, letter "U"

move Lay:
    pick card in kinds_in(Hand)
    require card == Sun or card == Moon
    take(card, Hand)
    stack(card, Discard)

move Draw:
    require size(Deck) > 0
    deal(Deck, Hand)

rule Deal when game_starts:
    repeat 6:
        stack(Moon, Deck)
    stack(Sun, Hand of Ann)
    stack(Rock, Hand of Ann)
    stack(Moon, Hand of Ann)
    stack(Sun, Hand of Bob)
    repeat 2:
        stack(Rock, Hand of Bob)

ending Over:
    require cannot_move(current)
    lose(current)
"""

RING = """format 1

game "Ring"

player Ann
player Bob, colour "#c8551b"
player Cy, colour "#8453c9"
player Di, colour "#16909a"

board track(10, 10), loops

pile Chance, seen_by nobody

variable money = 1500, each_player, shown

token Gift, neutral

move Roll:
    roll(2, 6)
    money = money + rolled

rule Fill when game_starts:
    repeat 9:
        stack(Gift, Chance)

ending Rich:
    require money > 1600
    win(me)
"""


def laid(text, *occupants, seed=0, plan=0):
    cartridge = cartridge_of(text)
    session = start_session(cartridge, seed, occupants)
    session.lay_table(cartridge.art.table, cartridge.art.table.plans[plan])
    wait(session)
    return session


def rows(session, part):
    return [row for row in session.display.table if row.part == part]


def name_of(session, row):
    return "?" if row.first == UNSEEN else session.manifest.kinds[row.first]


def cards_in(session, name, seat=None):
    pile = [(one.name, one.seat) for one in session.manifest.piles].index((name, seat))
    return [row for row in rows(session, TablePart.CARD) if row.second == pile]


def faces(session):
    """The names of all cards that are seen."""
    return sorted(name_of(session, row) for row in rows(session, TablePart.CARD) if row.first >= 0)


def glowing(session, ink=Ink.GOLD):
    table = session.display.table
    return [
        name_of(session, row)
        for under, row in pairwise(table)
        if row.part == TablePart.CARD and (under.part, under.first) == (TablePart.PLATE, ink)
    ]


def texts(session):
    worded = (row for row in session.display.table if row.part >= TablePart.CAPTION)
    return [str(word_table_row(session.manifest, row)) for row in worded]


def cursor(session):
    return str(word_cursor(session.manifest, session.display))


def edge_of(row):
    """A point of a card that the next one does not cover."""
    return row.x - row.width * 2 // 5, row.y


def carry(session, start, end):
    session.point(*start)
    session.press(-1, -1)
    session.point(*end)
    session.release(-1, -1)
    session.point_away()


def tap(session, row):
    carry(session, edge_of(row), edge_of(row))
