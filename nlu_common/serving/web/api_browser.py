"""`/docs`: Swagger UI from our own origin. People paste tokens there, so it reaches no other."""

from collections.abc import Callable
from html import escape
from importlib.resources import files

from fastapi import FastAPI, Response

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="api"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
_START = b'SwaggerUIBundle({url: "openapi.json", dom_id: "#api", deepLinking: true});'


def add_api_browser(api: FastAPI) -> None:
    def add(path: str, media_type: str, content: Callable[[], bytes]) -> None:
        @api.get(path, include_in_schema=False)
        async def api_browser() -> Response:
            return Response(content(), 200, {"Content-Security-Policy": _POLICY}, media_type)

    assets = files("fastapi_offline") / "static"
    add("/docs", "text/html", _PAGE.format(title=escape(api.title)).encode)
    add("/docs/start.js", "text/javascript", lambda: _START)
    add("/docs/swagger-ui.css", "text/css", (assets / "swagger-ui.css").read_bytes)
    add(
        "/docs/swagger-ui-bundle.js",
        "text/javascript",
        (assets / "swagger-ui-bundle.js").read_bytes,
    )
