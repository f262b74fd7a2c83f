"""How large a game may be. Each limit is far above real use, and equal on every target."""

FILE_BYTES = 2_000_000
LINE_LENGTH = 100_000
# The reader takes more than validation does, so that a game nested too deeply still opens.
TEXT_NESTING = 60
VALUE_NESTING = 40
CARD_NESTING = 12
VALUE_SIZE = 2_000
BOARD_SIDE = 128
PLAYERS = 8
ITEMS = 2_000  # of one sort in one place, such as the cards of a rule
TOKENS = 200
PICKS = 4
PILE_CAPACITY = 10_000
TICK_RATE = 120
# The sum of two numbers stays below 2**30, where 32-bit MicroPython starts to allocate.
NUMBER = 500_000_000
