// Preloaded into the program: no file under $READ_ONLY can be made or opened for writing, as on a read-only mount.
#include <errno.h>
#include <linux/fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int open(const char *path, int flags, int mode) {
    const char *folder = getenv("READ_ONLY");
    if (strncmp(path, folder, strlen(folder)) == 0 && (flags & (O_ACCMODE | O_CREAT))) return errno = EROFS, -1;
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
int open64(const char *path, int flags, int mode) { return open(path, flags, mode); }
