# What the tests of XCTest share.
source "$(dirname "$0")/../support/check.sh"

# build NAME [FLAG...] makes a test program of programs/NAME.m.
build() { russet_cc -g -framework XCTest "${@:2}" "$HERE/programs/$1.m" -o "$1"; }

# place NAME MARK gives FILE:LINE of the line of programs/NAME.m that ends with "line: MARK".
place() { echo "$1.m:$(grep -n "line: $2\$" "$HERE/programs/$1.m" | cut -d: -f1)"; }

# Prints $OUT without its times.
timeless() { sed -E 's/ at [0-9-]+ [0-9:]+\.[0-9]+//; s/[0-9]+\.[0-9]{3}/T/g' <<<"$OUT"; }
