#include "play/machine.h"

/* Documents are read on other threads, and their machines are made there. */
static _Thread_local int open_events;
static _Thread_local GQueue changed;

gpointer ay_machine_new(gsize size, GDestroyNotify clear) {
  AyMachine *self = g_malloc0(size);
  *self = (AyMachine){1, clear, g_ptr_array_new()};
  return self;
}

gpointer ay_machine_ref(gpointer machine) {
  if (machine)
    ((AyMachine *)machine)->references++;
  return machine;
}

void ay_machine_unref(gpointer machine) {
  AyMachine *self = machine;
  if (!self || --self->references > 0)
    return;
  AY_EVENT;
  self->clear(self);
  g_ptr_array_unref(self->followers);
  g_free(self);
}

void ay_machine_announce(gpointer machine, AyChanges changes) {
  AyMachine *self = machine;
  if (self->followers->len == 0)
    return;
  AY_EVENT;
  if (!self->untold)
    g_queue_push_tail(&changed, ay_machine_ref(self));
  self->untold |= changes;
}

gpointer ay_follow(AyFollower *self, gpointer machine, AyChanges wanted, AyListener listener, gpointer data) {
  AyMachine *left = self->machine;
  *self = (AyFollower){ay_machine_ref(machine), wanted, listener, data};
  if (left)
    g_ptr_array_remove(left->followers, self);
  if (machine)
    g_ptr_array_add(((AyMachine *)machine)->followers, self);
  ay_machine_unref(left);
  return machine;
}

void ay_unfollow(AyFollower *self) {
  ay_follow(self, NULL, 0, NULL, NULL);
}

static void tell_followers(AyMachine *self) {
  const AyChanges changes = self->untold;
  self->untold = 0;
  g_autoptr(GPtrArray) followers = g_ptr_array_copy(self->followers, NULL, NULL);
  for (guint i = 0; i < followers->len; i++) {
    const AyFollower *follower = followers->pdata[i];
    /* An earlier listener may have sent this one away. */
    if (g_ptr_array_find(self->followers, follower, NULL) && follower->wanted & changes)
      follower->listener(follower->data);
  }
}

AyEvent ay_event_begin(void) {
  return ++open_events;
}

/* The event stays open meanwhile, so that what listeners change waits its turn. */
void ay_event_end(AyEvent *event) {
  while (open_events == 1 && changed.length > 0) {
    AyMachine *machine = g_queue_pop_head(&changed);
    tell_followers(machine);
    ay_machine_unref(machine);
  }
  open_events--;
}
