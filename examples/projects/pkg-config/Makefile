# PKG_CONFIG_PATH=PREFIX/lib/pkgconfig make
VPATH = ..
CC = clang-19
CFLAGS = -O2 -fobjc-arc $(shell pkg-config --cflags russet)
LDLIBS = $(shell pkg-config --libs russet)

count: main.o counter.o
	$(CC) $(LDFLAGS) $^ $(LDLIBS) -o $@

%.o: %.m counter.h
	$(CC) $(CFLAGS) -c $< -o $@
