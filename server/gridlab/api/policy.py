"""What a browser may do with the server's answers."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

CONTENT_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "connect-src 'self'",
        "img-src 'self' data: blob:",  # icons in style sheets, and pictures that the page makes
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'self'",  # another site could frame the page and steer the user's clicks
    )
)
HEADERS = (
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # With no-referrer, some browsers send `Origin: null` with the page's own requests.
    (b"referrer-policy", b"same-origin"),
)


class Policy:
    """Adds the headers to every answer, so that no route can be left without them."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *HEADERS]
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
