# test: once native
# `russet trace`.
source "$(dirname "$0")/../support/check.sh"

russet_cc -g -fobjc-arc "$SOURCE/examples/routes.m" -o routes
russet_cc -g -fobjc-arc "$HERE/samples/scenes.m" -o scenes

trace() { # OPTIONS PROGRAM [-- ARGS]; sets REPORT
    capture russet trace -o report "$@"
    REPORT=$(<report)
}

# The steps of the route with this heading, as "a > b (reason) > c".
steps() {
    awk -v heading=". $1" 'index($0, heading) { on = 1; next } on && !NF { exit } on' report |
        sed -E 's/^( |│|├|└)*//; s/  +(default|custom) AWZ: (.*)/ (\1: \2)/; s/  .*//; s/ \(default: .*/ (default)/' |
        paste -sd '>' | sed 's/>/ > /g'
}

# The table of routes in docs/tour.md, row by row.
check_routes() { # ALLOCATOR PROGRAM
    local create="_objc_rootAllocWithZone > _class_createInstanceFromZone > instanceSize > $1 > initInstanceIsa"
    local first="callAlloc (custom: not initialized yet) > objc_msgSend(alloc) > +initialize"
    local custom="callAlloc (custom: Counted overrides +allocWithZone:)" root="+[NSObject alloc] > _objc_rootAlloc"
    local override="$custom > objc_msgSend(allocWithZone:) > +[Counted allocWithZone:] > +[NSObject allocWithZone:]"
    trace "$2"
    expect_equal "$(steps "NSObject made in main (routes.m:28)")" "objc_alloc > callAlloc (default) > $create"
    expect_equal "$(steps "Person made in main (routes.m:29)")" "objc_alloc > $first > $root > callAlloc (default) > $create"
    expect_equal "$(steps "Person made in main (routes.m:30)")" "objc_alloc > callAlloc (default) > $create"
    expect_equal "$(steps "Person made in main (routes.m:31)")" \
        "+[NSObject new] > callAlloc (default) > $create > objc_msgSend(init) > -[Person init] > -[NSObject init]"
    expect_equal "$(steps "Counted made in main (routes.m:32)")" "objc_alloc > $first > $root > $override > $create"
    expect_equal "$(steps "Counted made in main (routes.m:33)")" \
        "objc_alloc_init > $custom > objc_msgSend(alloc) > $root > $override > $create > objc_msgSend(init) > -[NSObject init]"
}

test_routes_match_the_table() {
    check_routes heap_alloc ../routes
    expect_contains "$REPORT" "1. class NSObject initialized"
    expect_contains "$REPORT" "24 bytes of ivars → 32 by align16"
    expect_contains "$REPORT" "(Person, count 1, destructor)"
    expect_equal "$(steps "Person freed in main (routes.m:37), 3 times")" "_objc_rootRelease > -[NSObject dealloc] > \
object_dispose > objc_destructInstance > -[Person .cxx_destruct] > dispose_side_records > heap_free"
}

test_routes_with_the_malloc_heap() { RUSSET_HEAP=malloc check_routes calloc ../routes; }

test_routes_linked_statically() {
    russet_cc -g -fobjc-arc -static-russet -no-pie "$SOURCE/examples/routes.m" -o routes
    check_routes heap_alloc ./routes
}

test_output_and_status_stay_the_programs() {
    expect_status 3 russet trace ../scenes -- status 3
    expect_equal "$OUT" output
    expect_contains "$ERR" $'0 made, 0 freed.\nThe program exited with status 3.'
}

test_one_class() {
    trace --class Counted ../routes
    expect_lacks "$REPORT" Person
    expect_contains "$REPORT" "2 made, 2 freed."
    expect_output "" russet trace --class Pet ../scenes
    expect_equal "$ERR" "0 made, 0 freed."
    expect_failure "there is no class named 'Persn'; nearest: Person" russet trace --class Persn ../routes
}

test_a_nested_route_is_noted_once_and_shown_apart() {
    trace ../scenes -- owner 50
    expect_equal "$(steps "Owner set up in main")" "-[Owner initWithName:] > -[NSObject init] > \
(Pet asked for in -[Owner initWithName:] (scenes.m:25)) > (Pet released in -[Owner initWithName:] (scenes.m:25))"
    expect_contains "$REPORT" "Pet made in -[Owner initWithName:] (scenes.m:25), 51 times"
    expect_contains "$REPORT" "52 made, 52 freed."
}

test_a_zombie_is_not_called_freed() {
    NSZombieEnabled=YES trace ../scenes -- churn 2
    expect_contains "$REPORT" "Pet made a zombie in churn"
    expect_contains "$REPORT" "2 made, 0 freed."
}

test_threads_lose_no_count() {
    trace ../scenes -- threads 2500
    expect_contains "$REPORT" "10,000 made, 10,000 freed."
}

test_an_exception_ends_its_route() {
    trace ../scenes -- doomed
    expect_contains "$(steps "Doomed made")" "-[Doomed init] > an exception is thrown out of here"
    expect_contains "$(steps "Pet made in throw_through")" "objc_alloc > callAlloc"
    expect_lacks "$REPORT" "The process ended"
}

