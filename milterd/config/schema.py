"""Builds config sections, which are frozen dataclasses, from parsed YAML.

A key's type is its annotation; `setting` gives its default and help. Understood: bool, int,
float, str, Path, Address, Networks, Literal, unions, `tuple[X, ...]`, `Mapping[str, X]` and other
sections. A section checks its keys against each other in `__post_init__`, by raising ValueError.

Errors: InputError naming the key. A relative path is taken from the config file's folder.
"""

import dataclasses
import difflib
import ipaddress
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from filters.errors import InputError
from milterd.config.addresses import Address, Network, Networks
from milterd.config.texts import TextList

T = TypeVar("T")

# A key with nothing after it, as when all below it is commented out. Unlike null, it does not
# turn a section off.
BLANK = object()

_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    Path: "a path",
    Address: "IP:port or unix:/path",
    ipaddress.IPv4Network: "an IPv4 network",
    ipaddress.IPv6Network: "an IPv6 network",
    Networks: "a list, each an IP address or network",
    NoneType: "null",
}
_type_hints = cache(get_type_hints)


def setting(default: T, help: str, *, minimum: float | None = None) -> T:
    """Declare a key. The default must be immutable, or an empty mapping."""
    metadata = {"help": help, "minimum": minimum}
    return dataclasses.field(default_factory=lambda: default, metadata=metadata)


@cache
def is_section(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) and kind is not Address


def alternatives(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def describe(kind: Any) -> str:
    """Name a type as an admin would."""
    if kind == Network:
        return "an IP address or network"
    if len(alternatives(kind)) > 1:
        return " or ".join(map(describe, alternatives(kind)))
    if get_origin(kind) is Literal:
        return " or ".join(get_args(kind))
    if get_origin(kind) is tuple:
        return f"a list, each {describe(get_args(kind)[0])}"
    return _NAMES.get(kind, "a mapping of keys")


def build(section: type[T], values: object, folder: Path, key: str = "") -> T:
    if not isinstance(values, dict):
        raise _wrong(section, key or "the file")
    kinds = _type_hints(cast(Any, section))
    fields = {field.name: field for field in dataclasses.fields(cast(Any, section))}
    prefix = f"{key}." if key else ""
    given = {}
    for name, value in values.items():
        if name not in fields:
            close = difflib.get_close_matches(str(name), fields, n=1)
            hint = f"; did you mean {close[0]}?" if close else ""
            raise InputError(f"{prefix}{name}: unknown key{hint}")
        given[name] = value = _convert(kinds[name], value, folder, prefix + name)
        minimum = fields[name].metadata["minimum"]
        if minimum is not None and isinstance(value, int | float) and value < minimum:
            raise InputError(f"{prefix}{name}: must be at least {minimum:g}")
    try:
        return section(**given)
    except ValueError as error:
        raise InputError(f"{prefix}{error}") from None


def _convert(kind: Any, value: object, folder: Path, key: str) -> object:
    if kind is Networks and (value is BLANK or isinstance(value, list)):
        return Networks.of(cast(Any, _convert(tuple[Network, ...], value, folder, key)))
    if value is BLANK:
        first = alternatives(kind)[0]
        is_mapping = is_section(first) or get_origin(first) is Mapping
        value = {} if is_mapping else [] if get_origin(first) is tuple else None
    for option in alternatives(kind):
        origin, inner = get_origin(option), get_args(option)
        if is_section(option) and isinstance(value, dict):
            return build(option, value, folder, key)
        if origin is tuple and isinstance(value, list):
            items = (_convert(inner[0], v, folder, f"{key}[{i}]") for i, v in enumerate(value))
            return TextList(cast(Any, items)) if inner[0] is str else tuple(items)
        if origin is Mapping and isinstance(value, dict):
            built = {str(k): _convert(inner[1], v, folder, f"{key}.{k}") for k, v in value.items()}
            shared = {v: v for v in built.values()}  # equal values then cost one object
            return {k: shared[v] for k, v in built.items()}
        try:
            return _scalar(option, value, folder)
        except (ValueError, OverflowError):
            continue
    raise _wrong(kind, key)


def _scalar(kind: Any, value: object, folder: Path) -> object:
    if get_origin(kind) is Literal and value in get_args(kind):
        return value
    if kind is float and type(value) in (int, float) and math.isfinite(cast(float, value)):
        return float(cast(float, value))
    if kind in (bool, int, NoneType) and type(value) is kind:
        return value
    if isinstance(value, str) and value.strip() and "\0" not in value:
        if kind is str:
            return value
        if kind is Path:
            return folder / value
        if kind is Address:
            return Address.parse(value)
        if kind in get_args(Network):
            return kind(value, strict=False)
    raise ValueError


def _wrong(kind: Any, key: str) -> InputError:
    # The value is left out: it may be a token or a database password.
    return InputError(f"{key}: must be {describe(kind)}")
