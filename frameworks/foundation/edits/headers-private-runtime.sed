# Foundation.h must not declare the runtime's private functions, since Mac code declares those that it uses itself.
#: include/GNUstepBase/GSObjCRuntime.h
71d
