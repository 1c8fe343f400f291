/* Records the program's stack every few milliseconds. It is valid C and C++. */

#include <fcntl.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

static int record;

/* The timer is set anew each time, so the program gets to run however long a sample takes. */
static void set_timer(void) {
    const struct itimerval once = {{0, 0}, {0, 2000}};
    setitimer(ITIMER_REAL, &once, NULL);
}

static void sample(int signal_number) {
    static const char mark[] = "\nfewest-sample exact\n";
    (void)signal_number;
    if (write(record, mark, sizeof mark - 1) > 0) {
        __sanitizer_print_stack_trace();
        set_timer();
    }
}

__attribute__((constructor)) static void start_sampling(void) {
    struct sigaction action;
    record = open("fewest-record", O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    __sanitizer_set_report_fd((void *)(intptr_t)record);
    memset(&action, 0, sizeof action);
    action.sa_handler = sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGALRM, &action, NULL);
    set_timer();
}
