"""`POST /token`, for the service that may hold the signing key."""

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, TypeAdapter

from nlu_common.auth.exchange import IssuedToken, TokenExchange
from nlu_common.auth.identity import Scope
from nlu_common.serving.middleware.shedding import charge
from nlu_common.serving.web.openapi import describe, json_body
from nlu_common.serving.web.reading import bearer_token, read_json
from nlu_common.serving.web.service import Service
from nlu_common.settings import ServiceSettings

MAX_BODY_BYTES = 1 << 10


class TokenRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    scope: Scope


_REQUEST = TypeAdapter(TokenRequest)


def add_token_route(service: Service, settings: ServiceSettings) -> None:
    """Adds nothing without --token-exchange."""
    if not settings.token_exchange:
        return
    exchange = TokenExchange(settings)
    body = json_body(_REQUEST, for_parsing={"scope": "parse"})

    @service.api.post(
        "/token", tags=["tokens"], **describe(tokens=["provider"], errors=[], body=body)
    )
    async def exchange_token(request: Request, response: Response) -> IssuedToken:
        """Trades the identity provider's token for one that the other routes accept."""
        claims = await exchange.verified(bearer_token(request))
        charge(request, str(claims["sub"]))
        asked = await read_json(request, _REQUEST, MAX_BODY_BYTES)
        response.headers["Cache-Control"] = "no-store"
        return exchange.issue(claims, asked.scope)
