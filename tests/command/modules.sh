# test: once slow native
# Clang's modules, with the starter. modules_with_base.sh has those of GNUstep Base.
source "$(dirname "$0")/../support/check.sh"

export CLANG_MODULE_CACHE_PATH=$SCRATCH/cache

program() { # IMPORTS
    printf '%b\n' "$1" 'int main(void) { printf("%s %d\\n", class_getName([NSObject class]), MIN(2, 3)); }'
}

test_an_import_needs_no_flag() {
    echo '@import Foundation;' >imports.h
    program '#include "imports.h"\n@import ObjectiveC.runtime;' >main.m
    expect_output "NSObject 2" russet run main.m
    expect_equal "$ERR" ""
    expect_failure "modules are disabled" russet cc -fno-modules -c main.m
    expect_failure "modules are disabled" russet cc -c -x objective-c <(echo '@import Foundation;') -o piped.o
}

test_headers_and_modules_mix_in_any_order() {
    local lines=('#include <stdio.h>' '#import <objc/NSObject.h>' '@import ObjectiveC;' '@import Foundation.NSString;'
        '#import <Foundation/NSArray.h>' '#import <objc/runtime.h>')
    program "$(printf '%s\n' "${lines[@]}")" >forward.m
    program "$(printf '%s\n' "${lines[@]}" | tac)" >backward.m
    russet_cc -fmodules -fobjc-arc -c forward.m backward.m
}

test_a_librarys_own_module() {
    mkdir Greeter
    cp "$HERE/samples/greeter.h" Greeter/
    echo 'module Greeter { header "greeter.h" export * }' >Greeter/module.modulemap
    sed 's|#import "greeter.h"|@import Greeter;|' "$HERE/samples/report.m" >report.m
    expect_contains "$(<report.m)" @import
    russet cc -c "$HERE/samples/greeter.m"
    expect_output hello russet run -I. report.m greeter.o
}

test_objective_cxx() {
    program '#import <Foundation/Foundation.h>\n#import <objc/runtime.h>\n#include <cstdio>' >headers.mm
    russet_cxx -fmodules -std=c++20 -fsyntax-only headers.mm
    program '@import Foundation;\n@import ObjectiveC;' >imports.mm
    expect_output "NSObject 2" russet run imports.mm
}

test_a_module_of_base_points_to_the_flag() {
    echo '@import XCTest;' >main.m
    expect_failure "add --foundation gnustep" russet cc -c main.m
}

run_cases "$@"
