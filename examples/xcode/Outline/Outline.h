#import <Outline/OLItem.h>
