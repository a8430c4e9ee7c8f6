// libcurl brings some twenty other libraries, and loading them takes longer than all the rest of a program's start.
// So Base does not link it. ../edits/NSURLSession-late.sed includes this, and the first call loads the library.
#pragma once

#include <curl/curl.h>

void *remedy_curl_function(const char *name);

#define LATE(name) ((__typeof__(&name))remedy_curl_function(#name))

#undef curl_easy_getinfo
#undef curl_easy_setopt
#undef curl_multi_setopt

#define curl_easy_cleanup LATE(curl_easy_cleanup)
#define curl_easy_duphandle LATE(curl_easy_duphandle)
#define curl_easy_getinfo LATE(curl_easy_getinfo)
#define curl_easy_init LATE(curl_easy_init)
#define curl_easy_pause LATE(curl_easy_pause)
#define curl_easy_setopt LATE(curl_easy_setopt)
#define curl_easy_strerror LATE(curl_easy_strerror)
#define curl_global_init LATE(curl_global_init)
#define curl_multi_add_handle LATE(curl_multi_add_handle)
#define curl_multi_assign LATE(curl_multi_assign)
#define curl_multi_cleanup LATE(curl_multi_cleanup)
#define curl_multi_info_read LATE(curl_multi_info_read)
#define curl_multi_init LATE(curl_multi_init)
#define curl_multi_remove_handle LATE(curl_multi_remove_handle)
#define curl_multi_setopt LATE(curl_multi_setopt)
#define curl_multi_socket_action LATE(curl_multi_socket_action)
#define curl_slist_append LATE(curl_slist_append)
#define curl_slist_free_all LATE(curl_slist_free_all)
