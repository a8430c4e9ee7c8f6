# Short names for CMake and CTest commands. docs/contributing.md describes the targets and variables.

BUILD ?= build
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
STRESS_SECONDS ?= 10
STRESS_SEED ?= $(shell date +%s)

build = cmake --build "$(BUILD)" --parallel $(JOBS)
need = scripts/install-packages $(1:%=scripts/packages/%.txt)
again = $(MAKE) --no-print-directory

.PHONY: all configure demo test stress bench fuzz foundation install package exports clean

all: configure
	@$(build)

configure:
	@for tool in cmake ninja; do command -v $$tool >/dev/null || \
	    { echo "$$tool is missing; \`make demo\` installs what the build needs" >&2; exit 1; }; done
	@if [ ! -f "$(BUILD)/build.ninja" ] || $(if $(CMAKE_FLAGS),true,false); then \
	    cmake -S . -B "$(BUILD)" -G Ninja --log-level=WARNING $(CMAKE_FLAGS); fi

demo:
	@$(call need,build)
	@$(again) all
	"$(BUILD)/bin/russet" run examples/routes.m

test:
	@$(call need,build package test)
	@$(again) configure
	@$(build) --target $(if $(ONLY),tests-$(subst /,-,$(ONLY)),all tests)
	@RUSSET_TEST_RUNNER="$(RUNNER)" ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure \
	    --no-tests=error --no-label-summary $(if $(ONLY),-R '^$(ONLY)($$|[/:+])') $(CTEST_FLAGS)

stress:
	@RUSSET_STRESS_SECONDS=$(STRESS_SECONDS) RUSSET_STRESS_SEED=$(STRESS_SEED) $(again) test ONLY=stress

bench: all
	@bench/run "$(BUILD)" $(BENCH_FLAGS)

fuzz:
	@$(call need,build test)
	@tests/fuzz/run $(FUZZ_FLAGS)

foundation:
	@$(call need,build)
	@$(again) all
	@JOBS=$(JOBS) frameworks/foundation/build.sh "$(BUILD)"

install:
	@$(call need,build)
	@$(again) all
	@DESTDIR="$(DESTDIR)" cmake --install "$(BUILD)" --prefix "$(PREFIX:~/%=$(HOME)/%)"

package:
	@$(call need,build package)
	@$(again) all
	@cpack --config "$(BUILD)/CPackConfig.cmake" -B "$(BUILD)/packages"

exports: all
	@scripts/update-exports "$(BUILD)"

clean:
	rm -rf "$(BUILD)"
