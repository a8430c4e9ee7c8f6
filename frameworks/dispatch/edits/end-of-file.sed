# When the other end of a descriptor closes, its sources are called once more and removed. That call may be spent on
# the last data, and then the program never reads the end. As on a Mac, they now stay ready until they are cancelled.
# epoll always reports a hang-up, so a descriptor is watched again only when a source is waiting for it.
#: src/event/event_epoll.c
573i if (events & EPOLLHUP) events = _dispatch_muxnote_armed_events(dmn) & (EPOLLIN | EPOLLOUT);
616s/\(events\)/(events \& (EPOLLIN | EPOLLOUT))/
