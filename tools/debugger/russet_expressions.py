"""Evaluates the Objective-C in an expression: messages, properties, ivars, subscripts and literals.

Plain C is left to the debugger. Neither debugger can do the rest: gdb 13 crashes on a message and puts every ivar at
offset 0, and lldb looks for Apple's runtime."""

import codecs
import re
from typing import Optional

from russet_messages import NIL, Messenger, word
from russet_objects import Decoder
from russet_target import Refusal, Value

# A token is a word, a quoted text, an operator, or a whole group in brackets.
Tokens = list[str]

QUOTED = r"""@?"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
ATOM = re.compile(QUOTED + r"|(?:@-?)?\d(?:[eE][-+]|[\w.])*|@?[\w$]+|@?[(\[{]|->|[-+]{2}|[<>=!]=|&&|\|\||<<|>>|\S")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
NAME = re.compile(r"[^\W\d]\w*")
OBJECT_CAST = re.compile(r"\(\s*(?:id|Class|[A-Z]\w*\s*\*)\s*\)")
NUMBER_CAST = re.compile(r"\((?:\s*(?:unsigned|signed|long|short|int|char|float|double))+\s*\)")
CONSTANTS = {"nil": NIL, "Nil": NIL, "YES": Value(1, "B"), "NO": Value(0, "B")}
NUMBER_MAKERS = {"B": "numberWithBool:", "f": "numberWithDouble:", "d": "numberWithDouble:"}


def tokenize(text: str) -> Tokens:
    tokens: Tokens = []
    open_groups: list[str] = []
    start = 0
    for atom in ATOM.finditer(text):
        if not open_groups:
            start = atom.start()
        if atom[0].lstrip("@") in CLOSERS:
            open_groups.append(CLOSERS[atom[0][-1]])
        elif atom[0] in CLOSERS.values() and (not open_groups or open_groups.pop() != atom[0]):
            raise Refusal(f"The {atom[0]} closes nothing.")
        if not open_groups:
            tokens.append(text[start:atom.end()])
    if open_groups:
        raise Refusal(f"A {open_groups[-1]} is missing.")
    return tokens


def inside(group: str) -> Tokens:
    return tokenize(group.lstrip("@")[1:-1])


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    parts: list[Tokens] = [[]]
    for token in tokens:
        if token == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def is_operator(token: str) -> bool:
    return bool(NUMBER_CAST.fullmatch(token)) or not (re.match(r"""[\w$@"'(\[.]|->""", token))


def unquote(token: str) -> bytes:
    return codecs.decode(token.lstrip("@")[1:-1].encode(), "unicode_escape").encode("latin-1")


