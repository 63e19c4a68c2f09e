"""`kith keys`"""

from pathlib import Path

import click

from kith.cli.options import settings_options
from nlu_common.key_folder import KeyFolder
from personalization_service.keys.setup import init_keys
from personalization_service.settings import PersonalizationSettings


@click.group("keys")
def command() -> None:
    """Make, rotate and retire keys."""


@command.command()
@settings_options(PersonalizationSettings, only=["data_dir"])
def init(data_dir: Path) -> None:
    """Make the keys that are missing. None is ever replaced."""
    made = init_keys(KeyFolder(data_dir))
    for path in made:
        click.echo(f"Made {path}")
    if not made:
        click.echo("No key is missing.")
