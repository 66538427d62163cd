/* What the player's state machines share: a count of references, and a way to say what has changed.
 *
 * A machine never calls its followers while it works. It notes what it changed, and they hear of it once the
 * outermost event is over, one at a time. So a follower always finds every machine at rest, and may send
 * events of its own: nothing is ever re-entered. A machine belongs to one thread at a time. */
#pragma once

#include <glib.h>

/* Flags, which each machine defines for itself. */
typedef guint AyChanges;

/* The first member of every machine. */
typedef struct {
  guint references;
  GDestroyNotify clear;
  GPtrArray *followers;
  AyChanges untold;
} AyMachine;

/* A machine of this size, all zeros. `clear` frees what it owns. */
gpointer ay_machine_new(gsize size, GDestroyNotify clear);
/* These two take NULL. */
gpointer ay_machine_ref(gpointer machine);
void ay_machine_unref(gpointer machine);
void ay_machine_announce(gpointer machine, AyChanges changes);

typedef void (*AyListener)(gpointer data);

/* Starts as all zeros, and must not move while it follows. It holds a reference to its machine. */
typedef struct {
  gpointer machine;
  AyChanges wanted;
  AyListener listener;
  gpointer data;
} AyFollower;

/* Leaves the machine that it followed before. `machine` may be NULL. Returns it. */
gpointer ay_follow(AyFollower *self, gpointer machine, AyChanges wanted, AyListener listener, gpointer data);
void ay_unfollow(AyFollower *self);

typedef int AyEvent;
AyEvent ay_event_begin(void);
void ay_event_end(AyEvent *event);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyEvent, ay_event_end)

/* Makes the rest of the block one event. */
#define AY_EVENT G_GNUC_UNUSED g_auto(AyEvent) event = ay_event_begin()
