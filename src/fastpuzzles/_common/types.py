"""Types that public signatures share.

They are slow to build, and NumPy is optional, so only a type checker sees what they are.
"""

Cell = tuple[int, int]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from concurrent import futures
    from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar

    import numpy
    from numpy.typing import NDArray

    Item = TypeVar("Item", covariant=True)

    class Indexed(Protocol[Item]):
        """Such as a list or a tuple. Unlike `Sequence`, it includes NumPy's and ctypes' arrays."""

        def __len__(self) -> int: ...
        def __getitem__(self, index: int, /) -> Item: ...

    class Buffer(Protocol):
        """What `collections.abc.Buffer` is from Python 3.12."""

        def __buffer__(self, flags: int, /) -> memoryview: ...

    class ArrayLike(Protocol):
        """An array or a table of any library that has NumPy's array protocol."""

        def __array__(self) -> object: ...

    class Table(Protocol):
        """A table that gives its rows as an array."""

        def to_numpy(self) -> object: ...

    IntegerBoard: TypeAlias = Indexed[Indexed[SupportsIndex]] | Buffer | ArrayLike | Table
    # Text with line breaks is among these too: a str is an Indexed[str], and bytes are a Buffer.
    LetterBoard: TypeAlias = Indexed[Indexed[str] | bytes | bytearray] | Buffer | ArrayLike | Table

    Executor: TypeAlias = futures.Executor
    BoolArray: TypeAlias = NDArray[numpy.bool_]
    Int64Array: TypeAlias = NDArray[numpy.int64]
    AnyArray: TypeAlias = NDArray[Any]
else:
    ArrayLike = Buffer = IntegerBoard = LetterBoard = Executor = BoolArray = Int64Array = AnyArray = object
