# Only the loop owns a scheduled timer, so one that has fired is freed under its caller. On a Mac the pool owns it too.
#: Source/NSTimer.m
s/^( *)RELEASE\(t\);/\1AUTORELEASE(t);/
