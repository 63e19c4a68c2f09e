"""`kith store`"""

import asyncio
import dataclasses
from pathlib import Path
from typing import Any

import click

from kith.cli.maintaining import STORE_OPTIONS, counting_records, on_vault, profiles
from kith.cli.options import settings_options
from nlu_common.errors import KithError
from personalization_service.profiles.census import take_census
from personalization_service.settings import PersonalizationSettings
from personalization_service.storage.maintenance import Progress, copy_store
from personalization_service.storage.stores.opening import open_store, sqlite_url, store_url
from personalization_service.storage.vault import Vault

_REPLACE_HELP = "Overwrite the target's profiles, and delete those that the source lacks."


@click.group("store")
def command() -> None:
    """Copy, back up, restore, check and reindex the store that --store or --data-dir names.

    \b
    Examples:
      kith store copy redis://127.0.0.1:6379
      kith store backup monday.sqlite --store redis://127.0.0.1:6379
      kith store check
    """


@command.command()
@click.argument("target")
@click.option("--replace", is_flag=True, help=_REPLACE_HELP)
@settings_options(PersonalizationSettings, only=STORE_OPTIONS)
def copy(target: str, replace: bool, **options: Any) -> None:
    """Copy every profile to the store at the URL TARGET. The keys stay the same."""
    settings = PersonalizationSettings(**options)
    _copy(store_url(settings), target, replace, settings)


@command.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@settings_options(PersonalizationSettings, only=STORE_OPTIONS)
def backup(file: Path, **options: Any) -> None:
    """Copy every profile, still encrypted, to a new FILE. The services may be running."""
    if file.exists():
        raise KithError(f"{file} exists. Name a new file.")
    settings = PersonalizationSettings(**options)
    # A backup that was cut short must not pass for a whole one.
    draft = file.with_name(f"{file.name}.partial")
    _copy(store_url(settings), sqlite_url(draft), True, settings)
    draft.replace(file)
    click.echo(f"It holds no key, and is of no use without {settings.keys.keyring}.")


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help=_REPLACE_HELP)
@settings_options(PersonalizationSettings, only=STORE_OPTIONS)
def restore(file: Path, replace: bool, **options: Any) -> None:
    """Copy every profile from the backup FILE, which the keyring must open."""
    settings = PersonalizationSettings(**options)
    _count_unreadable(dataclasses.replace(settings, store=sqlite_url(file)))
    _copy(sqlite_url(file), store_url(settings), replace, settings)


@command.command()
@settings_options(PersonalizationSettings, only=STORE_OPTIONS)
def check(**options: Any) -> None:
    """Decrypt every profile, and fail if any does not open."""
    if _count_unreadable(PersonalizationSettings(**options)):
        raise SystemExit(1)


@command.command()
@click.option("--compact", is_flag=True, help="Also drop removed entries and older indexes.")
@settings_options(PersonalizationSettings, only=STORE_OPTIONS)
def reindex(compact: bool, **options: Any) -> None:
    """Index every profile for this release, ahead of its first parse. The services may run."""
    # The matcher is slow to import.
    from personalization_service.profiles.reindexing import reindex_all

    settings = PersonalizationSettings(**options)
    count = on_vault(settings, lambda vault, step: reindex_all(vault, compact, step))
    click.echo(f"Rewrote {profiles(count)}.")


@command.command()
@settings_options(PersonalizationSettings, only=STORE_OPTIONS)
def init(**options: Any) -> None:
    """Start afresh on a store that has lost its records, in place of restoring it."""
    settings = PersonalizationSettings(**options)

    async def run() -> bool:
        async with open_store(store_url(settings), settings) as store:
            return await Vault(store, settings.keys).initialize()

    click.echo("The store is ready." if asyncio.run(run()) else "It is in use. Nothing changed.")


def _count_unreadable(settings: PersonalizationSettings) -> int:
    census = on_vault(settings, take_census)
    for number, count in sorted(census.profiles_by_key.items()):
        click.echo(f"Key {number} opens {profiles(count)}.")
    for cause, names in census.unreadable.items():
        click.echo(f"Cannot open {profiles(len(names))}, such as record {names[0]}. {cause}")
    click.echo(
        f"They take {census.stored_bytes:,} bytes." if census.stored_bytes else "It is empty."
    )
    return sum(map(len, census.unreadable.values()))


def _copy(
    source_url: str, target_url: str, replace: bool, settings: PersonalizationSettings
) -> None:
    if source_url == target_url:
        raise KithError("The target is the store itself. Name the source with --store.")

    async def run(progress: Progress) -> int:
        async with (
            open_store(source_url, settings, create=False) as source,
            open_store(target_url, settings) as target,
        ):
            return await copy_store(source, target, replace, progress)

    with counting_records() as progress:
        count = asyncio.run(run(progress))
    click.echo(f"Copied {profiles(count)}.")
