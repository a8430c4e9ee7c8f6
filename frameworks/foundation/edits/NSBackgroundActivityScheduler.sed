# __block means nothing on an ivar, and newer compilers refuse it.
#: Headers/Foundation/NSBackgroundActivityScheduler.h
s/BLOCK_SCOPE //
