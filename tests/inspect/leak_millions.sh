# test: once native slow
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

russet_cc -g -O2 -fobjc-arc "$PROGRAMS/cycles.m" -o cycles
SIZE=1000000
ulimit -s 512 # Far too little for any recursion along a chain.

test_reachable_chain() { expect_no_leaks_here ../cycles kept_chain 1000000; }
test_leaked_chain() { expect_leaks_here ../cycles lost_chain 1000000; }
test_ring() { expect_leaks_here ../cycles ring 1000000 "1 of Node._next (1000000 in a row)"; }
test_doubly_linked_list() { expect_leaks_here ../cycles both_ways 1000000 "1 of Node._next -> Node._previous"; }
test_pairs() { SIZE=100000 expect_leaks_here ../cycles many_pairs 200000 "100000 of Owner._pet -> Pet._owner"; }

run_cases "$@"
