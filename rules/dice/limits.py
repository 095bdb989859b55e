"""The budget of one whole command."""

MAX_CHARACTERS = 1_000
MAX_DICE = 10_000
MAX_SIDES = 1_000_000
MAX_DEPTH = 32
MAX_MODIFIERS = 12
MAX_MACRO_USES = 100
MAX_NAME_LENGTH = 50

# Together these three let every total of a command fit in one message.
MAX_ROLLS = 100
MAX_NUMBER = 10**9
MAX_TOTAL = 10**15

TOO_LONG = f"A roll can be at most {MAX_CHARACTERS:,} characters long, macros included."
TOO_MANY_DICE = (
    f"A command can roll at most {MAX_DICE:,} dice, counting repeats, rerolls and explosions."
)
TOO_MANY_ROLLS = f"A command can make at most {MAX_ROLLS} rolls."
TOO_LARGE = f"A result can be at most {MAX_TOTAL:,} either side of zero."
