# gnustep-make reads this file for every project. base/remedies.h explains the renaming.

AUXILIARY_CPPFLAGS += -I$(RUSSET_WORK)/project/frameworks/foundation/include -I$(RUSSET_WORK)/project/include -fno-plt
AUXILIARY_OBJCFLAGS += -Xclang -fno-constant-cfstrings
OBJC_LIB_FLAG = -lrusset-gnu -lrusset

# Bundles name no libraries, but each image needs the start object that -lrusset brings.
AUXILIARY_LDFLAGS += -L$(RUSSET_WORK)/lib -L$(RUSSET_WORK)/russet/lib -lrusset

# A framework lists its classes by their symbols, which objc4 spells differently.
override EXTRACT_CLASS_NAMES_COMMAND = \
    $(NM) -Pg --defined-only $$object_file | sed -n 's/^OBJC_CLASS_._\([^ ]*\) .*/\1/p'

ifeq ($(PACKAGE_NAME),gnustep-base)

# Line numbers are all that traces and backtraces need.
OPTFLAG = -O2 -gdwarf-4 -gline-tables-only

libgnustep-base_OBJ_FILES = $(wildcard $(RUSSET_WORK)/remedies/*.o)
libgnustep-base_LDFLAGS = @$(RUSSET_WORK)/library.flags -Wl,--version-script=$(RUSSET_WORK)/project/frameworks/foundation/base/hidden.map

# base/root.m
NSCopyObject.m_FILE_FLAGS = -DNSCopyObject=base_NSCopyObject
NSObject.m_FILE_FLAGS = -Dclass_conformsToProtocol=remedy_class_conformsToProtocol

# base/statistics.m
NSDebug.m_FILE_FLAGS = -DGSSetDebugAllocationFunctions=base_GSSetDebugAllocationFunctions

# base/language.m
NSEnumerator.m_FILE_FLAGS = -Dobjc_enumerationMutation=base_objc_enumerationMutation

# base/strings.m
GSString.m_FILE_FLAGS = -Dobject_setClass=remedy_object_setClass
NSString.m_FILE_FLAGS = -Dobject_setClass=remedy_object_setClass

# base/bundles.m
objc-load.m_FILE_FLAGS = -Ddlopen=remedy_dlopen

# base/weak_tables.m
NSConcreteHashTable.m_FILE_FLAGS = -DNSHashInsert=base_NSHashInsert
NSConcreteMapTable.m_FILE_FLAGS = -DNSMapInsert=base_NSMapInsert

# -autorelease ends in this file, and objc_autorelease may send -autorelease.
NSAutoreleasePool.m_FILE_FLAGS = -Dobjc_autorelease=_objc_rootAutorelease

# These cast nil to a union that has an id but no plain pointer.
NSKeyedUnarchiver.m_FILE_FLAGS = '-Dnil=((id)0)'
NSNotificationCenter.m_FILE_FLAGS = '-Dnil=((id)0)'

else

AUXILIARY_LDFLAGS += -Wl,-rpath,$(RUSSET_WORK)/russet/lib/russet/gnustep/lib -Wl,-rpath,$(RUSSET_WORK)/russet/lib

endif
