import asyncio

import pytest

from harness.certificates import make_certificate
from harness.provider import ISSUER, Provider, auth0_claims, keycloak_claims, provider_token
from nlu_common.auth import public_keys
from nlu_common.auth.checking import TokenChecker
from nlu_common.auth.issuing import issue_token
from nlu_common.errors import KithError
from nlu_common.serving.problems import Problem
from nlu_common.settings import ServiceSettings

CLAIMS = auth0_claims("kith:parse")


@pytest.fixture
def provider():
    with Provider() as running:
        yield running


def checker_for(provider, **settings):
    return TokenChecker(ServiceSettings(jwks_url=provider.url, issuer=ISSUER, **settings))


async def passes(checker, token, scope="parse"):
    try:
        return bool(await checker.identity(token, scope))
    except Problem:
        return False


@pytest.mark.parametrize("shape", [keycloak_claims, auth0_claims])
async def test_a_providers_tokens(provider, shape):
    checker, claims = checker_for(provider), shape("kith:parse")
    assert (await checker.identity(provider_token(claims), "parse")).user == claims["sub"]
    with pytest.raises(Problem, match="kith:profile"):
        await checker.identity(provider_token(shape("")), "profile")
    assert provider.fetches == 1


@pytest.mark.parametrize(
    ("named", "is_admin"),
    [
        ({}, False),
        ({"admin_client": ("backend", CLAIMS["sub"]), "admin_subject": ("phone-app",)}, False),
        ({"admin_client": ("phone-app",)}, True),
        ({"admin_subject": (CLAIMS["sub"],)}, True),
    ],
)
async def test_an_admin_needs_the_scope_and_to_be_named(provider, named, is_admin):
    checker = checker_for(provider, **named)
    assert await passes(checker, provider_token(auth0_claims("kith:admin")), "admin") == is_admin
    assert not await passes(checker, provider_token(auth0_claims("kith:profile")), "admin")


async def test_other_keys_are_not_trusted(provider, data_dir):
    checker = checker_for(provider, data_dir=data_dir)
    local = issue_token(ServiceSettings(data_dir=data_dir, issuer=ISSUER), "dana", "parse")
    for token in local, provider_token(CLAIMS, "encrypting"), provider_token(CLAIMS, "first", "x"):
        assert not await passes(checker, token)


async def test_rollover_takes_the_new_key_and_drops_the_old(provider):
    checker, old = checker_for(provider), provider_token(CLAIMS)
    assert await passes(checker, old)
    provider.key_ids = ["second"]
    assert await passes(checker, provider_token(CLAIMS, "second"))
    assert not await passes(checker, old)


async def test_unknown_key_ids_cause_one_fetch_that_holds_up_nobody(provider):
    checker = checker_for(provider)
    unknown = [provider_token(CLAIMS, f"unknown-{n}", "first") for n in range(20)]
    provider.may_answer.clear()
    waiting = asyncio.gather(*(passes(checker, token) for token in unknown[:10]))
    while provider.fetches < 2:
        await asyncio.sleep(0.01)
    assert await passes(checker, provider_token(CLAIMS))
    provider.may_answer.set()
    assert not any(await waiting)
    assert not any([await passes(checker, token) for token in unknown[10:]])
    assert provider.fetches == 2


async def test_keys_outlive_an_outage_and_are_refreshed_after_it(provider, monkeypatch):
    monkeypatch.setattr(public_keys, "REFRESH_SECONDS", 0)
    monkeypatch.setattr(public_keys, "REFETCH_PAUSE_SECONDS", 0)
    checker, token = checker_for(provider), provider_token(CLAIMS)
    provider.status, provider.key_ids = 503, ["second"]
    async with asyncio.timeout(30):
        while provider.fetches < 3:
            assert await passes(checker, token)
            await asyncio.sleep(0.01)
        provider.status = 200
        while await passes(checker, token):
            await asyncio.sleep(0.01)


async def test_https_is_verified(tmp_path):
    certificate = make_certificate(tmp_path)
    with Provider(certificate) as provider:
        with pytest.raises(KithError, match="CERTIFICATE_VERIFY_FAILED"):
            checker_for(provider)
        assert await passes(checker_for(provider, tls_ca=certificate[0]), provider_token(CLAIMS))


def test_a_bad_provider_stops_the_start(provider):
    provider.key_ids = []
    with pytest.raises(KithError, match="usable signing key"):
        checker_for(provider)
    provider.status = 404
    with pytest.raises(KithError, match="404"):
        checker_for(provider)


def test_plain_http_is_for_loopback_only(provider, monkeypatch):
    monkeypatch.setattr(public_keys, "is_loopback", lambda host: False)
    with pytest.raises(KithError, match="https://"):
        checker_for(provider)
    assert provider.fetches == 0
