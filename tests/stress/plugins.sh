# test: slow
# dlopen under sends. Each copy of one plug-in replaces a method of a class that other threads are messaging.
source "$(dirname "$0")/../support/check.sh"

test_a_loaded_category_is_seen_by_every_thread() {
    russet_cc -shared -fPIC "$HERE/plugins/plugin.m" -o plugin.so
    russet_cc -O2 -D_GNU_SOURCE -rdynamic "$HERE/plugins/host.m" "$CHECK_LIBRARY" -o host
    run ./host
}

run_cases "$@"
