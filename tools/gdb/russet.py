"""Russet's commands for gdb: `po`, `isa` and `break-creation`. `russet debug` loads this file.

Classes are read from memory, so `isa` and the plain form of `po` work on a core file, and at any point of a creation.
"""

import contextlib
import os
import re
import struct
from typing import Iterator, NamedTuple, Optional

import gdb

WORD = 8
TAG_BITS = 7

# From the records that clang emits: a class's `data` leads to its class_ro, which has its flags, name and ivars.
CLASS_SUPERCLASS = 8
CLASS_DATA = 32
RO_NAME = 24
RO_IVARS = 48
RO_IS_META = 1

# The type encodings of numbers, which the struct module reads by nearly the same letters.
NUMBER_FORMATS = {**{letter: letter for letter in "iIlLqQfd"}, "c": "b", "C": "B", "s": "h", "S": "H", "B": "?"}

CREATION_PATH = [
    "objc_alloc",
    "objc_allocWithZone",
    "objc_alloc_init",
    "callAlloc",
    "_objc_rootAlloc",
    "_objc_rootAllocWithZone",
    "_class_createInstanceFromZone",
    "instanceSize",
    "initInstanceIsa",
]


class Field(NamedTuple):
    name: str
    meaning: str
    shift: int
    width: int

    def of(self, isa: int) -> int:
        return isa >> self.shift & (1 << self.width) - 1

    def bits(self) -> str:
        return f"{self.shift + self.width - 1}-{self.shift}" if self.width > 1 else str(self.shift)


class ClassRecord(NamedTuple):
    name: str
    is_meta: bool


class Value(NamedTuple):
    bits: int
    encoding: str


@contextlib.contextmanager
def setting(name: str, value: str) -> Iterator[None]:
    before = gdb.parameter(name)
    gdb.execute(f"set {name} {value}", to_string=True)
    try:
        yield
    finally:
        word = ("on" if before else "off") if isinstance(before, bool) else before
        gdb.execute(f"set {name} {word}", to_string=True)


def evaluate_c(expression: str) -> int:
    with setting("language", "c"):
        return int(gdb.parse_and_eval(expression))


def read_number(address: int, size: int = WORD) -> int:
    return int.from_bytes(gdb.selected_inferior().read_memory(address, size), "little")


def read_text(address: int) -> str:
    return str(gdb.Value(address).cast(gdb.lookup_type("char").pointer()).string("utf-8", "replace"))


def read_variable(name: str) -> int:
    try:
        return read_number(evaluate_c(f"(unsigned long)&{name}"))
    except gdb.error:
        raise gdb.GdbError("Russet is not loaded yet; run the program first.") from None


def isa_fields() -> list[Field]:
    """Reads russet_isa_fields, of <russet/layout.h>."""
    fields = []
    entry = read_variable("russet_isa_fields")
    while name := read_number(entry):
        meaning = read_text(read_number(entry + WORD))
        fields.append(Field(read_text(name), meaning, read_number(entry + 16, 4), read_number(entry + 20, 4)))
        entry += 24
    return fields


def read_class(address: int) -> Optional[ClassRecord]:
    try:
        record = read_number(address + CLASS_DATA) & ~TAG_BITS
        name = read_text(read_number(record + RO_NAME))
        is_meta = bool(read_number(record, 4) & RO_IS_META)
    except gdb.error:
        return None
    return ClassRecord(name, is_meta) if name and name.isprintable() else None


def class_of_isa(isa: int) -> Optional[ClassRecord]:
    """None unless the word leads to a class, whose own isa in turn leads to a metaclass."""
    address = isa & read_variable("objc_debug_isa_class_mask")
    cls = read_class(address)
    meta = read_class(read_number(address)) if cls else None
    return cls if meta and meta.is_meta else None


def read_isa(address: int) -> int:
    try:
        return read_number(address)
    except gdb.MemoryError:
        raise gdb.GdbError(f"There is no memory at {address:#x}.") from None


def is_object(address: int) -> bool:
    """Whether it leads to an isa, which nil and a tagged pointer do not."""
    return bool(address and not address & TAG_BITS and class_of_isa(read_isa(address)))


def read_ivar(address: int, name: str) -> Optional[Value]:
    """The ivar of this name, or the one behind a property of this name."""
    if not is_object(address):
        return None
    cls = read_isa(address) & read_variable("objc_debug_isa_class_mask")
    while cls:
        ivars = read_number((read_number(cls + CLASS_DATA) & ~TAG_BITS) + RO_IVARS)
        for index in range(read_number(ivars + 4, 4) if ivars else 0):
            entry = ivars + WORD + index * read_number(ivars, 4)
            offset, entry_name, encoding = (read_number(entry + word * WORD) for word in range(3))
            if offset and entry_name and read_text(entry_name) in (name, f"_{name}"):
                return Value(read_number(address + read_number(offset, 4)), read_text(encoding))
        cls = read_number(cls + CLASS_SUPERCLASS)
    return None


