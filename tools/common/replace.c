#include "common/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

/* Where the links lead, which need not exist yet. NULL if they go round. */
static char *follow_links(const char *path) {
    enum { MOST_LINKS = 40 };
    g_autofree char *at = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(at, NULL);
        if (!link) return g_steal_pointer(&at);
        g_autofree char *folder = g_path_get_dirname(at);
        g_free(at);
        at = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    errno = ELOOP;
    return NULL;
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t done = write(file, bytes, size);
        if (done < 0) return false;
        bytes += done;
        size -= (size_t)done;
    }
    return true;
}

static bool write_and_close(int file, const file_content *content, bool sync) {
    if (file < 0) return false;
    bool written = write_all(file, content->body, content->body_size) &&
                   write_all(file, content->tail, content->tail_size) &&
                   (!sync || fsync(file) == 0);
    return close(file) == 0 && written;
}

static bool write_in_place(const char *path, const file_content *content, bool sync) {
    return write_and_close(g_open(path, O_WRONLY | O_TRUNC, 0), content, sync);
}

bool replace_file(const char *path, const file_content *content) {
    GStatBuf old;
    bool exists = g_stat(path, &old) == 0;
    /* Renaming over a device or a pipe, such as /dev/null, would destroy it. */
    if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, content, false);

    g_autofree char *target = follow_links(path);
    if (!target) return false;
    g_autofree char *draft = g_strconcat(target, ".XXXXXX", NULL);
    int file = g_mkstemp_full(draft, O_WRONLY, exists ? 0600 : 0666);
    if (file < 0) return false;
    bool owned = !exists || fchown(file, old.st_uid, old.st_gid) == 0;
    if (exists) (void)fchmod(file, old.st_mode & 07777); /* some file systems have no modes */
    bool written = write_and_close(file, content, exists);
    if (written && owned && g_rename(draft, target) == 0) return true;
    int cause = errno;
    (void)g_unlink(draft);
    errno = cause;
    /* Only root can give a file away, so another user's keeps its owner by being written over.
     * The draft has shown that there is room. */
    return written && !owned && write_in_place(target, content, true);
}
