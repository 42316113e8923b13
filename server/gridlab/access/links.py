"""Links that carry a token, and their QR codes."""

import io

import segno


def link(public_url: str, token: str, fragment: str = "") -> str:
    """The token is in the fragment, which browsers send to no server and so to no log."""
    return f"{public_url}/#{fragment and f'{fragment}&'}token={token}"


def qr_svg(text: str) -> str:
    """A picture that fills whatever box it is put in; black on white in any theme."""
    out = io.BytesIO()
    segno.make_qr(text).save(
        out, "svg", xmldecl=False, omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
    return out.getvalue().decode()


def qr_text(text: str) -> str:
    """The same in block characters, for light text on a dark ground."""
    out = io.StringIO()
    segno.make_qr(text).terminal(out, border=2, compact=True)
    return out.getvalue()
