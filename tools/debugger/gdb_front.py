"""Russet's commands in gdb. This is installed as gdb/russet.py, which `russet debug` loads."""

import contextlib
import os
import sys
from typing import Callable, Iterator, Optional

import gdb

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "../debugger"))
sys.dont_write_bytecode = True

import russet_commands  # noqa: E402
from russet_target import Refusal, Target, Value  # noqa: E402


@contextlib.contextmanager
def setting(name: str, value: str) -> Iterator[None]:
    before = gdb.parameter(name)
    gdb.execute(f"set {name} {value}", to_string=True)
    try:
        yield
    finally:
        word = ("on" if before else "off") if isinstance(before, bool) else before
        gdb.execute(f"set {name} {word}", to_string=True)


def converted(value: gdb.Value) -> Value:
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_FLT:
        return Value(float(value), "d")
    if kind.code == gdb.TYPE_CODE_PTR:
        pointee = kind.target().strip_typedefs()
        if pointee.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_VOID):
            return Value(int(value), ":" if pointee.name == "objc_selector" else "@")
        return Value(int(value), "*" if pointee.name == "char" else "^")
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM):
        # A literal or a register may be an address, but a variable has been declared a number.
        return Value(int(value), "@" if value.address is None and int(value) >= 0 else "q")
    return Value(0, "{")


class GdbTarget(Target):
    def read(self, address: int, size: int) -> bytes:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError):
            raise Refusal(f"There is no memory at {address:#x}.") from None

    def write(self, address: int, data: bytes) -> None:
        gdb.selected_inferior().write_memory(address, data, len(data))

    def address_of(self, symbol: str) -> Optional[int]:
        try:
            return self.evaluate(f"(unsigned long)&{symbol}").bits
        except Refusal:
            return None

    def has_variable(self, name: str) -> bool:
        symbol, _ = gdb.lookup_symbol(name)
        return bool(symbol and symbol.addr_class != gdb.SYMBOL_LOC_TYPEDEF)

    def evaluate(self, expression: str) -> Value:
        try:
            with setting("language", "c"):
                return converted(gdb.parse_and_eval(expression))
        except gdb.error as error:
            raise Refusal(str(error)) from None

    def call(self, expression: str) -> Value:
        enabled = [each for each in gdb.breakpoints() if each.enabled]
        for each in enabled:
            each.enabled = False
        try:
            with setting("unwindonsignal", "on"):
                return self.evaluate(expression)
        finally:
            for each in enabled:
                each.enabled = True

    def modules_on_stack(self) -> list[str]:
        modules = []
        frame: Optional[gdb.Frame] = gdb.newest_frame()
        while frame:
            modules.append(gdb.solib_name(int(frame.pc())) or "")
            frame = frame.older()
        return modules


class SharedCommand(gdb.Command):
    def __init__(self, function: Callable[[Target, str], str]) -> None:
        self.function, self.__doc__ = function, function.__doc__
        super().__init__(function.__name__, gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        # gdb prints a GdbError as one line, and any other error as Python's.
        try:
            print(self.function(GdbTarget(), argument))
        except (Refusal, gdb.error) as error:
            raise gdb.GdbError(str(error)) from None


class BreakCreation(gdb.Command):
    """Set a breakpoint on each of the runtime's functions from objc_alloc to initInstanceIsa."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        for function in russet_commands.CREATION_PATH:
            file = russet_commands.ONLY_IN_FILE.get(function)
            gdb.Breakpoint(f"{file}:{function}" if file else function)


SharedCommand(russet_commands.po)
SharedCommand(russet_commands.isa)
BreakCreation("break-creation", gdb.COMMAND_BREAKPOINTS)

# When a function opens with code inlined from a header, gdb 13 can take the next function's end of prologue for its
# own, and so put a breakpoint there. Its older way, by line numbers, is right.
with contextlib.suppress(gdb.error):  # earlier versions have only that way
    gdb.execute("maintenance set ignore-prologue-end-flag on")
