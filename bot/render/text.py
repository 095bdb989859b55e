"""The one escaper, and fitting text into Discord's limits."""

import re
from functools import lru_cache

_MARKUP = re.compile(
    r"""
    [\\*_~|`\[\]<>@]            # formatting, masked links, mentions, timestamps
    | :(?=\S)                   # URLs and :emoji:
    | (?<=\w)\.(?=[a-zA-Z]{2})  # bare domains, such as invites
    | ^[#+-]                    # headings, subtext and lists
    | (?<=\d)\.(?=\ |$)(?<![^\d]\d\.)  # numbered lists
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """One line of users' text, such that Discord shows it as typed."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the two ways to count against a limit."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if len(text) * 2 <= limit or width(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"
