"""Reads objects and classes from memory alone, so it works on a core file and at any point of a creation.

Every offset comes from the runtime's own table, russet_debug_constants."""

import struct
from typing import Iterator, NamedTuple, Optional

from russet_target import WORD, Refusal, Target, Value

# The type encodings of numbers, which the struct module reads by nearly the same letters.
NUMBER_FORMATS = {**{letter: letter for letter in "iIlLqQfd"}, "c": "b", "C": "B", "s": "h", "S": "H", "B": "?"}


class ClassRecord(NamedTuple):
    name: str
    is_meta: bool


def value_from_bytes(data: bytes, encoding: str) -> Value:
    kind = encoding.lstrip("rnNoORVA")[:1]
    if kind in NUMBER_FORMATS:
        return Value(struct.unpack_from("<" + NUMBER_FORMATS[kind], data)[0], kind)
    return Value(int.from_bytes(data, "little"), kind if kind in "@#*:^" else "{")


class Decoder:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.constants: dict[str, int] = {}

    def variable(self, name: str) -> int:
        address = self.target.address_of(name)
        if address is None:
            raise Refusal("Russet is not loaded yet; run the program first.")
        return self.target.read_number(address)

    def entries(self, table: str, size: int) -> Iterator[int]:
        """The addresses of a table's entries. Each starts with a name, and the last has none."""
        entry = self.variable(table)
        while self.target.read_number(entry):
            yield entry
            entry += size

    def text_at(self, address: int) -> str:
        return self.target.read_text(self.target.read_number(address))

    def constant(self, name: str) -> int:
        if not self.constants:
            entries = self.entries("russet_debug_constants", 2 * WORD)
            self.constants = {self.text_at(entry): self.target.read_number(entry + WORD) for entry in entries}
        return self.constants[name]

    def member(self, address: int, name: str, size: int = WORD) -> int:
        return self.target.read_number(address + self.constant(name), size)

    def is_tagged(self, address: int) -> bool:
        return bool(address & self.constant("tag_mask"))

    def class_address(self, isa: int) -> int:
        return isa & self.variable("objc_debug_isa_class_mask")

    def constant_part(self, cls: int) -> int:
        return self.member(cls, "class.data") & self.constant("class_data_mask")

    def read_class(self, cls: int) -> Optional[ClassRecord]:
        try:
            record = self.constant_part(cls)
            name = self.target.read_text(self.member(record, "ro.name"))
            is_meta = bool(self.member(record, "ro.flags", 4) & self.constant("ro_meta"))
        except Refusal:
            return None
        return ClassRecord(name, is_meta) if name and name.isprintable() else None

    def class_of_isa(self, isa: int) -> Optional[ClassRecord]:
        """None unless the word leads to a class, whose own isa in turn leads to a metaclass."""
        address = self.class_address(isa)
        cls = self.read_class(address)
        meta = self.read_class(self.class_address(self.target.read_number(address))) if cls else None
        return cls if meta and meta.is_meta else None

    def class_of(self, address: int) -> Optional[ClassRecord]:
        """None for nil, a tagged pointer, and memory that has no isa."""
        if not address or self.is_tagged(address):
            return None
        return self.class_of_isa(self.target.read_number(address))

    def read_ivar(self, address: int, name: str) -> Optional[Value]:
        """The ivar of this name, or the one behind a property of this name."""
        cls = self.class_address(self.target.read_number(address)) if self.class_of(address) else 0
        while cls:
            ivars = self.member(self.constant_part(cls), "ro.ivars")
            for index in range(self.member(ivars, "list.count", 4) if ivars else 0):
                ivar = ivars + self.constant("list_size") + index * self.member(ivars, "list.entry_size", 4)
                offset, ivar_name = self.member(ivar, "ivar.offset"), self.member(ivar, "ivar.name")
                if offset and ivar_name and self.target.read_text(ivar_name) in (name, f"_{name}"):
                    size = min(self.member(ivar, "ivar.size", 4), WORD)
                    data = self.target.read(address + self.target.read_number(offset, 4), size)
                    return value_from_bytes(data, self.text_at(ivar + self.constant("ivar.type")))
            cls = self.member(cls, "class.superclass")
        return None

    def describe_isa(self, isa: int) -> list[str]:
        if not isa:
            return ["isa 0x0: not set yet"]
        cls = self.class_of_isa(isa)
        name = "no class" if not cls else f"{cls.name}'s metaclass" if cls.is_meta else cls.name
        if isa & self.variable("objc_debug_isa_magic_mask") != self.variable("objc_debug_isa_magic_value"):
            return [f"isa {isa:#018x}: raw, {name}"]
        lines = []
        for field in self.entries("russet_isa_fields", self.constant("isa_field_size")):
            label, meaning = self.text_at(field), self.text_at(field + self.constant("isa_field.meaning"))
            shift, width = self.member(field, "isa_field.shift", 4), self.member(field, "isa_field.width", 4)
            bits = f"{shift + width - 1}-{shift}" if width > 1 else str(shift)
            value = name if label == "class" else str(isa >> shift & (1 << width) - 1)
            lines.append(f"  {bits:5}  {label:10}  {value:{len(name)}}  {meaning}")
        return [f"isa {isa:#018x}", *reversed(lines)]
