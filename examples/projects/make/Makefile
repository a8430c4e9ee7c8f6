# make CC="russet cc"
VPATH = ..
CFLAGS = -O2 -fobjc-arc

count: main.o counter.o
	$(CC) $(LDFLAGS) $^ -o $@

%.o: %.m counter.h
	$(CC) $(CFLAGS) -c $< -o $@
