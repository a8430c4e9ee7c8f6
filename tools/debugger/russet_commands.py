"""The commands that both debuggers get: `po`, `isa` and `break-creation`."""

from russet_expressions import Evaluator, tokenize
from russet_messages import Messenger, messaging
from russet_objects import Decoder
from russet_target import Refusal, Target, Value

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

# An image's own copy of objc_alloc hands over to the library's, so breaking on both would stop twice.
ONLY_IN_FILE = {"objc_alloc": "alloc.c"}


def describe(value: Value, decoder: Decoder, messenger: Messenger) -> str:
    address = value.bits
    if not address:
        return "nil"
    if decoder.is_tagged(address):
        return messenger.description(value) or f"<tagged pointer: {address:#x}>"
    cls = decoder.class_of(address)
    if not cls:
        return f"{address:#x}"
    description = cls.name if cls.is_meta else messenger.description(value)
    return f"<{cls.name}: {address:#x}>" if description is None else description


def po(target: Target, argument: str) -> str:
    """Print an Objective-C object: po EXPRESSION
It takes messages, properties, ivars, subscripts and literals: po [owner.pets[0] nameWithPrefix:@"Sir "]
Memory with no isa yet prints as a bare address. Inside the runtime an object prints as <Class: address>."""
    tokens, decoder = tokenize(argument), Decoder(target)
    if not tokens:
        raise Refusal("Usage: po EXPRESSION")
    with messaging(target) as messenger:
        value = Evaluator(decoder, messenger).evaluate(tokens)
        if value.kind == "{":
            raise Refusal(f"{argument} is neither an object nor a number.")
        # A small number that was typed is no tagged pointer.
        if value.is_object and not (tokens[0].isdigit() and decoder.is_tagged(value.bits)):
            return describe(value, decoder, messenger)
        if value.kind in "*:" and value.bits:
            return target.read_text(value.bits)
        return "(void)" if value.kind == "v" else f"{value.bits:#x}" if value.kind in "^*:" else str(value.number + 0)


def isa(target: Target, argument: str) -> str:
    """Decode an object's isa: isa OBJECT
With -w, decode the word itself: isa -w WORD"""
    tokens, decoder = tokenize(argument.removeprefix("-w ")), Decoder(target)
    if not tokens:
        raise Refusal("Usage: isa OBJECT, or isa -w WORD")
    with messaging(target) as messenger:
        evaluator = Evaluator(decoder, messenger)
        if argument.startswith("-w "):
            return "\n".join(decoder.describe_isa(evaluator.evaluate(tokens).bits))
        address = evaluator.object(tokens).bits
        if not address or decoder.is_tagged(address):
            raise Refusal(f"{'A tagged pointer' if address else 'nil'} has no isa.")
        return "\n".join(decoder.describe_isa(target.read_number(address)))
