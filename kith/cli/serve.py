"""`kith serve`"""

import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
from click.core import ParameterSource

from kith.cli.options import settings_from, settings_options
from kith.cli.welcome import own_origins, service_url, welcome
from nlu_common.errors import KithError
from nlu_common.serving.processes.jobs import Job, listen, listen_privately
from nlu_common.serving.processes.supervisor import supervise
from nlu_common.serving.web.logs import configure_logs
from nlu_service.settings import NluSettings
from personalization_service.settings import PersonalizationSettings


@click.group("serve", invoke_without_command=True, subcommand_metavar="[nlu | personalization]")
@settings_options(NluSettings, PersonalizationSettings, without=["personalization_url"])
@click.pass_context
def command(context: click.Context, /, **options: Any) -> None:
    """Run both services, as separate processes, until Ctrl-C. The first start makes the keys.

    \b
    Examples:
      kith serve
      kith serve --store redis://127.0.0.1:6379 --workers 4
      kith serve nlu --personalization-url https://profiles.internal:8001
    """
    if sys.platform == "win32":
        raise KithError("The services need Linux or macOS. On Windows, use WSL or a container.")
    if context.invoked_subcommand is None:
        _serve_both(options)
    elif any(context.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in options):
        raise click.UsageError(f"Put the options after `{context.invoked_subcommand}`.")


@command.command()
@settings_options(NluSettings)
def nlu(**options: Any) -> None:
    """Run the NLU service alone. It needs the public keys and the server token."""
    _serve_alone(_nlu_job(NluSettings(**options)))


@command.command()
@settings_options(PersonalizationSettings)
@click.option("--port", type=click.IntRange(0, 65535), help="The same as --profile-port.")
def personalization(port: int | None, **options: Any) -> None:
    """Run the personalization service alone. It needs all keys but the signing key."""
    if port is not None:
        options["profile_port"] = port
    _serve_alone(_personalization_job(PersonalizationSettings(**options)))


def _serve_both(options: dict[str, Any]) -> None:
    from personalization_service.storage.keys.setup import init_keys

    with _scratch_folder() as scratch:
        hop = scratch / "match.sock"
        settings = settings_from(NluSettings, options | {"personalization_socket": hop})
        parsing = _nlu_job(settings)
        # The playground is served by one service and uploads to the other.
        origins = (*settings.cors_origin, *own_origins(parsing))
        profiles = _personalization_job(
            replace(settings_from(PersonalizationSettings, options), cors_origin=origins),
            listen_privately(hop),
        )
        made_keys = bool(init_keys(settings.keys))
        _supervise([parsing, profiles], scratch, lambda: welcome(parsing, profiles, made_keys))


def _serve_alone(job: Job) -> None:
    def announce() -> None:
        click.echo(f"The {job.name} service is ready at {service_url(job)}")

    if job.settings.workers > 1:
        with _scratch_folder() as scratch:
            _supervise([job], scratch, announce)
    else:
        from nlu_common.serving.processes.server import serve

        serve(job, announce)


def _nlu_job(settings: NluSettings) -> Job:
    listener = listen(settings.host, settings.port, "--port")
    return Job("nlu", "nlu_service.web.app", settings, [listener])


def _personalization_job(settings: PersonalizationSettings, *private: socket.socket) -> Job:
    listener = listen(settings.host, settings.profile_port, "--profile-port")
    return Job("personalization", "personalization_service.app", settings, [listener, *private])


def _supervise(jobs: Sequence[Job], scratch: Path, on_ready: Callable[[], None]) -> None:
    configure_logs("supervisor", jobs[0].settings.log_level)
    supervise(jobs, scratch, on_ready)


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="kith-") as folder:
        yield Path(folder)