class Evaluator:
    def __init__(self, decoder: Decoder, messenger: Messenger) -> None:
        self.target, self.decoder, self.messenger = decoder.target, decoder, messenger

    def evaluate(self, tokens: Tokens) -> Value:
        """Each operand that is Objective-C becomes a number, and the debugger does what is left."""
        if not tokens:
            raise Refusal("A value is missing.")
        if not any(map(is_operator, tokens)):
            return self.operand(tokens) or self.target.evaluate(" ".join(tokens))
        texts, run = [], []
        for token in [*tokens, ""]:
            if token and not is_operator(token):
                run.append(token)
                continue
            value = self.operand(run) if run else None
            if value and value.kind in "{v":
                raise Refusal(f"{''.join(run)} is neither an object nor a number.")
            texts += [f"({value.number + 0})" if value else " ".join(run), token]
            run = []
        value = self.target.evaluate(" ".join(texts))
        return Value(value.number, "q") if value.is_object and "(" in "".join(texts) else value

    def object(self, tokens: Tokens) -> Value:
        value = self.evaluate(tokens)
        if not value.is_object:
            raise Refusal(f"{''.join(tokens)} is not an object.")
        return value

    def operand(self, tokens: Tokens) -> Optional[Value]:
        """None for plain C."""
        last = tokens[-1]
        if len(tokens) > 1 and OBJECT_CAST.fullmatch(tokens[0]):
            return Value(self.evaluate(tokens[1:]).bits, "@")  # gdb knows no class as a type
        if len(tokens) > 2 and tokens[-2] in (".", "->"):
            return self.member(self.evaluate(tokens[:-2]), last, tokens[-2] == ".")
        if len(tokens) > 1 and last.startswith("["):
            return self.subscript(self.evaluate(tokens[:-1]), inside(last))
        if len(tokens) == 2 and tokens[0] == "@selector":
            return self.messenger.selector("".join(inside(last)))
        if len(tokens) > 1:
            return None
        if last.startswith("["):
            return self.message(inside(last))
        if last.startswith("("):
            return self.evaluate(inside(last))
        if last.startswith("@"):
            return self.literal(last)
        if last.startswith('"'):
            return Value(self.messenger.store(unquote(last)), "*")
        return CONSTANTS.get(last) or (self.name(last) if NAME.fullmatch(last) else None)

    def name(self, name: str) -> Optional[Value]:
        """An ivar of self, or a class. Variables are the debugger's."""
        if self.target.has_variable(name):
            return None
        has_self = self.target.has_variable("self")
        ivar = self.decoder.read_ivar(self.target.evaluate("self").bits, name) if has_self else None
        return ivar if ivar or self.messenger.is_inside_runtime() else self.messenger.find_class(name)

    def can_be_sent_to(self, value: Value) -> bool:
        bits = value.bits
        return value.is_object and bool(not bits or self.decoder.is_tagged(bits) or self.decoder.class_of(bits))

    def member(self, owner: Value, name: str, is_property: bool) -> Optional[Value]:
        """A property's getter is sent where that is possible. Otherwise its ivar is read."""
        if not self.can_be_sent_to(owner):
            return None
        if is_property and not self.messenger.is_inside_runtime():
            for getter in (name, f"is{name[0].upper()}{name[1:]}"):
                if not owner.bits or self.messenger.understands(owner, getter):
                    return self.messenger.send(owner, getter)
        ivar = self.decoder.read_ivar(owner.bits, name)
        if not ivar:
            raise Refusal(f"The object has no {'property' if is_property else 'ivar'} {name}.")
        return ivar

    def subscript(self, owner: Value, tokens: Tokens) -> Optional[Value]:
        if not self.can_be_sent_to(owner):
            return None
        is_indexed = self.messenger.understands(owner, "objectAtIndexedSubscript:")
        name = "objectAtIndexedSubscript:" if is_indexed else "objectForKeyedSubscript:"
        return self.messenger.send(owner, name, [self.evaluate(tokens)])

    def argument(self, tokens: Tokens) -> list[Value]:
        if len(tokens) == 2 and tokens[0] == "NSMakeRange":
            return [self.evaluate(part) for part in split(inside(tokens[1]), ",")]
        return [self.evaluate(tokens)]

    def message(self, tokens: Tokens) -> Value:
        """Each part between colons ends with the next keyword, and the first begins with the receiver."""
        parts = split(tokens, ":")
        if len(parts[0]) < 2 or not all(NAME.fullmatch(part[-1]) for part in parts[:-1] or parts if part):
            raise Refusal("A message is written [receiver name] or [receiver name:argument].")
        receiver = self.object(parts[0][:-1])
        if receiver.bits and not self.can_be_sent_to(receiver):
            raise Refusal(f"There is no object at {receiver.bits:#x}.")
        if len(parts) == 1:
            return self.messenger.send(receiver, tokens[-1])
        arguments = [self.argument(each) for each in [*(part[:-1] for part in parts[1:-1]), *split(parts[-1], ",")]]
        return self.messenger.send(receiver, "".join(f"{part[-1]}:" for part in parts[:-1]), *arguments)

    def literal(self, token: str) -> Value:
        make = self.messenger.make
        if token[1:2] == '"':
            return make("NSString", "stringWithUTF8String:", word(self.messenger.store(unquote(token))))
        if token[1:2] == "[":
            objects = [self.object(part) for part in split(inside(token), ",") if part]
            return make("NSArray", "arrayWithObjects:count:", self.messenger.store_words(objects), word(len(objects)))
        if token[1:2] == "{":
            pairs = [split(part, ":") for part in split(inside(token), ",") if part]
            keys, values = (self.messenger.store_words([self.object(pair[side]) for pair in pairs]) for side in (0, -1))
            return make("NSDictionary", "dictionaryWithObjects:forKeys:count:", values, keys, word(len(pairs)))
        value = self.evaluate(tokenize(token[1:]))
        if value.kind == "*":
            return make("NSString", "stringWithUTF8String:", value)
        return make("NSNumber", NUMBER_MAKERS.get(value.kind, "numberWithLongLong:"), value)
