"""Turns a puzzle's options into arguments, and the arguments back into choices."""

from argparse import ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Callable, Iterable
from typing import Any

from .._record.options import Option


def add_options(parser: _ActionsContainer, options: Iterable[Option]) -> None:
    for option in options:
        if option.read is None:
            parser.add_argument(option.flag, action="store_true", help=option.help)
            continue
        parser.add_argument(
            option.name if option.is_positional else option.flag,
            type=keeping_its_message(option.read),
            default=option.default,
            choices=option.choices,
            metavar=option.metavar,
            help=option.help,
        )


def chosen(arguments: Namespace, options: Iterable[Option]) -> dict[str, Any]:
    return {option.name: getattr(arguments, option.name) for option in options}


def keeping_its_message(read: Callable[[str], Any]) -> Callable[[str], Any]:
    """argparse would replace a `ValueError`'s message by its own."""

    def read_argument(text: str) -> Any:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return read_argument
