# test: once
# Calls of random types, made and received by frameworks/foundation/call. SEED and COUNT choose other signatures.
source "$(dirname "$0")/../support/check.sh"

test_random_signatures() {
    local foundation=$SOURCE/frameworks/foundation architecture
    architecture=$("$CLANG" "${TARGET_FLAGS[@]}" -dumpmachine)
    architecture=${architecture%%-*}
    python3 "$HERE/signatures/generate.py" "${SEED:-1}" "${COUNT:-40}" >generated.m
    russet_cc -I"$HERE/signatures" -D_GNU_SOURCE generated.m \
        "$HERE"/signatures/{cases,convention}.m "$foundation"/call/{call.c,plan.c} "$foundation"/call/*_"$architecture".? \
        "$CHECK_LIBRARY" -o convention
    run ./convention
}

run_cases "$@"
