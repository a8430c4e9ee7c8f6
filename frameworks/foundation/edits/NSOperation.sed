# Base's queues have threads of their own, even the main one, and so can have no underlying dispatch queue.
# base/NSOperation.m and base/NSOperationQueue.m take this file's place.
#: Source/NSOperation.m
d
