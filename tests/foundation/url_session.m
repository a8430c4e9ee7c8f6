// test: foundation arc once
// NSURLSession, against a server on loopback that each case starts for itself.
#include "objects.h"

#include <netinet/in.h>
#include <stdatomic.h>

// Answers one request. /echo gives back the body, /moved redirects there, /silent never answers, and the rest is 404.
static void answer(int client) {
    FILE *input = fdopen(client, "r");
    char line[1024], path[256] = "";
    size_t length = 0;
    if (fgets(line, sizeof line, input)) sscanf(line, "%*s %255s", path);
    while (fgets(line, sizeof line, input) && line[0] != '\r') {
        if (strncasecmp(line, "Content-Length:", 15) == 0) length = strtoul(line + 15, NULL, 10);
        if (strncasecmp(line, "Expect:", 7) == 0) dprintf(client, "HTTP/1.1 100 Continue\r\n\r\n");
    }
    NSMutableData *body = [NSMutableData dataWithLength:length];
    CHECK_EQ(fread(body.mutableBytes, 1, length, input), length);
    if (length == 0) [body appendBytes:"hello" length:5];
    if (strcmp(path, "/silent") == 0) {
        fgetc(input);
    } else {
        const char *status = strcmp(path, "/echo") == 0    ? "200 OK"
                             : strcmp(path, "/moved") == 0 ? "302 Found\r\nLocation: /echo"
                                                           : "404 Not Found";
        dprintf(client, "HTTP/1.1 %s\r\nContent-Type: text/plain\r\nContent-Length: %lu\r\nConnection: close\r\n\r\n",
                status, body.length);
        send(client, body.bytes, body.length, MSG_NOSIGNAL);
    }
    fclose(input);
}

static NSURL *url_on_new_socket(NSString *path, BOOL listens) {
    setenv("no_proxy", "*", 1);
    int server = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {0}};
    socklen_t size = sizeof address;
    CHECK(bind(server, (void *)&address, size) == 0 && getsockname(server, (void *)&address, &size) == 0);
    if (listens) {
        CHECK(listen(server, 64) == 0);
        [NSThread detachNewThreadWithBlock:^{
            for (int client; (client = accept(server, NULL, NULL)) >= 0;) answer(client);
        }];
    }
    return [NSURL URLWithString:[NSString stringWithFormat:@"http://127.0.0.1:%d%@", ntohs(address.sin_port), path]];
}

static NSURL *served(NSString *path) { return url_on_new_socket(path, YES); }

@interface Outcome : NSObject <NSURLSessionDataDelegate>
@property NSMutableData *data;
@property NSHTTPURLResponse *response;
@property NSError *error;
@property BOOL done, invalid;
@property(readonly) void (^handler)(NSData *, NSURLResponse *, NSError *);
@end

#pragma clang diagnostic ignored "-Wunused-parameter"

@implementation Outcome
- (void (^)(NSData *, NSURLResponse *, NSError *))handler {
    return ^(NSData *data, NSURLResponse *response, NSError *error) {
        self.data = [data mutableCopy], self.response = (id)response, self.error = error, self.done = YES;
    };
}
- (void)URLSession:(NSURLSession *)session dataTask:(NSURLSessionDataTask *)task didReceiveData:(NSData *)data {
    if (!self.data) self.data = [NSMutableData new];
    [self.data appendData:data];
}
- (void)URLSession:(NSURLSession *)session task:(NSURLSessionTask *)task didCompleteWithError:(NSError *)error {
    self.handler(self.data, task.response, error);
}
- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(NSError *)error {
    self.invalid = YES;
}
- (NSString *)text {
    return [[NSString alloc] initWithData:self.data encoding:NSUTF8StringEncoding];
}
@end

static Outcome *fetch(NSURLRequest *request) {
    Outcome *outcome = [Outcome new];
    [[NSURLSession.sharedSession dataTaskWithRequest:request completionHandler:outcome.handler] resume];
    CHECK_EVENTUALLY(outcome.done);
    return outcome;
}

TEST(get) {
    Outcome *outcome = fetch([NSURLRequest requestWithURL:served(@"/echo")]);
    CHECK_OBJECT(outcome.error, nil);
    CHECK_OBJECT(outcome.text, @"hello");
    CHECK_EQ(outcome.response.statusCode, 200);
    CHECK_OBJECT(outcome.response.MIMEType, @"text/plain");
    CHECK_EQ(fetch([NSURLRequest requestWithURL:served(@"/absent")]).response.statusCode, 404);
}

