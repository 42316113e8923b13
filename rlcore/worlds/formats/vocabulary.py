"""The symbols that people draw mazes with, the likeliest first, and what sets prose apart."""

import re

WALLS = (*"#█▓▒■▇◼⬛🧱", "wall")  # these mean nothing else
MAYBE_WALLS = (*"%XxWw*@+-|=&",)
MAYBE_FLOORS = (*"0Oo",)
FLOORS = (*" .·_░□◻⬜", *MAYBE_FLOORS, "open", "path", "free", "empty", "floor")
STARTS = (*"Ss", "start", *"AaPp@MR🐭🟢🟩", "entrance")
GOALS = (*"Gg", "goal", *"EeFf", "end", "exit", "finish", *"BbTDZXx$*🧀🏁🔴🟥")
WORDS = {symbol for symbol in (*WALLS, *FLOORS, *STARTS, *GOALS) if len(symbol) > 1}

FABRIC = frozenset((*WALLS, *MAYBE_WALLS, *FLOORS, *"1FHfh~"))
LETTERS = frozenset("XWOSGEABFHC")
WORD = re.compile(r"[^\W\d_]{3,}")
NUMBER = re.compile(r"[-+]?\d{1,3}([.,]\d{0,20})?([eE][-+]?\d{1,2})?")


def cell_symbol(text: str) -> str | None:
    """The usual spelling of a cell in a table, or None if the text is no cell."""
    text = text.strip().removeprefix("b'").strip("'\"").strip()
    if len(text) <= 1:
        return text or " "
    if NUMBER.fullmatch(text):
        number = float(text.replace(",", ".")) + 0
        return f"{number:+g}" if number and text[0] == "+" else f"{number:g}"  # +1 is a reward
    word = text.lower()
    return word if word in WORDS else {"true": "1", "false": "0"}.get(word)


def is_number(symbol: str) -> bool:
    return bool(NUMBER.fullmatch(symbol))


def is_prose(line: str, common: frozenset[str] = frozenset()) -> bool:
    """Whether a line is a title or a remark. `common` are the file's most used symbols."""
    symbols = set(line) - {" "}
    strange = {s for s in symbols - common - FABRIC - set("KDT") if s.upper() not in LETTERS}
    if any(len(set(word)) > 2 and set(word) & strange for word in WORD.findall(line[:200])):
        return True
    strange -= set("23456789")
    return 2 * sum(map(line.count, strange)) > len(line.replace(" ", ""))
