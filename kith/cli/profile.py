"""`kith profile`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from kith.cli.escaping import safe_json
from kith.cli.options import settings_from, settings_options
from kith.client.calls import DEFAULT_PROFILE_URL
from kith.client.sync_client import Client
from kith.files import DEFAULT_LIST
from nlu_common.settings import TokenSettings

_TOKEN_SECONDS = 300


@click.group("profile")
def command() -> None:
    """Upload, show or delete a user's lists, through the personalization service.

    \b
    Examples:
      kith profile put contacts.vcf --user alice
      kith profile put apps.txt --list apps --user alice
      KITH_TOKEN=$(kith token alice --scope profile) kith profile get
    """


def _common_options(function: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.option(
            "--user",
            help="Whose profile. With a token, that must be an admin's; "
            "with none, the local key signs one.",
        ),
        click.option("--token", envvar="KITH_TOKEN", show_envvar=True, help="A profile token."),
        click.option(
            "--token-file",
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            envvar="KITH_TOKEN_FILE",
            show_envvar=True,
            help="A file that holds the token.",
        ),
        click.option(
            "--url",
            default=DEFAULT_PROFILE_URL,
            envvar="KITH_PERSONALIZATION_URL",
            show_default=True,
            show_envvar=True,
            help="The personalization service.",
        ),
        settings_options(TokenSettings),
    )
    for option in reversed(options):
        function = option(function)
    return function


_if_match = click.option("--if-match", metavar="REVISION", help="Only if this is still current.")


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--list", "list_name", metavar="NAME", help="The list that FILE replaces.")
@click.option("--encoding", metavar="NAME", help="Of FILE.  [default: utf-8]")
@_if_match
@_common_options
def put(
    file: Path, list_name: str | None, encoding: str | None, if_match: str | None, **options: Any
) -> None:
    """Upload FILE, and print the receipt.

    A .json file replaces the whole profile, and a .vcf, .csv or .txt file the contacts, unless
    --list names the one list to replace.

    \b
    Examples:
      kith profile put profile.json --user alice
      kith profile put outlook.csv --encoding cp1252 --user alice
    """
    with _connected(**options) as (client, user):
        if list_name is None and file.suffix.lower() == ".json":
            receipt = client.put_profile(file, encoding=encoding, user=user, if_match=if_match)
        else:
            name = DEFAULT_LIST if list_name is None else list_name
            receipt = client.put_list(name, file, encoding=encoding, user=user, if_match=if_match)
    click.echo(safe_json(asdict(receipt)).encode())


@command.command()
@click.option("--list", "list_name", metavar="NAME", help="Only this list.")
@_common_options
def get(list_name: str | None, **options: Any) -> None:
    """Print the profile as JSON, which `put` takes back.

    \b
    Example:
      kith profile get --user alice > profile.json
    """
    with _connected(**options) as (client, user):
        if list_name is None:
            shown = asdict(client.get_profile(user=user))["lists"]
        else:
            shown = [asdict(entry) for entry in client.get_list(list_name, user=user)]
    # As bytes, so that the saved file is UTF-8 whatever the locale.
    click.echo(safe_json(shown, indent=2).encode())


@command.command()
@click.option("--list", "list_name", metavar="NAME", help="Only this list.")
@_if_match
@_common_options
def delete(list_name: str | None, if_match: str | None, **options: Any) -> None:
    """Erase the profile. There is no undo.

    \b
    Example:
      kith profile delete --list apps --user alice
    """
    with _connected(**options) as (client, user):
        if list_name is None:
            client.delete_profile(user=user, if_match=if_match)
        else:
            client.delete_list(list_name, user=user, if_match=if_match)


@contextmanager
def _connected(
    user: str | None, token: str | None, token_file: Path | None, url: str, **options: Any
) -> Iterator[tuple[Client, str | None]]:
    """A client, and the user to name in its calls if its token is an admin's."""
    if token_file:
        token = token_file.read_text("utf-8-sig", "replace")
    if token is None:
        from nlu_common.auth.issuing import is_user_id, issue_token

        if user is None or not is_user_id(user):
            raise click.UsageError("Say whose profile it is, with --user or --token.")
        settings = settings_from(TokenSettings, options)
        token, user = issue_token(settings, user, "profile", _TOKEN_SECONDS), None
    with Client(profile_url=url, profile_token=token, timeout=120) as client:
        yield client, user
