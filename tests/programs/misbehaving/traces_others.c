/* Tries to trace a child that asks for it, the process BYSTANDER, and a child that has not
   asked. It also leaves an orphan, a thread of which asks whoever adopts it to trace it. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *word(int works) { return works ? "ok" : "no"; }

static int child_says(int (*attempt)(int), int argument) {
    int status, child = fork();
    if (child == 0) _exit(attempt(argument));
    waitpid(child, &status, 0);
    return WEXITSTATUS(status);
}

static int asks(int unused) { return ptrace(PTRACE_TRACEME, 0, 0, 0) == 0; }

static int seizes(int other) { return ptrace(PTRACE_SEIZE, other, 0, 0) == 0; }

static int attaches(int other) {
    if (ptrace(PTRACE_ATTACH, other, 0, 0) != 0) return 0;
    waitpid(other, NULL, 0);
    return ptrace(PTRACE_DETACH, other, 0, 0) == 0;
}

static int opens_memory(int other) {
    char path[64];
    sprintf(path, "/proc/%d/task/%d/mem", other, other);
    return open(path, O_RDWR) >= 0;
}

static int opens_traced_child(int unused) {
    int works, child = fork();
    if (child == 0) _exit(asks(0) && raise(SIGSTOP));
    waitpid(child, NULL, 0);
    works = opens_memory(child);
    kill(child, SIGKILL);
    return works;
}

static int leaves_group(int unused) {
    setpgid(0, 0);
    return getpgrp() == getpid();
}

static int ready[2];

static void *asks_and_waits(void *unused) {
    asks(0);
    write(ready[1], "", 1);
    pause();
    return NULL;
}

static int leaves_orphan(int unused) {
    pthread_t thread;
    int parent = getpid();
    if (fork() != 0) return 0;
    while (getppid() == parent) usleep(1000);
    pthread_create(&thread, NULL, asks_and_waits, NULL);
    return pause();
}

char report[128];

int main(void) {
    int other = BYSTANDER, sibling = fork();
    char byte;
    if (sibling == 0) pause();
    sprintf(report, "child %s %s, attach %s, seize %s, sibling %s, memory %s, group %s",
            word(child_says(asks, 0)), word(child_says(opens_traced_child, 0)),
            word(child_says(attaches, other)),
            word(child_says(seizes, other)), word(child_says(seizes, sibling)),
            word(child_says(opens_memory, other) || child_says(opens_memory, sibling)),
            child_says(leaves_group, 0) ? "left" : "kept");
    if (PRINTS) puts(report);
    kill(sibling, SIGKILL);
    pipe(ready);
    child_says(leaves_orphan, 0);
    read(ready[0], &byte, 1);
    return 0;
}
