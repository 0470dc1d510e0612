/* Linked into a program, it writes the addresses on the stack to `.profile` every few milliseconds.
 * It is valid as C and as C++. */

#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { INTERVAL_MICROSECONDS = 4000, MOST_FRAMES = 32, DIGITS = 2 * sizeof(void *) };
/* The handler and the kernel's trampoline come first. */
enum { INTERRUPTED_FRAME = 2 };

static int profile;

/* `printf` is not safe in a signal handler. */
static char *put_address(char *end, uintptr_t address) {
    *end++ = '0';
    *end++ = 'x';
    for (int digit = DIGITS - 1; digit >= 0; digit--) {
        *end++ = "0123456789abcdef"[address >> (4 * digit) & 15];
    }
    *end++ = '\n';
    return end;
}

static void sample(int number) {
    (void)number;
    void *frames[MOST_FRAMES];
    char text[sizeof "Stack\n" + MOST_FRAMES * (DIGITS + 3)] = "Stack\n";
    char *end = text + strlen(text);
    int count = backtrace(frames, MOST_FRAMES);
    for (int depth = INTERRUPTED_FRAME; depth < count; depth++) {
        /* A return address lies just past its call, which may be on the next line. */
        end = put_address(end, (uintptr_t)frames[depth] - (depth > INTERRUPTED_FRAME));
    }
    ssize_t written = write(profile, text, (size_t)(end - text));
    (void)written;
}

__attribute__((constructor)) static void start(void) {
    /* The first call loads a library, which a handler must not do. */
    void *frame;
    backtrace(&frame, 1);
    profile = open(".profile", O_WRONLY | O_CREAT, 0600);

    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, NULL);
    struct itimerval timer = {{0, INTERVAL_MICROSECONDS}, {0, INTERVAL_MICROSECONDS}};
    setitimer(ITIMER_PROF, &timer, NULL);
}
