#include "testlib.h"

int main(int argc, char *argv[]) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 20000, "N");
    inf.readEoln();
    for (int i = 0; i < n; i++) {
        int start = inf.readInt(0, 1000000, "start");
        inf.readSpace();
        int end = inf.readInt(0, 1000000, "end");
        inf.readEoln();
        ensuref(start <= end, "a meeting ends before it starts");
    }
    inf.readEof();
}
