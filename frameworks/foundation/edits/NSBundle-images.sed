# Base knows only the frameworks that gnustep-make built, and takes a linked one's classes for those of whichever bundle
# loaded it. See base/NSBundle+Images.m.
#: Source/NSBundle.m
1i @class NSBundle; NSBundle *remedy_bundle_of_class(Class); void remedy_find_bundles(void);
1820a remedy_find_bundles();
1897a NSBundle *ofImage = remedy_bundle_of_class(aClass); if (ofImage) return ofImage;
2046a remedy_find_bundles();

# It also expects every framework to have versions, which on a phone and here they do not.
3013,3153s/if \(_bundleType == NSBUNDLE_FRAMEWORK/& \&\& [manager() fileExistsAtPath: [_path stringByAppendingPathComponent: @"Versions"]]/