def is_inside_runtime() -> bool:
    """Whether some frame is the runtime's. Then the object may be half made, and a lock may be held."""
    frame: Optional[gdb.Frame] = gdb.newest_frame()
    while frame:
        if os.path.basename(gdb.solib_name(int(frame.pc())) or "").startswith("librusset"):
            return True
        frame = frame.older()
    return False


@contextlib.contextmanager
def calling() -> Iterator[None]:
    """For calls into the program, which must neither stop nor leave it stopped in a crash."""
    enabled = [each for each in gdb.breakpoints() if each.enabled]
    for each in enabled:
        each.enabled = False
    try:
        with setting("unwindonsignal", "on"):
            yield
    finally:
        for each in enabled:
            each.enabled = True


def call(function: str, *arguments: int) -> int:
    types = ",".join("unsigned long" for _ in arguments) or "void"
    return evaluate_c(f"((unsigned long (*)({types})){function})({','.join(map(hex, arguments))})")


def selector(name: str) -> int:
    return evaluate_c(f'((unsigned long (*)(const char *))sel_registerName)("{name}")')


def send_if_understood(receiver: int, name: str) -> int:
    message = selector(name)
    understood = call("class_respondsToSelector", call("object_getClass", receiver), message) & 0xFF
    return call("objc_msgSend", receiver, message) if understood else 0


def ask_for_description(address: int) -> Optional[str]:
    """None if the program cannot be asked just now, or has no answer."""
    if is_inside_runtime():
        return None
    try:
        with calling():
            pool = call("objc_autoreleasePoolPush")
            description = send_if_understood(address, "debugDescription") or send_if_understood(address, "description")
            characters = send_if_understood(description, "UTF8String")
            text = read_text(characters) if characters else None
            call("objc_autoreleasePoolPop", pool)
            return text
    except gdb.error:
        return None


def send(receiver: int, name: str) -> Value:
    if not receiver:
        return Value(0, "@")
    if is_inside_runtime():
        raise gdb.GdbError("No message can be sent while the runtime is on the stack; `finish` until it is not.")
    with calling():
        method = call("class_getInstanceMethod", call("object_getClass", receiver), selector(name))
        if not method:
            raise gdb.GdbError(f"The receiver has no method {name}.")
        encoding = read_text(call("method_getTypeEncoding", method))[:1]
        if encoding not in "@#cCsSiIlLqQB":
            raise gdb.GdbError(f"{name} returns neither an object nor an integer.")
        return Value(call("objc_msgSend", receiver, selector(name)), encoding)


def evaluate_name(name: str) -> Optional[Value]:
    """An ivar of self, or a class. Variables are left to gdb."""
    symbol, _ = gdb.lookup_symbol(name)
    if symbol and symbol.addr_class != gdb.SYMBOL_LOC_TYPEDEF:
        return None
    ivar = read_ivar(evaluate_object("self"), name) if gdb.lookup_symbol("self")[0] else None
    if ivar or is_inside_runtime():
        return ivar
    with calling():
        cls = evaluate_c(f'((unsigned long (*)(const char *))objc_lookUpClass)("{name}")')
    return Value(cls, "#") if cls else None


def evaluate(expression: str) -> Value:
    """Takes messages and ivars itself: gdb 13 crashes on a message or a literal, and puts ivars at offset 0."""
    expression = expression.strip()
    if expression in ("nil", "Nil"):
        return Value(0, "@")
    if message := re.fullmatch(r"\[(.+[\s\])])(\w+)\s*\]", expression):
        return send(evaluate_object(message[1]), message[2])
    if cast := re.fullmatch(r"\(?\((?:id|\w+\s*\*)\)\s*([\w$]+)\)?", expression):
        return Value(evaluate(cast[1]).bits, "@")  # gdb knows no class as a type.
    found = evaluate_name(expression) if expression.isidentifier() else None
    if member := re.fullmatch(r"(.+)(->|\.)([^\W\d]\w*)", expression):
        owner = evaluate(member[1]).bits
        found = read_ivar(owner, member[3])
        if not found and member[2] == "." and is_object(owner):
            found = send(owner, member[3])
    if found:
        return found
    if re.search(r"\[[^]]*[\w)\]\"]\s+[^\W\d]", expression):
        raise gdb.GdbError("Only messages with no arguments can be sent, as in [[owner pet] name].")
    if "@" in expression:
        raise gdb.GdbError("Literals cannot be made in the debugger.")
    with setting("language", "c") if "[" in expression else contextlib.nullcontext():
        value = gdb.parse_and_eval(expression)
    code = value.type.strip_typedefs().code
    if code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        return Value(0, "{")
    if code == gdb.TYPE_CODE_FLT:
        return Value(int.from_bytes(struct.pack("<d", float(value)), "little"), "d")
    bits = int(value.cast(gdb.lookup_type("unsigned long")))
    # A literal or a register may be an address, but a variable has been declared a number.
    if code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM) and value.address is not None:
        return Value(bits, "q" if int(value) < 0 else "Q")
    return Value(bits, "@")


