# Base's progress objects form no tree, and all threads share one current progress. base/NSProgress.m takes this
# file's place.
#: Source/NSProgress.m
d
