/* Locks between processes, which may run on several computers that share a folder. */
#pragma once

#include <glib.h>

enum {
  AY_FOLDER_IS_LOCKED = -1,  /* by someone else */
  AY_FOLDER_LOCK_FAILED = -2 /* errno says why */
};

/* Makes the folder and tries to lock it. Returns one of the above, or a descriptor that holds the lock until
 * it is closed or the process dies. */
int ay_folder_try_lock(const char *folder);