TEST(post) {
    NSMutableURLRequest *request = [NSMutableURLRequest requestWithURL:served(@"/echo")];
    request.HTTPMethod = @"POST";
    NSString *text = [@"" stringByPaddingToLength:300000 withString:@"0123456789" startingAtIndex:0];
    request.HTTPBody = [text dataUsingEncoding:NSUTF8StringEncoding];
    CHECK([fetch(request).text isEqual:text]);
}

TEST(a_redirect_is_followed) {
    Outcome *outcome = fetch([NSURLRequest requestWithURL:served(@"/moved")]);
    CHECK_EQ(outcome.response.statusCode, 200);
    CHECK_OBJECT(outcome.response.URL.path, @"/echo");
    CHECK_OBJECT(outcome.text, @"hello");
}

TEST(failures_have_their_codes) {
    CHECK_EQ(fetch([NSURLRequest requestWithURL:url_on_new_socket(@"/", NO)]).error.code,
             NSURLErrorCannotConnectToHost);
    for (int resumes = 0; resumes <= 1; resumes++) {
        Outcome *outcome = [Outcome new];
        NSURLSessionTask *task = [NSURLSession.sharedSession dataTaskWithURL:served(@"/silent")
                                                           completionHandler:outcome.handler];
        if (resumes) [task resume];
        [task cancel];
        CHECK_EVENTUALLY(outcome.done);
        CHECK_EQ(outcome.error.code, NSURLErrorCancelled);
    }
}

TEST(a_session_lasts_as_long_as_its_tasks) {
    __weak id weak_session;
    Outcome *outcome = [Outcome new];
    @autoreleasepool {
        NSURLSession *session =
            [NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration];
        weak_session = session;
        [[session dataTaskWithURL:served(@"/echo") completionHandler:outcome.handler] resume];
    }
    CHECK_EVENTUALLY(outcome.done && !weak_session);
    CHECK_OBJECT(outcome.text, @"hello");
}

TEST(many_at_once) {
    NSURL *url = served(@"/echo");
    __block _Atomic int good = 0;
    for (int i = 0; i < 30; i++)
        [[NSURLSession.sharedSession dataTaskWithURL:url
                                   completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
                                       good += data.length == 5;
                                   }] resume];
    CHECK_EVENTUALLY(good == 30);
}

TEST(a_download_is_a_file) {
    Outcome *outcome = [Outcome new];
    [[NSURLSession.sharedSession downloadTaskWithURL:served(@"/echo")
                                   completionHandler:^(NSURL *file, NSURLResponse *response, NSError *error) {
                                       outcome.handler([NSData dataWithContentsOfFile:file.path], response, error);
                                   }] resume];
    CHECK_EVENTUALLY(outcome.done);
    CHECK_OBJECT(outcome.text, @"hello");
}

TEST(a_delegate_hears_everything_and_is_then_let_go) {
    __weak id weak_outcome;
    @autoreleasepool {
        Outcome *outcome = [Outcome new];
        weak_outcome = outcome;
        NSURLSession *session =
            [NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration
                                          delegate:outcome
                                     delegateQueue:NSOperationQueue.mainQueue];
        [[session dataTaskWithURL:served(@"/echo")] resume];
        [session finishTasksAndInvalidate];
        CHECK_EVENTUALLY(outcome.done && outcome.invalid);
        CHECK_OBJECT(outcome.text, @"hello");
    }
    CHECK_EVENTUALLY(weak_outcome == nil);
}

TEST(a_session_becomes_invalid_once) {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.suspended = YES;
    NSURLSession *session = [NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration
                                                          delegate:[Outcome new]
                                                     delegateQueue:queue];
    [session finishTasksAndInvalidate];
    [session invalidateAndCancel];
    [session finishTasksAndInvalidate];
    // A session serves requests in order. Two notices on this queue would run together, and one frees the delegate.
    __block _Atomic bool answered = false;
    [session getAllTasksWithCompletionHandler:^(NSArray *tasks) { answered = true; }];
    CHECK_EVENTUALLY(answered);
    CHECK_EQ(queue.operationCount, 1);
}
