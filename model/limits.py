"""How large a game may be. Each limit is far above real use, and equal on every target."""

FILE_BYTES = 2_000_000
LINE_LENGTH = 10_000
VALUE_NESTING = 40
CARD_NESTING = 12
VALUE_SIZE = 2_000
BOARD_SIDE = 128
PLAYERS = 8
TOKENS = 200
PICKS = 4
PILE_CAPACITY = 10_000
TICK_RATE = 120
# The sum of two numbers stays below 2**30, where 32-bit MicroPython starts to allocate.
NUMBER = 500_000_000
