"""Sends messages in the stopped program, through plain C calls that any debugger can make."""

import contextlib
import os
import struct
from typing import Iterator, Optional, Sequence

from russet_objects import NUMBER_FORMATS, value_from_bytes
from russet_target import WORD, Refusal, Target, Value

NIL = Value(0, "@")
FLOAT_TYPES = {"f": "float", "d": "double"}


def word(number: int) -> Value:
    return Value(number, "Q")


class Messenger:
    """Serves one command. What it allocates or autoreleases lasts until `finish`."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.pool: Optional[Value] = None
        self.allocated: list[int] = []
        self.room = 0  # what is left at the front of the last of those
        self.selectors: dict[str, Value] = {}

    def is_inside_runtime(self) -> bool:
        """Whether some frame is the runtime's. Then an object may be half made, and a lock may be held."""
        names = (os.path.basename(path) for path in self.target.modules_on_stack())
        return any(name.startswith(("librusset.", "librusset-root.")) for name in names)

    def call(self, function: str, arguments: Sequence[Value], result: str = "Q", fixed: Optional[int] = None) -> Value:
        """Arguments past the first `fixed` are variadic."""
        address = self.target.address_of(function)
        if address is None:
            raise Refusal(f"The program has no function {function}.")
        types = [FLOAT_TYPES.get(each.kind, "unsigned long") for each in arguments]
        texts = [repr(float(each.number)) if each.kind in FLOAT_TYPES else f"{each.bits:#x}UL" for each in arguments]
        if fixed is not None and fixed < len(types):
            types[fixed:] = ["..."]
        returned = FLOAT_TYPES.get(result, "unsigned long")
        value = self.target.call(f"(({returned} (*)({', '.join(types) or 'void'})){address:#x})({', '.join(texts)})")
        if result in FLOAT_TYPES:
            return Value(value.number, result)
        return Value(0, "v") if result == "v" else value_from_bytes(value.bits.to_bytes(WORD, "little"), result)

    def store(self, data: bytes) -> int:
        if self.is_inside_runtime():
            raise Refusal("No message can be sent while the runtime is on the stack; `finish` until it is not.")
        self.pool = self.pool or self.call("objc_autoreleasePoolPush", [])
        size = (len(data) + WORD) // WORD * WORD
        # Each call into the program is slow, so one block serves many.
        if size > self.room:
            self.room = max(size, 4096)
            self.allocated.append(self.call("malloc", [word(self.room)]).bits)
        self.room -= size
        self.target.write(self.allocated[-1] + self.room, data + b"\0")
        return self.allocated[-1] + self.room

    def store_words(self, values: Sequence[Value]) -> Value:
        return word(self.store(struct.pack(f"<{len(values)}Q", *(each.bits for each in values))))

    def finish(self) -> None:
        if self.pool:
            self.call("objc_autoreleasePoolPop", [self.pool], "v")
        for address in self.allocated:
            self.call("free", [word(address)], "v")

    def selector(self, name: str) -> Value:
        if name not in self.selectors:
            self.selectors[name] = self.call("sel_registerName", [word(self.store(name.encode()))], ":")
        return self.selectors[name]

    def find_class(self, name: str) -> Optional[Value]:
        cls = self.call("objc_lookUpClass", [word(self.store(name.encode()))], "#")
        return cls if cls.bits else None

    def find_method(self, receiver: Value, selector: Value) -> int:
        return self.call("class_getInstanceMethod", [self.call("object_getClass", [receiver]), selector]).bits

    def understands(self, receiver: Value, name: str) -> bool:
        return bool(receiver.bits and self.find_method(receiver, self.selector(name)))

    def argument_type(self, method: int, index: int) -> str:
        room = self.store(bytes(64))
        self.call("method_getArgumentType", [word(method), word(index), word(room), word(64)], "v")
        return self.target.read_text(room).lstrip("rnNoORV")

    def convert(self, arguments: Sequence[Value], encoding: str, name: str) -> list[Value]:
        """One argument is one value, but for a range, which is passed as two."""
        if encoding.startswith("{_NSRange=") and len(arguments) == 2:
            return [word(each.bits) for each in arguments]
        if len(arguments) != 1 or encoding[0] in "{([bD" or arguments[0].kind in "{v":
            raise Refusal(f"An argument of {name} has the type {encoding}, which cannot be passed from that.")
        return [Value(arguments[0].number, encoding[0])]

    def send(self, receiver: Value, name: str, *arguments: Sequence[Value]) -> Value:
        if not receiver.bits:
            return NIL
        selector = self.selector(name)
        method = self.find_method(receiver, selector)
        if not method:
            raise Refusal(f"The receiver has no method {name}.")
        result = self.target.read_text(self.call("method_getTypeEncoding", [word(method)]).bits).lstrip("rnNoORV")[0]
        if result not in "@#:*^v" and result not in NUMBER_FORMATS:
            raise Refusal(f"{name} returns neither an object nor a number.")
        values = [receiver, selector]
        for index, argument in enumerate(arguments[:name.count(":")]):
            values += self.convert(argument, self.argument_type(method, index + 2), name)
        fixed = len(values)
        values += [each[0] for each in arguments[name.count(":"):]]
        return self.call("objc_msgSend", values, result, fixed)

    def make(self, class_name: str, name: str, *arguments: Value) -> Value:
        cls = self.find_class(class_name)
        if not cls or not self.understands(cls, name):
            raise Refusal(f"This literal needs +[{class_name} {name}], which the program's Foundation lacks.")
        return self.send(cls, name, *([each] for each in arguments))

    def description(self, receiver: Value) -> Optional[str]:
        """None if the program cannot be asked just now, or has no answer."""
        with contextlib.suppress(Refusal):
            name = "debugDescription" if self.understands(receiver, "debugDescription") else "description"
            characters = self.send(self.send(receiver, name), "UTF8String").bits
            return self.target.read_text(characters) if characters else None
        return None


@contextlib.contextmanager
def messaging(target: Target) -> Iterator[Messenger]:
    messenger = Messenger(target)
    try:
        yield messenger
    finally:
        messenger.finish()
