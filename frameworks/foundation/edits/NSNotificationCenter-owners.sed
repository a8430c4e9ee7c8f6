# A leak checker must see what the center owns, and nothing else. Base keys its tables by the plain address of a sender,
# which hides a sender that has leaked, and reaches the block observers that it owns only through weak variables.
#: Source/NSNotificationCenter.m
s/\(GSIMapKey\)object\b/(GSIMapKey)(id)-(uintptr_t)object/
151a id owned;
313a obs->owned = obs->owner ? o : nil;
460a o->owned = nil;
