"""The FastAPI app under each service, with the routes that both have."""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from starlette.exceptions import HTTPException

from nlu_common.errors import KithError
from nlu_common.serving.problems import Problem
from nlu_common.serving.web.api_browser import add_api_browser
from nlu_common.serving.web.metrics import render_metrics
from nlu_common.serving.web.openapi import complete, describe
from nlu_common.serving.web.replies import invalid, problem_reply

PROBES = ("/healthz", "/readyz", "/metrics")
_ROUTING_ERRORS = {
    404: "There is no such path; /docs lists them.",
    405: "This path does not take that method.",
}


class Api(FastAPI):
    def __init__(
        self, title: str, description: str, check_ready: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(
            title=title,
            description=description,
            version="1",
            docs_url=None,
            redoc_url=None,
            redirect_slashes=False,
            generate_unique_id_function=lambda route: route.name,
            exception_handlers=dict.fromkeys(
                (KithError, HTTPException, RequestValidationError, Exception), _refuse
            ),
            # FastAPI's own traces and logs would carry paths and exceptions' messages.
            telemetry={"tracing": False, "metrics": False, "logs": False},
        )
        add_api_browser(self)

        @self.get("/healthz", tags=["operations"])
        async def alive() -> dict[str, str]:
            """Answers while the process runs."""
            return {"status": "alive"}

        @self.get("/readyz", tags=["operations"], **describe(tokens=[], errors=[503]))
        async def ready() -> dict[str, str]:
            """Answers 200 while the service can do its work and is not stopping."""
            await check_ready()
            return {"status": "ready"}

        @self.get("/metrics", tags=["operations"], response_class=PlainTextResponse)
        async def metrics() -> Response:
            """Prometheus metrics, summed over the workers."""
            return Response(render_metrics(), media_type="text/plain; version=0.0.4")

    def openapi(self) -> dict[str, Any]:
        return complete(super().openapi())


def refusal(error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return problem_reply(invalid(error.errors()))
    if isinstance(error, HTTPException):
        detail = _ROUTING_ERRORS.get(error.status_code, error.detail)
        reply = problem_reply(Problem(error.status_code, detail))
        reply.headers.update(error.headers or {})
        return reply
    if isinstance(error, KithError):
        return problem_reply(error if isinstance(error, Problem) else Problem(422, str(error)))
    return problem_reply(Problem(500, "An internal error. Its X-Request-ID finds it in the log."))


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal(error)
