#include "session/stepper.h"

#include "core/text.h"
#include "session/properties.h"

#define SECONDS_TO_LOOK 2.0
#define SECONDS_PER_CHARACTER 0.055

struct _AyStepper {
  GObject parent_instance;
  AyAnalysis *reason;
  guint index, play_id;
};

G_DEFINE_FINAL_TYPE(AyStepper, ay_stepper, G_TYPE_OBJECT)

enum {
  PROP_TEXT = 1,
  PROP_COUNTER,
  PROP_PLAY_LABEL,
  PROP_COUNT
};
static GParamSpec *properties[PROP_COUNT];
static guint moved_signal;

static guint count_steps(const AyStepper *self) {
  return self->reason ? self->reason->steps->len : 0;
}

const AyReasonStep *ay_stepper_get_step(AyStepper *self) {
  return ay_analysis_step(self->reason, self->index);
}

guint ay_stepper_get_index(AyStepper *self) {
  return count_steps(self) ? MIN(self->index, count_steps(self) - 1) : self->index;
}

gboolean ay_stepper_can_move(AyStepper *self, int way) {
  return count_steps(self) > 0 && ay_stepper_get_index(self) + way < count_steps(self);
}

void ay_stepper_set_reason(AyStepper *self, const AyAnalysis *reason) {
  if (reason == self->reason)
    return;
  g_clear_pointer(&self->reason, ay_analysis_unref);
  self->reason = reason ? ay_analysis_ref(reason) : NULL;
  if (!reason)
    g_clear_handle_id(&self->play_id, g_source_remove);
}

static void played_cb(gpointer data);

static void play_on_after(AyStepper *self, double animation) {
  const double reading = SECONDS_PER_CHARACTER * (double)g_utf8_strlen(ay_stepper_get_step(self)->text, -1);
  g_clear_handle_id(&self->play_id, g_source_remove);
  self->play_id =
      g_timeout_add_once((guint)(1000 * (SECONDS_TO_LOOK + MAX(animation, reading))), played_cb, self);
}

static void show(AyStepper *self, guint index, gboolean playing) {
  g_clear_handle_id(&self->play_id, g_source_remove);
  self->index = index;
  if (playing && ay_stepper_can_move(self, 1))
    play_on_after(self, 0);
  g_signal_emit(self, moved_signal, 0);
}

static void played_cb(gpointer data) {
  AyStepper *self = data;
  self->play_id = 0;
  show(self, self->index + 1, TRUE);
}

void ay_stepper_go_to(AyStepper *self, guint index) {
  if (index != self->index || self->play_id)
    show(self, index, FALSE);
}

void ay_stepper_move(AyStepper *self, int way) {
  if (ay_stepper_can_move(self, way))
    show(self, ay_stepper_get_index(self) + way, FALSE);
}

void ay_stepper_toggle_playing(AyStepper *self) {
  show(self, self->play_id || ay_stepper_can_move(self, 1) ? self->index : 0, !self->play_id);
}

void ay_stepper_wait_for(AyStepper *self, double seconds) {
  if (self->play_id)
    play_on_after(self, seconds);
}

void ay_stepper_publish(AyStepper *self) {
  ay_notify_range(self, properties, PROP_TEXT, PROP_COUNT);
}

static void ay_stepper_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyStepper *self = AY_STEPPER(object);
  if (id == PROP_TEXT)
    g_value_set_string(value, count_steps(self) ? ay_stepper_get_step(self)->text : NULL);
  else if (id == PROP_COUNTER)
    g_value_take_string(value, g_strdup_printf("%u/%u", ay_stepper_get_index(self) + 1, count_steps(self)));
  else
    g_value_set_string(value, self->play_id ? _("Pause") : C_("the steps of a reason", "Play"));
}

static void ay_stepper_finalize(GObject *object) {
  ay_stepper_set_reason(AY_STEPPER(object), NULL);
  G_OBJECT_CLASS(ay_stepper_parent_class)->finalize(object);
}

static void ay_stepper_class_init(AyStepperClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_stepper_get_property;
  object_class->finalize = ay_stepper_finalize;
  properties[PROP_TEXT] = ay_text_property("text", AY_READABLE);
  properties[PROP_COUNTER] = ay_text_property("counter", AY_READABLE);
  properties[PROP_PLAY_LABEL] = ay_text_property("play-label", AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  moved_signal =
      g_signal_new("moved", AY_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ay_stepper_init(AyStepper *self) {
}
