# shellcheck shell=bash
# What the tests on GNUstep Base share.
# shellcheck source=../../support/check.sh
source "$(dirname "$0")/../support/check.sh"

[[ -f $BUILD/lib/russet/gnustep/link.flags ]] || fail "GNUstep Base is not built; run make foundation"

# Base keeps defaults and locks in these.
export HOME=$PWD TMPDIR=$PWD LANG=C.UTF-8
