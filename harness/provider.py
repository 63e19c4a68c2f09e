"""An identity provider on loopback, and tokens shaped as the real ones' documentation says."""

import json
import ssl
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

ISSUER = "https://login.example.com/realms/phones"


@cache
def rsa_key(key_id):
    return rsa.generate_private_key(65537, 2048)


def keycloak_claims(scope):
    return {
        "aud": ["kith", "account"],
        "sub": "0b6f3c1e-52a4-4d0e-9d55-7c1f2a9e8b40",
        "typ": "Bearer",
        "azp": "phone-app",
        "realm_access": {"roles": ["offline_access", "uma_authorization"]},
        "scope": f"openid profile email {scope}",
        "preferred_username": "dana",
    }


def auth0_claims(scope):
    return {
        "aud": ["kith", "https://login.example.com/userinfo"],
        "sub": "auth0|64f1c2d3e4a5b6c7d8e9f001",
        "azp": "phone-app",
        "scope": f"openid profile {scope}",
    }


class SetUp(NamedTuple):
    """Settings for a provider that needs the exchange, and the claims of its tokens."""

    settings: dict
    user: dict
    backend: dict


# In each, the user is `dana` and is in the group `acme`.
EXCHANGE_SET_UPS = {
    "Entra ID": SetUp(
        {"audience": "api-app", "user_claim": "oid", "admin_client": ("backend-app",)},
        {
            "aud": "api-app",
            "azp": "phone-app",
            "sub": "AAAAAAAAAAAAAAAAAAAAAIkzqFVrSaSaFHy782bbtaQ",
            "oid": "dana",
            "scp": "kith:parse kith:profile",
            "groups": ["acme"],
            "ver": "2.0",
        },
        {"aud": "api-app", "azp": "backend-app", "sub": "b", "oid": "b", "roles": ["kith:admin"]},
    ),
    "Cognito": SetUp(
        {
            "audience": "phone-app,backend-app",
            "groups_claim": "cognito:groups",
            "admin_client": ("backend-app",),
        },
        {
            "sub": "dana",
            "client_id": "phone-app",
            "token_use": "access",
            "scope": "aws.cognito.signin.user.admin",
            "cognito:groups": ["acme"],
        },
        {"sub": "backend-app", "client_id": "backend-app", "scope": "kith/kith:admin"},
    ),
    "Firebase": SetUp(
        {"audience": "my-project", "admin_subject": ("backend",)},
        {
            "aud": "my-project",
            "sub": "dana",
            "user_id": "dana",
            "firebase": {"identities": {}, "sign_in_provider": "password"},
            "groups": ["acme"],
        },
        {"aud": "my-project", "sub": "backend", "roles": ["kith:admin"]},
    ),
    "Supabase": SetUp(
        {
            "audience": "authenticated",
            "groups_claim": "app_metadata.groups",
            "admin_subject": ("backend",),
        },
        {
            "aud": "authenticated",
            "sub": "dana",
            "role": "authenticated",
            "app_metadata": {"provider": "email", "groups": ["acme"]},
            "user_metadata": {"groups": ["board"], "roles": ["kith:admin"]},
        },
        {"aud": "authenticated", "sub": "backend", "roles": ["kith:admin"]},
    ),
}


def provider_token(claims, key_id="first", signed_by=None):
    now = int(time.time())
    claims = {"iss": ISSUER, "iat": now, "exp": now + 300} | claims
    return jwt.encode(claims, rsa_key(signed_by or key_id), "RS256", headers={"kid": key_id})


class Provider(ThreadingHTTPServer):
    """Publishes `key_ids`. While `may_answer` is clear, a fetch hangs."""

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.key_ids = ["first"]
        self.fetches = 0
        self.status = 200
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}/certs"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def __exit__(self, *error):
        self.may_answer.set()
        self.shutdown()
        self.server_close()


def _jwk(key_id, use="sig", alg="RS256"):
    numbers = jwt.algorithms.RSAAlgorithm.to_jwk(rsa_key(key_id).public_key(), as_dict=True)
    return numbers | {"kid": key_id, "use": use, "alg": alg}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.fetches += 1
        self.server.may_answer.wait()
        # Keycloak lists its encryption key beside its signing keys.
        keys = [_jwk("encrypting", "enc", "RSA-OAEP"), *map(_jwk, self.server.key_ids)]
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps({"keys": keys}).encode())

    def log_message(self, *line):
        pass
