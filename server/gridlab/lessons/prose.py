"""A lesson's Markdown as HTML that runs nothing and fetches nothing."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def tokens_of(text: str) -> list[Token]:
    return _MARKDOWN.parse(text)


def plain(inline: Token) -> str:
    """Without its markup."""
    return "".join(child.content or " " * child.type.endswith("break") for child in _parts(inline))


def to_html(tokens: Sequence[Token]) -> str:
    for token in tokens:
        if style := token.attrs.pop("style", None):  # a column's alignment, which CSP would block
            token.attrs["class"] = str(style).replace("text-align:", "to-")
        for child in _parts(token):
            if child.type == "link_open":
                child.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
            elif child.type == "image" and not str(child.attrs["src"]).startswith("data:image/"):
                child.type = "text"
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _parts(token: Token) -> list[Token]:
    return token.children or []
