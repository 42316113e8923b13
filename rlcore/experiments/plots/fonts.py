"""Chinese, Japanese and Korean, which matplotlib's own font lacks."""

import textwrap
from unicodedata import east_asian_width

from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.text import Text

# Those that Linux, Windows and macOS come with. Each letter is drawn in the first that has it.
FAMILIES = (
    *("Noto Sans CJK JP", "Noto Sans CJK SC", "Source Han Sans", "WenQuanYi Micro Hei"),
    *("WenQuanYi Zen Hei", "Droid Sans Fallback", "IPAGothic", "NanumGothic"),
    *("Microsoft YaHei", "Yu Gothic", "MS Gothic", "Malgun Gothic"),
    *("Hiragino Sans", "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode MS"),
)


def width(text: str) -> int:
    """In Latin letters."""
    return sum(1 + (east_asian_width(letter) in ("W", "F")) for letter in text)


def wrap(text: str, letters: int, lines: int) -> list[str]:
    fitting = letters * len(text) // width(text) if text else letters
    return textwrap.wrap(text, fitting, max_lines=lines, placeholder=" …")


def wide_texts(figure: Figure) -> list[Text]:
    return [each for each in figure.findobj(Text) if width(each.get_text()) > len(each.get_text())]


def lend_fonts(figure: Figure) -> None:
    """Only to the texts that need them, so that other plots are the same on every machine."""
    installed = set(fontManager.get_font_names())
    for text in wide_texts(figure):
        text.set_fontfamily([*text.get_fontfamily(), *filter(installed.__contains__, FAMILIES)])
