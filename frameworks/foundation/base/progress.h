// The descriptions of a progress that has been given none.
#pragma once

#import <Foundation/Foundation.h>

#pragma GCC visibility push(hidden)

NSString *progress_summary(NSProgress *progress);
NSString *progress_details(NSProgress *progress);

#pragma GCC visibility pop
