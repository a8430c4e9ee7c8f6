// russet-project: the part of `russet test`, `build` and `run` that knows projects. It makes a plan, or finds that the
// last one still holds, has Ninja carry it out, and answers in the file RESULT with these, each ended by a NUL:
//
//     the product; the runner, for tests; the folder to run in; and each file that --exclude took out
#import "Choice.h"
#import "Files.h"
#import "FolderTarget.h"
#import "Needs.h"
#import "Products.h"
#import "Programs.h"

#include <fcntl.h>
#include <sys/file.h>

// What is kept of a plan: lists of strings, in this order.
enum { KEPT_IDENTITY, KEPT_NOTICES, KEPT_ANSWER, KEPT_FILES, KEPT_COUNT };

// No path or argument holds a NUL, so NULs end the strings, and each list starts with its length.
static void append_strings(NSMutableData *data, NSArray<NSString *> *strings) {
    for (NSString *string in strings) [data appendBytes:string.UTF8String length:strlen(string.UTF8String) + 1];
}

static void keep(NSArray<NSArray<NSString *> *> *lists, NSString *path) {
    NSMutableData *data = [NSMutableData new];
    for (NSArray *list in lists) {
        append_strings(data, @[ text(@"%lu", list.count) ]);
        append_strings(data, list);
    }
    file_write(path, data);
}

static NSArray<NSArray<NSString *> *> *kept_in(NSString *path) {
    FILE *file = fopen(path.UTF8String, "re");
    if (!file) return nil;
    NSMutableArray<NSMutableArray *> *lists = [NSMutableArray new];
    char *string = NULL;
    size_t capacity = 0, remaining = 0;
    while (getdelim(&string, &capacity, '\0', file) > 0) {
        if (remaining-- > 0) {
            [lists.lastObject addObject:@(string) ?: @""];
        } else {
            [lists addObject:[NSMutableArray new]];
            remaining = strtoul(string, NULL, 10);
        }
    }
    free(string);
    fclose(file);
    return lists.count == KEPT_COUNT && remaining == 0 ? lists : nil;
}

static NSArray<NSString *> *plan_anew(Request *request, NSString *keptPath) {
    // A new Russet may plan differently.
    file_exists(path_installed(@"lib/russet/gnustep/bin/russet-project"));
    unlink(keptPath.UTF8String);
    Target *target = choice_of_target(request);
    Graph *graph = [[Graph alloc] initWithTarget:target];
    Plan *plan = [[Plan alloc] initWithGraph:graph];
    ninja_remove_leftovers(request);
    needs_check(graph, plan);

    // Xcode's tests cannot count on their folder, but those of a package start at its top.
    NSString *folder = [target isKindOfClass:FolderTarget.class] ? path_absolute(@".") : path_parent(target.product);
    NSMutableArray *answer = [NSMutableArray arrayWithArray:@[ target.product, plan.runner ?: @"", folder ]];
    for (NSString *path in graph.excluded) [answer addObject:path_shown(path)];
    keep(@[ request.identity, notices_given(), answer, files_consulted() ], keptPath);
    return answer;
}

static NSArray<NSString *> *plan_if_needed(Request *request) {
    NSString *path = path_join(request.buildFolder, @"plan");
    NSArray<NSArray<NSString *> *> *kept = kept_in(path);
    if (![kept[KEPT_IDENTITY] isEqual:request.identity] || !files_are_unchanged(kept[KEPT_FILES]))
        return plan_anew(request, path);
    for (NSString *message in kept[KEPT_NOTICES]) notice(@"%@", message);
    return kept[KEPT_ANSWER];
}

// The lock lasts until we exit.
static void enter_build_folder(NSString *folder) {
    NSString *path = path_join(folder, @"russet.lock");
    if (access(path.UTF8String, F_OK) != 0 && access(path_join(folder, @"build.ninja").UTF8String, F_OK) == 0)
        fail(@"%@ holds another program's build; give --build-dir a folder of its own", folder);
    folder_make(folder);
    int lock = open(path.UTF8String, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0 || flock(lock, LOCK_EX) != 0) fail(@"cannot build in %@: %s", folder, strerror(errno));
}

// Returns where the product is then.
static NSString *copy_products(NSString *product, Request *request) {
    NSString *folder = path_absolute(request.output);
    folder_make(folder);
    if (!program_run(@[ @"cp", @"-RLf", @"products/.", folder ], request.buildFolder, nil)) exit(STATUS_CANNOT_BUILD);
    return path_join(folder, path_name(product));
}

int main(int argc, char **argv) {
    @autoreleasepool {
        NSMutableArray *arguments = [NSMutableArray new];
        for (int i = 1; i < argc; i++) {
            NSString *argument = @(argv[i]);
            if (!argument) fail(@"an argument is not UTF-8");
            [arguments addObject:argument];
        }
        Request *request = [[Request alloc] initWithArguments:arguments];
        enter_build_folder(request.buildFolder);
        NSMutableArray<NSString *> *answer = plan_if_needed(request).mutableCopy;
        if (!ninja_build(@"all", request))
            fail(@"the build failed; --exclude FILE leaves a file out, and KEY=VALUE changes a setting");
        if (request.output) answer[0] = copy_products(answer[0], request);

        NSMutableData *result = [NSMutableData new];
        append_strings(result, answer);
        file_write(request.resultPath, result);
        exit(EXIT_SUCCESS); // Freeing everything would only take time.
    }
}
