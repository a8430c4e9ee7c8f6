// Prints the bundles that Base finds for a linked framework's class and for a loaded one.
#import <Foundation/Foundation.h>

static void show(Class cls) {
    printf("%s %s\n", class_getName(cls), [NSBundle bundleForClass:cls].bundlePath.lastPathComponent.UTF8String);
}

int main(void) {
    @autoreleasepool {
        show(NSClassFromString(@"KitClass"));
        NSString *folder = [NSFileManager defaultManager].currentDirectoryPath;
        show([NSBundle bundleWithPath:[folder stringByAppendingPathComponent:@"Plugin.bundle"]].principalClass);
    }
}
