// Preloaded into the server: while the file $ASLEEP exists, the clocks read as after a minute's suspend.
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = syscall(SYS_clock_gettime, clock, time);
    int counts_sleep = clock == CLOCK_REALTIME || clock == CLOCK_BOOTTIME;
    if (counts_sleep && access(getenv("ASLEEP"), F_OK) == 0) time->tv_sec += 60;
    return result;
}
