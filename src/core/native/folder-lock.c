#include "core/native/folder-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* The lock is on a file that is open for writing, since a network shares no lock on a folder itself. */
int ay_folder_try_lock(const char *folder) {
  g_autofree char *path = g_build_filename(folder, "lock", NULL);
  if (g_mkdir_with_parents(folder, 0700) != 0)
    return AY_FOLDER_LOCK_FAILED;
  const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0)
    return AY_FOLDER_LOCK_FAILED;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    return descriptor;

  const int cause = errno;
  close(descriptor);
  errno = cause;
  /* An SMB share says EACCES where a local disk says EWOULDBLOCK. */
  return cause == EWOULDBLOCK || cause == EACCES ? AY_FOLDER_IS_LOCKED : AY_FOLDER_LOCK_FAILED;
}
