// Cocoa is Foundation, AppKit and CoreData, and only Foundation is here. Many files import it for no more than that.
//
// There is no AppKit.h or UIKit.h, because libraries take one to mean that the framework is there.
#import <Foundation/Foundation.h>

#if defined(__OBJC__) && !defined(RUSSET_COCOA_H)
#define RUSSET_COCOA_H

// AppKit's everyday names are declared only so that using one is an error which says why.
#define _COCOA_MISSING __attribute__((__unavailable__("AppKit is not provided; Russet has Foundation alone")))

// clang-format off
#define _COCOA_MISSING_CLASS(name) _COCOA_MISSING @interface name : NSObject @end

_COCOA_MISSING_CLASS(NSAlert)
_COCOA_MISSING_CLASS(NSApplication)
_COCOA_MISSING_CLASS(NSArrayController)
_COCOA_MISSING_CLASS(NSBezierPath)
_COCOA_MISSING_CLASS(NSBitmapImageRep)
_COCOA_MISSING_CLASS(NSButton)
_COCOA_MISSING_CLASS(NSCell)
_COCOA_MISSING_CLASS(NSCollectionView)
_COCOA_MISSING_CLASS(NSColor)
_COCOA_MISSING_CLASS(NSColorSpace)
_COCOA_MISSING_CLASS(NSControl)
_COCOA_MISSING_CLASS(NSCursor)
_COCOA_MISSING_CLASS(NSDocument)
_COCOA_MISSING_CLASS(NSEvent)
_COCOA_MISSING_CLASS(NSFont)
_COCOA_MISSING_CLASS(NSGraphicsContext)
_COCOA_MISSING_CLASS(NSImage)
_COCOA_MISSING_CLASS(NSImageView)
_COCOA_MISSING_CLASS(NSLayoutConstraint)
_COCOA_MISSING_CLASS(NSMenu)
_COCOA_MISSING_CLASS(NSMenuItem)
_COCOA_MISSING_CLASS(NSOpenPanel)
_COCOA_MISSING_CLASS(NSOutlineView)
_COCOA_MISSING_CLASS(NSPanel)
_COCOA_MISSING_CLASS(NSParagraphStyle)
_COCOA_MISSING_CLASS(NSPasteboard)
_COCOA_MISSING_CLASS(NSResponder)
_COCOA_MISSING_CLASS(NSRunningApplication)
_COCOA_MISSING_CLASS(NSSavePanel)
_COCOA_MISSING_CLASS(NSScreen)
_COCOA_MISSING_CLASS(NSScrollView)
_COCOA_MISSING_CLASS(NSSound)
_COCOA_MISSING_CLASS(NSStatusBar)
_COCOA_MISSING_CLASS(NSStatusItem)
_COCOA_MISSING_CLASS(NSTableView)
_COCOA_MISSING_CLASS(NSText)
_COCOA_MISSING_CLASS(NSTextField)
_COCOA_MISSING_CLASS(NSTextView)
_COCOA_MISSING_CLASS(NSView)
_COCOA_MISSING_CLASS(NSViewController)
_COCOA_MISSING_CLASS(NSWindow)
_COCOA_MISSING_CLASS(NSWindowController)
_COCOA_MISSING_CLASS(NSWorkspace)

_COCOA_MISSING @protocol NSApplicationDelegate @end
_COCOA_MISSING @protocol NSWindowDelegate @end
// clang-format on

_COCOA_MISSING extern id NSApp;
_COCOA_MISSING extern int NSApplicationMain(int count, const char *arguments[]);

#endif
