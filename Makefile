# Short names for CMake and CTest commands. docs/contributing.md describes the targets and variables.

BUILD ?= build
JOBS ?= $(shell nproc)
CMAKE_FLAGS ?=
ONLY ?=

build = cmake --build "$(BUILD)" --parallel $(JOBS)

.PHONY: all configure test clean

all: configure
	@$(build)

configure:
	@if [ ! -f "$(BUILD)/build.ninja" ] || [ -n '$(subst ',,$(CMAKE_FLAGS))' ]; then \
	    cmake -S . -B "$(BUILD)" -G Ninja --log-level=WARNING $(CMAKE_FLAGS); fi

test: configure
	@$(build) --target tests$(if $(ONLY),-$(subst /,-,$(ONLY)))
	@ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error --no-label-summary \
	    $(if $(ONLY),-R '^$(ONLY)($$|[/:+])') $(CTEST_FLAGS)

clean:
	rm -rf "$(BUILD)"