def evaluate_object(expression: str) -> int:
    value = evaluate(expression)
    if not value.encoding.startswith(("@", "#")):
        raise gdb.GdbError(f"{expression} is not an object.")
    return value.bits


@contextlib.contextmanager
def command(argument: str, usage: str) -> Iterator[None]:
    """gdb prints a GdbError as one line, and any other error as Python's."""
    if not argument.strip():
        raise gdb.GdbError(f"Usage: {usage}")
    try:
        yield
    except gdb.error as error:
        raise gdb.GdbError(str(error)) from None


def describe(address: int) -> str:
    if not address:
        return "nil"
    if address & TAG_BITS:
        return ask_for_description(address) or f"<tagged pointer: {address:#x}>"
    cls = class_of_isa(read_isa(address))
    if not cls:
        return f"{address:#x}"
    if cls.is_meta:
        return cls.name
    return ask_for_description(address) or f"<{cls.name}: {address:#x}>"


def decode(isa: int) -> list[str]:
    if not isa:
        return ["isa 0x0: not set yet"]
    cls = class_of_isa(isa)
    name = "no class" if not cls else f"{cls.name}'s metaclass" if cls.is_meta else cls.name
    if not isa & 1:
        return [f"isa {isa:#018x}: raw, {name}"]
    lines = [f"isa {isa:#018x}"]
    for field in reversed(isa_fields()):
        value = name if field.name == "class" else str(field.of(isa))
        lines.append(f"  {field.bits():5}  {field.name:10}  {value:{len(name)}}  {field.meaning}")
    return lines


class PrintObject(gdb.Command):
    """Print an Objective-C object: po EXPRESSION
    Memory with no isa yet prints as a bare address. Inside the runtime an object prints as <Class: address>;
    elsewhere it is sent -debugDescription. It follows ivars, and sends messages that have no arguments:
    po owner->_pet->_name, po [[owner pet] name]"""

    def invoke(self, argument: str, from_tty: bool) -> None:
        with command(argument, "po EXPRESSION"):
            value = evaluate(argument)
            if value.encoding in NUMBER_FORMATS:
                print(struct.unpack_from("<" + NUMBER_FORMATS[value.encoding], value.bits.to_bytes(WORD, "little"))[0])
            elif value.encoding.startswith(("@", "#")):
                print(describe(value.bits))
            else:
                raise gdb.GdbError(f"{argument} is neither an object nor a number.")


class Isa(gdb.Command):
    """Decode an object's isa: isa OBJECT
    With -w, decode the word itself: isa -w WORD"""

    def invoke(self, argument: str, from_tty: bool) -> None:
        with command(argument, "isa OBJECT, or isa -w WORD"):
            is_word = argument.startswith("-w ")
            value = evaluate(argument.removeprefix("-w ")).bits if is_word else evaluate_object(argument)
            if not is_word and (not value or value & TAG_BITS):
                raise gdb.GdbError(f"{'A tagged pointer' if value else 'nil'} has no isa.")
            print("\n".join(decode(value if is_word else read_isa(value))))


class BreakCreation(gdb.Command):
    """Set a breakpoint on each of the runtime's functions from objc_alloc to initInstanceIsa."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        for function in CREATION_PATH:
            gdb.Breakpoint(function)


PrintObject("po", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
Isa("isa", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
BreakCreation("break-creation", gdb.COMMAND_BREAKPOINTS)

# When a function opens with code inlined from a header, gdb 13 can take the next function's end of prologue for its
# own, and so put a breakpoint there. Its older way, by line numbers, is right.
with contextlib.suppress(gdb.error):  # earlier versions have only that way
    gdb.execute("maintenance set ignore-prologue-end-flag on")
