# gnustep-make reads this file for every project, Base included.

RUSSET_LIB = $(RUSSET_WORK)/russet/lib
RUSSET_FOUNDATION = $(RUSSET_LIB)/russet/gnustep

AUXILIARY_OBJCFLAGS += -Xclang -fno-constant-cfstrings -fno-plt -fsigned-char

# A framework lists its classes by their symbols, which objc4 spells differently.
override EXTRACT_CLASS_NAMES_COMMAND = \
    $(NM) -Pg --defined-only $$object_file | sed -n 's/^OBJC_CLASS_._\([^ ]*\) .*/\1/p'

ifdef RUSSET_BUILDING_BASE

# Base sees its own headers, and libdispatch's as plain C. An edit may include a header of frameworks/foundation/base.
AUXILIARY_CPPFLAGS += -I$(RUSSET_WORK)/project/frameworks/foundation/gnu -I$(RUSSET_WORK)/project/include \
    -I$(RUSSET_WORK)/dispatch -iquote $(RUSSET_WORK)/project/frameworks/foundation/base

OBJC_LIB_FLAG = -lrusset-gnu -lrusset

# Line numbers are all that traces and backtraces need.
OPTFLAG = -O2 -gdwarf-4 -gline-tables-only

# cmake/Foundation.cmake does the linking, so only an archive is made.
override SHARED_LIB_LINK_CMD = rm -f $(RUSSET_WORK)/base.a && $(AR) rcs $(RUSSET_WORK)/base.a $^ && touch $@

else

AUXILIARY_CPPFLAGS += -isystem $(RUSSET_FOUNDATION)/include -isystem $(RUSSET_WORK)/russet/include/russet-darwin \
    -isystem $(RUSSET_WORK)/russet/include/russet
AUXILIARY_OBJCFLAGS += @$(RUSSET_LIB)/russet/frontend.flags
OBJC_LIB_FLAG = @$(RUSSET_FOUNDATION)/link.flags -lrusset-darwin -lrusset

# Bundles name no libraries, but each image needs the start object that -lrusset brings.
AUXILIARY_LDFLAGS += -L$(RUSSET_FOUNDATION)/lib -L$(RUSSET_LIB) -lrusset \
    -Wl,-rpath,$(RUSSET_FOUNDATION)/lib -Wl,-rpath,$(RUSSET_LIB)

endif
