// xctest [OPTIONS] NAME.xctest
#import <XCTest/XCTest.h>

int main(int argc, char **argv) { return XCTestBundleMain(argc, argv); }
