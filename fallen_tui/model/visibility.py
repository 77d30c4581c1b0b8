"""Who may know a field is declared on it. One that is not `Known` reaches no player."""

from typing import Annotated, Any, TypeVar, get_args

T = TypeVar("T")

# Which foes, Fronts or secrets a seat gets at all is decided in `seats`.
Known = Annotated[T, "known"]


def is_known_type(annotation: Any) -> bool:
    return "known" in getattr(annotation, "__metadata__", ())


def stored_type(annotation: Any) -> Any:
    """Strip `Known` from the annotation, since it means nothing to a file."""
    if not is_known_type(annotation):
        return annotation
    kind, *marks, _ = get_args(annotation)
    return Annotated[kind, *marks] if marks else kind
