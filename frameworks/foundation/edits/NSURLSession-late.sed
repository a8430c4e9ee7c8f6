# libcurl is loaded only by the programs that use it. See base/late_curl.h.
#: Source/NSURLSession.m Source/NSURLSessionTask.m
/import "NSURLSessionTaskPrivate.h"/a #include "late_curl.h"
