# test: once slow
# A category that is loaded late ends the shortcuts around the methods that it overrides.
source "$(dirname "$0")/../support/check.sh"

russet_cc -O2 -rdynamic "$HERE/late_category/main.m" -o main

check_category_on() {
    for method in alloc init release dealloc; do
        russet_cc -shared -fPIC -DTARGET="$1" -DWITH_$method "$HERE/late_category/category.m" -o $method.so
        expect_output "opened"$'\n'$method run ../main ./$method.so
        RUSSET_TIER=general expect_output "opened"$'\n'$method run ../main ./$method.so
    done
}

test_category_on_the_class() { check_category_on Plain; }
test_category_on_the_root() { check_category_on NSObject; }

run_cases "$@"
