"""Turns the fields of settings classes into options that are also environment variables."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import Field, fields
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

import click

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class _Listed(click.types.StringParamType):
    def split_envvar_value(self, rv: str) -> list[str]:
        return rv.replace(",", " ").split()


def settings_options(
    *classes: type, only: Collection[str] = (), without: Collection[str] = ()
) -> Callable[[F], F]:
    """Decorates a command, which then gets each field as a keyword argument."""
    chosen = {
        field.name: field
        for settings in classes
        for field in fields(settings)
        if "help" in field.metadata
        and field.name not in without
        and (field.name in only or not only)
    }

    def decorate(function: F) -> F:
        for field in reversed(chosen.values()):
            function = _option(field)(function)
        return function

    return decorate


def settings_from(settings: type[T], options: Mapping[str, Any]) -> T:
    names = {field.name for field in fields(settings)}  # type: ignore[arg-type]
    return settings(**{name: value for name, value in options.items() if name in names})


def _option(field: Field[Any]) -> Callable[[F], F]:
    name = field.name.replace("_", "-")
    kind = get_args(field.type)[0] if isinstance(field.type, UnionType) else field.type
    return click.option(
        f"--{name}/--no-{name}" if kind is bool else f"--{name}",
        type=_parameter_type(kind, field.metadata["limits"]),
        multiple=get_origin(kind) is tuple,
        default=field.default,
        envvar=f"KITH_{field.name.upper()}",
        help=field.metadata["help"],
        show_default=True,
        show_envvar=True,
    )


def _parameter_type(kind: Any, limits: Mapping[str, Any]) -> Any:
    if get_origin(kind) is Literal:
        return click.Choice(get_args(kind), case_sensitive=False)
    if get_origin(kind) is tuple:
        return _Listed()
    if kind is Path:
        return click.Path(path_type=Path)
    if limits:
        return click.IntRange(**limits) if kind is int else click.FloatRange(**limits)
    return kind
