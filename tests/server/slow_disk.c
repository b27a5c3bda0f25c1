/* Preloaded, it keeps each file as it was at its last sync, in NAME.synced: all that a power cut
 * is sure to leave. A sync takes a while, so a move that is shown before it ends is not there. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

int fsync(int file) {
    char link[32], name[PATH_MAX], draft[PATH_MAX + 8], synced[PATH_MAX + 8];
    struct stat about;
    if (fstat(file, &about) || !S_ISREG(about.st_mode)) return 0;

    sprintf(link, "/proc/self/fd/%d", file);
    if (!realpath(link, name)) return -1;
    sprintf(draft, "%s.draft", name);
    sprintf(synced, "%s.synced", name);

    off_t from = 0;
    int copy = creat(draft, 0600);
    ssize_t copied = sendfile(copy, file, &from, about.st_size);
    close(copy);
    usleep(30000);
    return copied == about.st_size ? rename(draft, synced) : -1;
}

int fdatasync(int file) { return fsync(file); }
