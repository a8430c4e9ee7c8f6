# Short names for CMake and CTest commands. docs/contributing.md describes the targets and variables.

BUILD ?= build
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
STRESS_SECONDS ?= 10
STRESS_SEED ?= $(shell date +%s)

build = cmake --build "$(BUILD)" --parallel $(JOBS)
need = scripts/install-packages $(1:%=scripts/packages/%.txt)
again = $(MAKE) --no-print-directory
chosen_tests = $(if $(ONLY),-R '^$(ONLY)($$|[/:+])')

.PHONY: all configure demo test stress bench fuzz foundation foundation-check install package exports clean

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
	@$(build) --target build.ninja >/dev/null
	@if ctest --test-dir "$(BUILD)" -N -L '^foundation$$' $(chosen_tests) | grep -q '^Total Tests: [1-9]'; then \
	    $(again) foundation; fi
	@$(build) --target $(if $(ONLY),tests-$(subst /,-,$(ONLY)),all tests)
	@RUSSET_TEST_RUNNER="$(RUNNER)" ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure \
	    --no-tests=error --no-label-summary $(chosen_tests) $(CTEST_FLAGS)

stress:
	@RUSSET_STRESS_SECONDS=$(STRESS_SECONDS) RUSSET_STRESS_SEED=$(STRESS_SEED) $(again) test ONLY=stress

bench: all
	@bench/run "$(BUILD)" $(BENCH_FLAGS)

fuzz:
	@$(call need,build test)
	@tests/fuzz/run $(FUZZ_FLAGS)

foundation:
	@$(call need,build)
	@$(again) configure
	@$(build) --target all russet_gnu
	@JOBS=$(JOBS) SOURCES="$(SOURCES:~/%=$(HOME)/%)" frameworks/foundation/build/build.sh "$(BUILD)"
	@$(build) --target foundation
	@echo "The Foundation is ready: russet run --foundation gnustep FILE.m"

foundation-check: foundation
	@JOBS=$(JOBS) frameworks/foundation/build/check.sh "$(BUILD)" $(ONLY)

# A Foundation that has been built is brought up to date, so that it fits the runtime beside it.
all_that_was_built = $(again) $$([ -f "$(BUILD)/lib/russet/gnustep/link.flags" ] && echo foundation || echo all)

install:
	@$(call need,build)
	@$(all_that_was_built)
	@DESTDIR="$(DESTDIR)" cmake --install "$(BUILD)" --prefix "$(PREFIX:~/%=$(HOME)/%)"

package:
	@$(call need,build package)
	@$(all_that_was_built)
	@cpack --config "$(BUILD)/CPackConfig.cmake" -B "$(BUILD)/packages"

exports: all
	@scripts/update-exports "$(BUILD)"

clean:
	rm -rf "$(BUILD)"
