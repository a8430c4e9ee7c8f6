#!/usr/bin/env python3
"""Drives the runtime from Python, as a language bridge does: defines a class, and sends messages.

Usage: bridge.py LIBRARY, where LIBRARY is the one file that brings the runtime and a Foundation.
"""

import sys
from ctypes import CDLL, CFUNCTYPE, c_bool, c_char_p, c_long, c_size_t, c_void_p
from typing import Any

library = CDLL(sys.argv[1])


def call(name: str, result: Any, *arguments: Any) -> Any:
    """Calls a C function with the types of its arguments. objc_msgSend needs that: it is not variadic."""
    return CFUNCTYPE(result, *map(type, arguments))((name, library))(*arguments)


def selector(name: str) -> c_void_p:
    return c_void_p(call("sel_registerName", c_void_p, c_char_p(name.encode())))


def find_class(name: str) -> c_void_p:
    return c_void_p(call("objc_getClass", c_void_p, c_char_p(name.encode())))


def send(receiver: c_void_p, name: str, *arguments: Any, result: Any = c_void_p) -> Any:
    answer = call("objc_msgSend", result, receiver, selector(name), *arguments)
    return c_void_p(answer) if result is c_void_p else answer


# The runtime keeps only the address of this, so Python must keep the object.
double = CFUNCTYPE(c_long, c_void_p, c_void_p, c_long)(lambda _self, _selector, number: 2 * number)

doubler = c_void_p(call("objc_allocateClassPair", c_void_p, find_class("NSObject"), c_char_p(b"Doubler"), c_size_t(0)))
call("class_addMethod", c_bool, doubler, selector("double:"), double, c_char_p(b"q@:q"))
call("objc_registerClassPair", None, doubler)

pool = c_void_p(call("objc_autoreleasePoolPush", c_void_p))
instance = send(send(doubler, "new"), "autorelease")
print("twice 21 is", send(instance, "double:", c_long(21), result=c_long))
if find_class("NSString"):
    print(send(send(instance, "description"), "UTF8String", result=c_char_p).decode())
call("objc_autoreleasePoolPop", None, pool)
