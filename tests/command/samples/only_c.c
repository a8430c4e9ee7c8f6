// This is not valid C++.
int only_c(void) {
    int class = 7;
    return class;
}
