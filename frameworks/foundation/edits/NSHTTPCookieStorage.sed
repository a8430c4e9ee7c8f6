# The cookie store tells other processes of its changes through a daemon that is not built, so that it raises, and with
# it every NSURLConnection. As on a Mac, only this process is told.
#: Source/NSHTTPCookieStorage.m
94,103d
113d
s/NSDistributedNotificationCenter defaultCenter/NSNotificationCenter defaultCenter/
s/object: objectObserver\]/object: self]/
