"""The journal's records and the network's messages to JSON data and back, with cattrs.

No person writes these, so unlike a sheet's codec this one forgives no spelling. Unknown keys are
passed over, so that a later version can add some.
"""

from typing import Any, TypeVar

from cattrs import BaseConverter

from fallen_tui.storage.codec import Plain

T = TypeVar("T")


class Malformed(Exception):
    """The data is not what this protocol, or this kind of file, holds."""


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError
    return value


_CONVERTER = BaseConverter(detailed_validation=False)
for _kind in (str, int, bool):
    _CONVERTER.register_structure_hook(_kind, _exactly)
_CONVERTER.register_structure_hook_func(lambda kind: kind == Plain, lambda v, _: _exactly(v, dict))


def to_json(record: object) -> Plain:
    data: Plain = _CONVERTER.unstructure(record)
    return data


def from_json(data: Any, cls: type[T]) -> T:
    try:
        return _CONVERTER.structure(data, cls)
    except (TypeError, AttributeError):
        raise Malformed from None
