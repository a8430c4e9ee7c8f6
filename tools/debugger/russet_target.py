"""What the shared code needs of a debugger. gdb_front.py and lldb_front.py each supply it."""

import abc
from typing import NamedTuple, Optional, Union

WORD = 8


class Refusal(Exception):
    """Something that the user is told in one line."""


class Value(NamedTuple):
    """A number or an address, with the first letter of its type encoding. "{" is anything that fits in neither."""

    number: Union[int, float]
    kind: str

    @property
    def bits(self) -> int:
        return int(self.number) % 2**64

    @property
    def is_object(self) -> bool:
        return self.kind in "@#"


class Target(abc.ABC):
    """The stopped program, as seen from the selected frame. Every method raises Refusal when it fails."""

    @abc.abstractmethod
    def read(self, address: int, size: int) -> bytes:
        ...

    @abc.abstractmethod
    def write(self, address: int, data: bytes) -> None:
        ...

    @abc.abstractmethod
    def address_of(self, symbol: str) -> Optional[int]:
        ...

    @abc.abstractmethod
    def has_variable(self, name: str) -> bool:
        ...

    @abc.abstractmethod
    def evaluate(self, expression: str) -> Value:
        """Takes plain C. A pointer to a structure or to void is an "@", and so is a number with no declared type."""

    @abc.abstractmethod
    def call(self, expression: str) -> Value:
        """The same for a call into the program, which must neither stop at a breakpoint nor stay in a crash."""

    @abc.abstractmethod
    def modules_on_stack(self) -> list[str]:
        ...

    def read_number(self, address: int, size: int = WORD) -> int:
        return int.from_bytes(self.read(address, size), "little")

    def read_text(self, address: int) -> str:
        data = b""
        while 0 not in data[-64:]:
            # No read crosses into the next page, which may not be there.
            data += self.read(address + len(data), 64 - (address + len(data)) % 64)
        return data.partition(b"\0")[0].decode("utf-8", "replace")