test_a_crash_or_a_kill_leaves_the_trace() {
    for signal in SEGV KILL; do
        trace ../scenes -- doomed "$(kill -l $signal)"
        expect_equal "$STATUS" $((128 + $(kill -l $signal)))
        expect_contains "$(steps "Doomed made")" "-[Doomed init] > The process ended here"
        expect_contains "$REPORT" "The program was killed by SIG$signal."
    done
}

test_children_leave_the_trace_alone() {
    trace ../scenes -- children 5
    expect_equal "$STATUS" 0
    expect_contains "$REPORT" $'10 made, 10 freed.\n2 forked children were not traced.'
}

test_json_is_a_nested_timeline() {
    trace --format json --class Person ../routes
    expect_output "3 main (routes.m:29)" python3 -c '
import json
events = json.load(open("report"))["traceEvents"]
assert all(event["ph"] == "X" and event["args"]["class"] == "Person" for event in events)
open_ends = []
for event in events:
    start, end = round(event["ts"] * 1000), round(event["ts"] * 1000) + round(event["dur"] * 1000)
    assert ("caller" in event["args"]) == (not [each for each in open_ends if each > start]), event
    open_ends = [each for each in open_ends if each > start] + [end]
    assert open_ends == sorted(open_ends, reverse=True), event
print(len({e["args"]["object"] for e in events if e["name"] == "initInstanceIsa"}), events[0]["args"]["caller"])'
}

test_the_chart_has_the_branches_and_their_counts() {
    trace --format svg ../routes
    expect_contains "$REPORT" "not initialized yet"
    expect_contains "$REPORT" "default AWZ ×3"
    expect_contains "$REPORT" "+[Counted allocWithZone:]"
}

test_names_stay_text() {
    local name=$'A"<b>&amp;\\N]];\e[31m\n\xff小' shown='A"<b>&amp;\N]];?[31m??小'
    trace ../scenes -- named "$name"
    expect_contains "$REPORT" "$shown made in"
    trace --format json ../scenes -- named "$name"
    expect_output "$shown" python3 -c 'import json; print(json.load(open("report"))["traceEvents"][-1]["args"]["class"])'
    trace --format svg ../scenes -- named "$name"
    expect_status 0 python3 -c 'import xml.etree.ElementTree as x; print(*x.parse("report").getroot().itertext(), sep="\n")'
    expect_contains "$OUT" $'\n'"$shown"$'\n'
}

test_a_saved_trace_is_read_or_clearly_refused() {
    RUSSET_TRACE="saved trace" ../scenes churn 3
    expect_status 0 russet trace --read "saved trace"
    expect_contains "$OUT" "3 made, 3 freed."
    expect_failure "would overwrite the trace" russet trace --read "saved trace" -o "./saved trace"
    head -c 100000 "saved trace" >short
    expect_failure "cannot read short: it is cut short" russet trace --read short
    expect_failure "it is not a trace file" russet trace --read ../scenes
    printf '\2' | dd of="saved trace" bs=1 seek=8 conv=notrunc status=none
    expect_failure "another version of the format" russet trace --read "saved trace"
    truncate -s 1T huge
    expect_failure "at most 32 MiB" russet trace --read huge
}

test_a_file_that_cannot_be_had_does_not_stop_the_program() {
    RUSSET_TRACE=missing/trace expect_output output ../scenes status 0
    expect_contains "$ERR" "cannot trace to missing/trace: No such file or directory"
    echo precious >busy
    RUSSET_TRACE=busy expect_output output flock busy ../scenes status 0
    expect_contains "$ERR" "another process is doing so"
    expect_equal "$(<busy)" precious
}

test_what_is_missing_is_named() {
    PATH=/nowhere expect_failure "needs Graphviz" russet trace --format svg ../scenes
    expect_failure "--format takes text, json, svg or dot, not 'png'" russet trace --format png ../scenes
    expect_failure "is not linked with Russet" russet trace /bin/true
}

test_a_summary_counts_by_class_site_and_route() {
    trace --summary ../routes
    local table
    table=$(sed -E 's/ {2,}/|/g' report)
    expect_contains "$table" $'|1|Counted|main (routes.m:33)|objc_alloc_init|Counted overrides +allocWithZone:\n'
    expect_contains "$table" $'|1|Person|main (routes.m:29)|objc_alloc|not initialized yet\n'
    expect_contains "$table" $'|1|Person|main (routes.m:30)|objc_alloc\n|1|Person|main (routes.m:31)|+[NSObject new]\n'
    trace --summary --class Person ../routes
    expect_contains "$REPORT" "3 made, 2 by the fast route."
    RUSSET_HEAP=malloc trace --summary --class Person ../routes
    expect_contains "$REPORT" "its memory came from calloc"
    expect_failure "--format svg does not apply" russet trace --summary --format svg ../routes
}

run_cases "$@"
