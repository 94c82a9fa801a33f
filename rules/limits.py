"""The stated limits on input. Each is far above real use; docs/formats.md lists them."""

FILE_BYTES = 1_000_000
NESTING = 32
VALUES = 100_000  # in one file, with every YAML alias expanded
LETTERS_PER_VALUE = 10  # so that a long text counts for more than a short one
TEXT_LENGTH = 20_000
SYMBOLS_IN_A_ROW = 200  # accents piled on one letter take quadratic time to normalise
DIRECTIVES = 100
NAME_LENGTH = 40
BOX_NAME_LENGTH = 200
BOARD_SPACES = 5_000
BOARD_SIDE = 500
STEPS = 2_000
TURN_ACTIONS = 30
HAND_TILES = 12
SET_TILES = 100
TILE_STRENGTH = 20
TOKENS = 1_000  # of one type, collected by one player
CARDS = 500  # ingredient cards or recipes in one place
MONEY = 1_000_000
EXPORT_BYTES = 200_000_000
ANSWER_BYTES = 5_000_000  # one line from an engine under test
PROBLEMS_SHOWN = 100
