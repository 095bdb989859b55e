"""Every statement, written once for both databases."""

CREATE_BOOK = "INSERT INTO books VALUES ($1, $2, $3)"
# A revision other than the expected one breaks NOT NULL, and so fails the whole transaction.
ADVANCE_BOOK = (
    "UPDATE books SET revision = CASE WHEN revision = $2 THEN revision + 1 END WHERE id = $1"
)
# Makes every other campaign of a server stale, since which one governs a channel has changed.
OUTDATE_SIBLINGS = "UPDATE books SET revision = revision + 1 WHERE owner = $1 AND id <> $2"
DELETE_BOOK = "DELETE FROM books WHERE id = $1"
PUT_RECORD = """
    INSERT INTO records VALUES ($1, $2, $3, $4)
    ON CONFLICT (book, kind, key) DO UPDATE SET body = excluded.body"""
DELETE_RECORD = "DELETE FROM records WHERE book = $1 AND kind = $2 AND key = $3"
ADD_ENTRY = "INSERT INTO journal VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"
MARK_UNDONE = "UPDATE journal SET undone = 1 WHERE book = $1 AND channel = $2 AND seq = $3"
ADD_UNDO = "INSERT INTO undo VALUES ($1, $2, $3, $4)"
DELETE_UNDO = "DELETE FROM undo WHERE book = $1 AND channel = $2 AND seq = $3"
TRIM_UNDO = """
    DELETE FROM undo WHERE book = $1 AND channel = $2 AND seq <= (
        SELECT seq FROM undo WHERE book = $1 AND channel = $2 ORDER BY seq DESC LIMIT 1 OFFSET $3
    )"""

WRITE_ORDER = (
    CREATE_BOOK,
    OUTDATE_SIBLINGS,
    ADVANCE_BOOK,
    PUT_RECORD,
    DELETE_RECORD,
    ADD_ENTRY,
    MARK_UNDONE,
    ADD_UNDO,
    DELETE_UNDO,
    TRIM_UNDO,
    DELETE_BOOK,
)

LOAD = """
    SELECT id, revision, kind, key, body FROM books LEFT JOIN records ON book = id
    WHERE owner = $1 ORDER BY id"""
# The row with no id is there if the interaction was handled already.
REVISIONS = """
    SELECT id, revision FROM books WHERE owner = $1
    UNION ALL SELECT NULL, seq FROM journal WHERE interaction = $2"""
WAS_WRITTEN = "SELECT 1 FROM journal WHERE interaction = $1 AND events = $2"
LAST_UNDO = """
    SELECT seq, steps, fight, events FROM undo JOIN journal USING (book, channel, seq)
    WHERE book = $1 AND channel = $2 ORDER BY seq DESC LIMIT 1"""

_ENTRIES = "SELECT at, channel, author, fight, events, undone FROM journal WHERE book = $1"
RECENT_ENTRIES = f"{_ENTRIES} AND channel = $2 ORDER BY seq DESC LIMIT $3 OFFSET $4"
ALL_ENTRIES = f"{_ENTRIES} ORDER BY seq"
# A fight that was moved has entries in its old channel too.
ENTRIES_SINCE = f"{_ENTRIES} AND seq >= $2 AND (channel = $3 OR fight = $4) ORDER BY seq"
LAST_FIGHT = """
    SELECT fight, min(seq) FROM journal WHERE book = $1 AND fight = (
        SELECT fight FROM journal WHERE book = $1 AND channel = $2 AND fight > 0 AND undone = 0
        ORDER BY seq DESC LIMIT 1
    ) GROUP BY fight"""
RECORDS = "SELECT kind, key, body FROM records WHERE book = $1"
DELETE_OWNER = "DELETE FROM books WHERE owner = $1"
