# test: once native slow
# `russet debug`, and the commands that it adds to gdb and lldb.
source "$(dirname "$0")/../support/check.sh"

test_every_step_can_be_broken_on() {
    cat >script <<'END'
break routes.m:29
run
break-creation
break +[NSObject initialize]
break +[NSObject alloc]
continue
continue
continue
continue
continue
continue
continue
continue
continue
tbreak calloc
continue
continue
set $object = object
po object
isa object
finish
po $object
isa $object
po cls
END
    expect_output "" russet debug --batch --script script -o report "$SOURCE/examples/routes.m"
    expect_equal "$(sed -nE 's/^(Temporary b|B)reakpoint [0-9.]+, (0x[0-9a-f]+ in )?(__libc_)?([^(]*) \(.*/\4/p' report | paste -sd ,)" \
        "main,objc_alloc,callAlloc,+[NSObject initialize],+[NSObject alloc],_objc_rootAlloc,callAlloc,\
_objc_rootAllocWithZone,_class_createInstanceFromZone,instanceSize,calloc,initInstanceIsa"
    local report address
    report=$(<report)
    address=$(grep -xE '0x[0-9a-f]+' report)
    expect_contains "$report" "return _objc_rootAlloc(self);"
    expect_contains "$report" "$address"$'\nisa 0x0: not set yet\n'
    expect_contains "$report" "<Person: $address>"$'\nisa 0x0008'
    expect_contains "$report" "47-3   class       Person"
    expect_contains "$report" "63-51  count       1"
    expect_equal "$(tail -n 1 report)" Person
}

test_po_describes_objects_and_follows_ivars() {
    local line
    line=$(grep -n "the debugger stops here" "$HERE/samples/scenes.m" | cut -d: -f1)
    capture russet debug --batch -ex "break scenes.m:$line" -ex run -ex break-creation -ex 'echo =\n' \
        -ex "po name" -ex "po _age" -ex "po self->_name" -ex "po self.pet" -ex "po 0" -ex "po 8" -ex "isa 0" \
        -ex "isa -w 0" -ex "po [[self name] length]" -ex "po [Pet class]" -ex "po [self setAge:3]" -ex "po [self fly]" \
        -ex "po self.class.description" -ex "po count" -ex "po 1.5" -ex "po nil" -ex 'po @"a"' \
        -ex "po [[self name]length]" -ex "po ((Owner *)self)->_age" \
        "$HERE/samples/scenes.m" -- owner
    expect_equal "$(sed -E '1,/^=$/d; s/0x[0-9a-f]{8,}/ADDRESS/' <<<"$ERR")" "Ada
41
Ada
<Pet: ADDRESS>
nil
There is no memory at 0x8.
nil has no isa.
isa 0x0: not set yet
3
Pet
(void)
The receiver has no method fly.
Owner
0
1.5
nil
a
3
3"
}

test_every_step_can_be_broken_on_in_lldb() {
    expect_status 0 russet debug --lldb --batch -o report -ex "b routes.m:30" -ex run -ex break-creation \
        -ex "b +[Counted allocWithZone:]" -ex c -ex c -ex c -ex c -ex c -ex c -ex "breakpoint disable 2-10" -ex c \
        -ex "po self" -ex "b routes.m:35" -ex "breakpoint disable 11" -ex c -ex "isa second" \
        "$SOURCE/examples/routes.m"
    expect_equal "$(sed -nE 's/^ *frame #0: [^\x60]*\x60([-+]\[.*:\]|\w*).*/\1/p' report | head -n 8 | paste -sd ,)" \
        "main,objc_alloc,callAlloc,_objc_rootAllocWithZone,_class_createInstanceFromZone,instanceSize,initInstanceIsa,\
+[Counted allocWithZone:]"
    expect_contains "$(<report)" $'\nCounted\n'
    expect_contains "$(<report)" "47-3   class       Person"
}

test_the_program_keeps_its_output_and_its_arguments() {
    russet_cc -g -fobjc-arc "$HERE/samples/scenes.m" -o "two words"
    expect_output output russet debug --batch -ex run "./two words" -- status 7 "; \$(false)"
    expect_contains "$ERR" "exited with code 07"
    expect_output output russet debug --lldb --batch -ex run "./two words" -- status 7 "; \$(false)"
    PATH=/nowhere expect_failure "lldb is missing" russet debug --lldb "./two words"
    PATH=/nowhere expect_failure "gdb is missing" russet debug "./two words"
    expect_failure "is not linked with Russet" russet debug /bin/true
}

run_cases "$@"
