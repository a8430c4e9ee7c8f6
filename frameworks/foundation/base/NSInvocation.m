// NSInvocation, in place of Base's, whose libffi frames cannot hold every type.
#include "invocation.h"

enum { TARGET, SELECTOR };

@implementation NSInvocation {
    NSMethodSignature *_signature;
    const struct call_plan *_plan;
    void *_frame;
    id *_kept;                 // Once arguments are retained: what keeps each of them valid, and then the result.
    uintptr_t _resultRegister; // As the last call left it, or zero once a result has been set.
    BOOL _targetRetained, _sendsToSuper;
}

void *invocation_frame(NSInvocation *invocation) { return invocation->_frame; }

uintptr_t invocation_result_register(NSInvocation *invocation) { return invocation->_resultRegister; }

// Here the result counts as one more argument, after the last.
static const struct call_value *value_at(NSInvocation *self, size_t index) {
    return index == self->_plan->count ? &self->_plan->result : &self->_plan->arguments[index];
}

// The value that is replaced goes to the pool, since the caller may have just read it.
static void keep_value(NSInvocation *self, size_t index) {
    if (!self->_kept || (index == TARGET && !self->_targetRetained)) return;
    const struct call_value *value = value_at(self, index);
    void **slot = call_value_in(self->_frame, value);
    id keeper = nil;
    if (type_is_object(value->bare)) {
        *slot = keeper = object_keep(*slot);
    } else if (*value->bare == _C_CHARPTR && *slot) {
        keeper = [[NSData alloc] initWithBytes:*slot length:strlen(*slot) + 1];
        *slot = (void *)[keeper bytes];
    }
    objc_autorelease(self->_kept[index]);
    self->_kept[index] = keeper;
}

static void set_value(NSInvocation *self, size_t index, const void *buffer) {
    const struct call_value *value = value_at(self, index);
    if (!value->size) return;
    if (!buffer) [NSException raise:NSInvalidArgumentException format:@"An invocation was given NULL to copy from"];
    memcpy(call_value_in(self->_frame, value), buffer, value->size);
    keep_value(self, index);
}

static void get_value(NSInvocation *self, size_t index, void *buffer) {
    const struct call_value *value = value_at(self, index);
    if (!value->size) return;
    if (!buffer) [NSException raise:NSInvalidArgumentException format:@"An invocation was given NULL to copy to"];
    memcpy(buffer, call_value_in(self->_frame, value), value->size);
}

static size_t checked_index(NSInvocation *self, NSInteger index) {
    if ((size_t)index >= self->_plan->count)
        [NSException raise:NSInvalidArgumentException
                    format:@"An invocation of %s has no argument %ld", self->_signature.methodType, index];
    return (size_t)index;
}

// A block's signature has no selector, so what follows the target may be of any size.
static bool has_pointer_at(NSInvocation *self, size_t index) {
    return index < self->_plan->count && self->_plan->arguments[index].size == sizeof(void *);
}

static void set_pointer(NSInvocation *self, size_t index, void *pointer) {
    if (!has_pointer_at(self, index))
        [NSException raise:NSInvalidArgumentException
                    format:@"An invocation of %s has no %s", self->_signature.methodType,
                           index == TARGET ? "target" : "selector"];
    set_value(self, index, &pointer);
}

static void *get_pointer(NSInvocation *self, size_t index) {
    return has_pointer_at(self, index) ? *(void **)call_value_in(self->_frame, value_at(self, index)) : NULL;
}

static bool calls_block(const struct call_plan *plan, id target) {
    if (strncmp(plan->arguments[TARGET].bare, "@?", 2) == 0) return true;
    bool has_selector = plan->count > SELECTOR && *plan->arguments[SELECTOR].bare == _C_SEL;
    return !has_selector && [target isKindOfClass:objc_lookUpClass("NSBlock")];
}

