"""How the rules say no."""


class Refusal(Exception):
    """Something that may not be done. The message is plain text that says what to do instead."""
