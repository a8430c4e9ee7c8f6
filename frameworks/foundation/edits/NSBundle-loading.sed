# Base expects to be called back for each class that a bundle brings. See base/bundles.m.
#: Source/objc-load.m
1i #define dlopen remedy_dlopen
