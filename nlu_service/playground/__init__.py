"""Serves the playground: static files that call the two services as any other page would."""

from pathlib import Path

from fastapi import FastAPI, Request, Response

_FILES = Path(__file__).with_name("static")
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "connect-src 'self'"
)


def add_playground(api: FastAPI) -> None:
    for file in _FILES.iterdir():
        if file.suffix in _MEDIA_TYPES:
            _add_file(api, "/" if file.name == "index.html" else f"/playground/{file.name}", file)


def _add_file(api: FastAPI, path: str, file: Path) -> None:
    content = file.read_bytes()

    @api.get(path, include_in_schema=False)
    async def playground(request: Request) -> Response:
        headers = {
            "Content-Security-Policy": f"{_POLICY} {_other_ports(request)}",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }
        return Response(content, headers=headers, media_type=_MEDIA_TYPES[file.suffix])


def _other_ports(request: Request) -> str:
    """Where the personalization service may be: on the page's own host, at any port."""
    host = request.headers.get("host", "").partition(":")[0]
    if host.startswith("["):
        return "http: https:"  # A policy cannot name an IPv6 address; the page checks it.
    if not host.replace(".", "").replace("-", "").isalnum() or not host.isascii():
        return ""
    return f"{host}:*"
