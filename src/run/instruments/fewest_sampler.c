/* Writes the program's stack to its error output every few milliseconds. It is valid C and C++. */

#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* The timer is set anew each time, so the program gets to run however long a sample takes. */
static void set_timer(void) {
    const struct itimerval once = {{0, 0}, {0, 2000}};
    setitimer(ITIMER_REAL, &once, NULL);
}

static void sample(int signal_number) {
    static const char mark[] = "\nfewest-sample\n";
    (void)signal_number;
    if (write(STDERR_FILENO, mark, sizeof mark - 1) > 0) {
        __sanitizer_print_stack_trace();
        set_timer();
    }
}

__attribute__((constructor)) static void start_sampling(void) {
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &action, NULL);
    set_timer();
}
