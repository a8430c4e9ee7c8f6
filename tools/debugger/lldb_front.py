"""Russet's commands in lldb. This is installed as lldb/russet.py, which `russet debug --lldb` loads."""

import os
import sys
from typing import Any, Callable, Optional

import lldb  # type: ignore[import]

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "../debugger"))
sys.dont_write_bytecode = True

import russet_commands  # noqa: E402
from russet_target import Refusal, Target, Value  # noqa: E402


def converted(value: Any, is_declared: bool) -> Value:
    kind = value.GetType().GetCanonicalType()
    flags = kind.GetTypeFlags()
    if flags & lldb.eTypeIsFloat:
        data = value.GetData()
        return Value((data.GetFloat if kind.GetByteSize() == 4 else data.GetDouble)(lldb.SBError(), 0), "d")
    if flags & lldb.eTypeIsPointer:
        pointee = kind.GetPointeeType().GetUnqualifiedType()
        is_plain = pointee.GetTypeFlags() & (lldb.eTypeIsScalar | lldb.eTypeIsPointer) and pointee.GetName() != "void"
        letter = {"char": "*", "SEL": ":", "objc_selector": ":"}.get(pointee.GetName(), "^" if is_plain else "@")
        return Value(value.GetValueAsUnsigned(), letter)
    if flags & (lldb.eTypeIsInteger | lldb.eTypeIsEnumeration):
        number = value.GetValueAsSigned() if flags & lldb.eTypeIsSigned else value.GetValueAsUnsigned()
        # A literal or a register may be an address, but a variable has been declared a number.
        return Value(number, "q" if is_declared or number < 0 else "@")
    return Value(0, "{")


class LldbTarget(Target):
    def __init__(self, context: Any) -> None:
        self.context = context
        if not context.frame.IsValid():
            raise Refusal("Russet is not loaded yet; run the program first.")

    def read(self, address: int, size: int) -> bytes:
        data = self.context.process.ReadMemory(address, size, lldb.SBError())
        if not data or len(data) < size:
            raise Refusal(f"There is no memory at {address:#x}.")
        return bytes(data)

    def write(self, address: int, data: bytes) -> None:
        if self.context.process.WriteMemory(address, data, lldb.SBError()) != len(data):
            raise Refusal(f"There is no memory at {address:#x}.")

    def address_of(self, symbol: str) -> Optional[int]:
        target = self.context.target
        found = (each.symbol for each in target.FindSymbols(symbol))
        kinds = (lldb.eSymbolTypeCode, lldb.eSymbolTypeData)
        addresses = [each.addr.GetLoadAddress(target) for each in found if each.external and each.type in kinds]
        return int(addresses[0]) if addresses else None

    def variable(self, name: str) -> Any:
        local = self.context.frame.FindVariable(name)
        return local if local.IsValid() else self.context.target.FindFirstGlobalVariable(name)

    def has_variable(self, name: str) -> bool:
        return bool(self.variable(name).IsValid())

    def evaluate(self, expression: str) -> Value:
        if expression.isidentifier() and self.has_variable(expression):
            return converted(self.variable(expression).GetStaticValue(), True)
        return self.call(expression)

    def call(self, expression: str) -> Value:
        options = lldb.SBExpressionOptions()
        options.SetLanguage(lldb.eLanguageTypeC_plus_plus)
        options.SetIgnoreBreakpoints(True)
        options.SetUnwindOnError(True)
        options.SetSuppressPersistentResult(True)
        value = self.context.frame.EvaluateExpression(expression, options)
        if value.GetError().Fail():
            raise Refusal(str(value.GetError().GetCString()).strip())
        return converted(value, False)

    def modules_on_stack(self) -> list[str]:
        return [frame.module.file.basename or "" for frame in self.context.thread]


def run(function: Callable[[Target, str], str], argument: str, context: Any, result: Any) -> None:
    try:
        result.AppendMessage(function(LldbTarget(context), argument))
    except Refusal as refusal:
        result.SetError(str(refusal))


def po(debugger: Any, argument: str, context: Any, result: Any, _: Any) -> None:
    run(russet_commands.po, argument, context, result)


def isa(debugger: Any, argument: str, context: Any, result: Any, _: Any) -> None:
    run(russet_commands.isa, argument, context, result)


def break_creation(debugger: Any, argument: str, context: Any, result: Any, _: Any) -> None:
    """Set a breakpoint on each of the runtime's functions from objc_alloc to initInstanceIsa."""
    for function in russet_commands.CREATION_PATH:
        files = lldb.SBFileSpecList()
        if function in russet_commands.ONLY_IN_FILE:
            files.Append(lldb.SBFileSpec(russet_commands.ONLY_IN_FILE[function], False))
        made = context.target.BreakpointCreateByName(function, lldb.eFunctionNameTypeAuto, lldb.SBFileSpecList(), files)
        result.AppendMessage(str(made))


def __lldb_init_module(debugger: Any, _: Any) -> None:
    po.__doc__, isa.__doc__ = russet_commands.po.__doc__, russet_commands.isa.__doc__
    debugger.HandleCommand("command unalias po")
    for name in ("po", "isa", "break_creation"):
        debugger.HandleCommand(f"command script add --function {__name__}.{name} {name.replace('_', '-')}")
