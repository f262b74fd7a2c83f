"""How large a game may be. Each limit is far above real use, and equal on every target."""

from typing import Final

FILE_BYTES: Final = 32_000_000
IMPORT_BYTES: Final = 8_000_000  # of a collection of levels, a map or a tileset
IMPORT_CELLS: Final = 4_000_000  # in all the levels of a collection
SHEET_ROWS: Final = 20_000  # of a spreadsheet
SHEET_COLUMNS: Final = 64
CELL_LENGTH: Final = 1_000
WORKBOOK_BYTES: Final = 40_000_000  # unpacked
TILESET_SIDE: Final = 8_192  # pixels
IMAGE_BYTES: Final = 8_000_000
IMAGE_SIDE: Final = 2_048  # pixels
PICTURE_PIXELS: Final = 64_000_000  # of one that is chosen, and then made smaller
SPRITE_PIXELS: Final = 16_000_000  # in all the frames of one sprite
SPRITE_CELS: Final = 8_000  # in one imported sheet
SPRITE_TIMES: Final = 100  # that a state is played before it ends
SOUND_BYTES: Final = 20_000_000
PACKAGE_BYTES: Final = 200_000_000  # unpacked
PACKAGE_FILES: Final = 2_000
LIBRARY_LENGTH: Final = 2_000_000  # of its text, with that of the libraries that it uses
MANIFEST_BYTES: Final = 1_000_000
PACKAGE_NESTING: Final = 20  # of packages that need packages
LINE_LENGTH: Final = 100_000
# The reader takes more than validation does, so that a game nested too deeply still opens.
TEXT_NESTING: Final = 60
VALUE_NESTING: Final = 40
CARD_NESTING: Final = 12
VALUE_SIZE: Final = 2_000
ROUTINE_SIZE: Final = 50_000  # cards and values, with the designer's own cards written out
BOARD_SIDE: Final = 128
BODY_SIDE: Final = 9  # of a token's shape
PIXELS_SIDE: Final = 32  # of a token that is drawn by hand
MOST_PLAYERS: Final = 8
ITEMS: Final = 2_000  # of one sort in one place, such as the cards of a rule
LEVELS: Final = 10_000
BUILDS: Final = 500  # in an exported script
SMALLEST_PRINTED_CELL: Final = 10  # millimetres
LARGEST_PRINTED_CELL: Final = 80
PRINTED_PAGES: Final = 200
PRINTED_LEVELS: Final = 60  # in one rulebook
CARDS: Final = 10_000  # in a whole game
TOKENS: Final = 200
FREE_TOKENS: Final = 50_000  # at one time
FREE_SIDE: Final = 2_048  # pixels
STEPS_PER_SLOT: Final = 500  # of free tokens, which have two slots each
FREE_REACH: Final = 30_000  # pixels from the board's corner
FREE_SPEED: Final = 20_000  # pixels a second
PILE_UP: Final = 8  # tokens of one kind that a free token notices lying on at one time
BIN_DEPTH: Final = 512  # tokens of one kind in one place that are looked at
CONTACTS: Final = 64  # in one tick, plus PILE_UP and 2 for each free token that there is room for
CELL_PIXELS: Final = 128
LAYERS: Final = 7  # beside the main one
PICKS: Final = 4
WORTH: Final = 10_000  # of one token, to bots
PILE_CAPACITY: Final = 10_000
TICK_RATE: Final = 120
# The sum of two numbers stays below 2**30, where 32-bit MicroPython starts to allocate.
NUMBER: Final = 500_000_000
MOVES: Final = 200_000  # legal at one time
MOST_DICE: Final = 8
MOST_SIDES: Final = 1_000
MOST_GAPS: Final = 5  # in one text
MOST_ANSWERS: Final = 6
QUESTIONS: Final = 16  # that wait, counting the follow-ups among them
FOLLOW_UPS: Final = 64  # waiting at one time
HISTORY: Final = 4_096  # turns back that a repetition is looked for
DEVICE_HISTORY: Final = 256  # the same, on a device
FIRMWARE_TABLE: Final = 32_766  # bytes, which a chip with addresses of 16 bits can index
FIRMWARE_TABLES: Final = 64_000  # in all
SCENARIO_TICKS: Final = 10_000  # in one line
TRIES_WITH_LUCK: Final = 10_000  # of one card that tries until a condition holds
# These grow with the board, by so much for each cell.
EVENTS: Final = 256
EVENTS_PER_CELL: Final = 8
STEPS: Final = 1_000_000
STEPS_PER_CELL: Final = 2_000
