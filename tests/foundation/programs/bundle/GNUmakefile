include $(GNUSTEP_MAKEFILES)/common.make

NEEDS_GUI = no
FRAMEWORK_NAME = Kit
Kit_OBJC_FILES = Kit.m
BUNDLE_NAME = Plugin
Plugin_OBJC_FILES = Plugin.m

include $(GNUSTEP_MAKEFILES)/framework.make
include $(GNUSTEP_MAKEFILES)/bundle.make
