"""What the NLU service can be told."""

from dataclasses import dataclass
from pathlib import Path

from nlu_common.settings import ServiceSettings, is_loopback, setting


@dataclass(frozen=True, kw_only=True)
class NluSettings(ServiceSettings):
    port: int = setting(8000, "Port of the NLU service.", min=0, max=65535)
    model: Path | None = setting(None, "A trained model's folder. Without it, the assistant.")
    personalization_url: str = setting(
        "http://127.0.0.1:8001", "Where the NLU service finds the personalization service."
    )
    act_confidence: float | None = setting(
        None, "The least confidence for `act`. Without it, a cautious one.", min=0, max=1
    )
    match_timeout: int = setting(800, "Milliseconds that a parse waits for its match.", min=1)
    allow_anonymous: bool | None = setting(
        None, "Parse with no token. By default, only for callers on this machine."
    )
    # Set by `kith serve` when it runs both services, and then used instead of the URL.
    personalization_socket: Path | None = None

    @property
    def admits_anonymous(self) -> bool:
        return is_loopback(self.host) if self.allow_anonymous is None else self.allow_anonymous
