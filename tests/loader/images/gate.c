// A library that stops the dynamic linker in the middle of relocating it, by calling the program from a resolver.
void wait_at_gate(void);

static void nothing(void) {}

__attribute__((used)) static void (*resolve(void))(void) {
    wait_at_gate();
    return nothing;
}

static void gate(void) __attribute__((ifunc("resolve")));
void (*const gate_address)(void) = gate;
