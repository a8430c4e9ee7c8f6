# A group that took no part in a match has no location to adjust.
#: Source/NSTextCheckingResult.m
202i if (r.location == NSNotFound) { result->ranges[i] = r; continue; }

# base/NSRegularExpression+Matching.m needs the limit on a search's work.
#: Source/NSRegularExpression.m
416s/static //
s/_workLimit/remedy_work_limit/