static IMP function_for(NSInvocation *self, id target) {
    if (calls_block(self->_plan, target)) return (IMP)(void *)((struct call_block *)target)->function;
    SEL selector = get_pointer(self, SELECTOR);
    if (!selector) [NSException raise:NSInvalidArgumentException format:@"An invocation was invoked with no selector"];
    if (!self->_sendsToSuper) return MESSENGER(objc_msgSend, self->_plan);
    Class parent = class_getSuperclass(object_getClass(target));
    IMP function = class_getMethodImplementation(parent, selector);
    return function == (IMP)_objc_msgForward ? MESSENGER(_objc_msgForward, self->_plan) : function;
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature {
    return [[[self alloc] initWithMethodSignature:signature] autorelease];
}

- (id)initWithMethodSignature:(NSMethodSignature *)signature {
    if (!signature) {
        [self release];
        [NSException raise:NSInvalidArgumentException format:@"An invocation needs a signature, and was given nil"];
    }
    _signature = signature;
    _plan = signature_plan(signature);
    _frame = calloc(1, _plan->frame_size + 1);
    return self;
}

- (void)dealloc {
    for (size_t i = 0; _kept && i <= _plan->count; i++) objc_release(_kept[i]);
    free(_kept);
    free(_frame);
    [super dealloc];
}

- (NSMethodSignature *)methodSignature {
    return _signature;
}

- (id)target {
    return get_pointer(self, TARGET);
}

- (void)setTarget:(id)target {
    set_pointer(self, TARGET, target);
}

- (SEL)selector {
    return get_pointer(self, SELECTOR);
}

- (void)setSelector:(SEL)selector {
    set_pointer(self, SELECTOR, selector);
}

- (void)getArgument:(void *)buffer atIndex:(NSInteger)index {
    get_value(self, checked_index(self, index), buffer);
}

- (void)setArgument:(void *)buffer atIndex:(NSInteger)index {
    set_value(self, checked_index(self, index), buffer);
}

- (void)getReturnValue:(void *)buffer {
    get_value(self, _plan->count, buffer);
}

// The invocation does not own the object, but code written for GNUstep lets go of it before the sender has it.
- (void)setReturnValue:(void *)buffer {
    set_value(self, _plan->count, buffer);
    _resultRegister = 0;
    if (!_kept && *_plan->result.bare == _C_ID) objc_retainAutorelease(*(id *)buffer);
}

- (BOOL)argumentsRetained {
    return _kept != NULL;
}

- (BOOL)targetRetained {
    return _targetRetained;
}

- (void)retainArguments {
    [self retainArgumentsIncludingTarget:YES];
}

- (void)retainArgumentsIncludingTarget:(BOOL)includesTarget {
    if (!_kept) {
        _kept = calloc(_plan->count + 1, sizeof(id));
        for (size_t i = 0; i <= _plan->count; i++) keep_value(self, i);
    }
    if (includesTarget && !_targetRetained) {
        _targetRetained = YES;
        keep_value(self, TARGET);
    }
}

- (BOOL)sendsToSuper {
    return _sendsToSuper;
}

- (void)setSendsToSuper:(BOOL)sendsToSuper {
    _sendsToSuper = sendsToSuper;
}

- (void)invokeUsingIMP:(IMP)function {
    _resultRegister = call_invoke(_plan, function, _frame);
    keep_value(self, _plan->count);
}

- (void)invoke {
    id target = get_pointer(self, TARGET);
    _resultRegister = 0;
    if (target)
        [self invokeUsingIMP:function_for(self, target)];
    else
        memset(call_value_in(_frame, &_plan->result), 0, _plan->result.size);
}

- (void)invokeWithTarget:(id)target {
    set_pointer(self, TARGET, target);
    [self invoke];
}

- (NSString *)description {
    bool has_selector = _plan->count > SELECTOR && *_plan->arguments[SELECTOR].bare == _C_SEL;
    return [NSString stringWithFormat:@"<%s: %p, target %p, selector %s, types %s>", object_getClassName(self), self,
                                      [self target], has_selector ? sel_getName([self selector]) : "none",
                                      _signature.methodType];
}

@end
