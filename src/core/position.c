#include "core/position.h"

static guint64 mix_text(guint64 key, const char *text) {
  do {
    key = (key ^ (guchar)*text) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    key ^= key >> 29;
  } while (*text++);
  return key;
}

static AyPosition *new_position(const AyPuzzle *puzzle, const AyParams *params, gpointer state) {
  AyPosition *self = g_new0(AyPosition, 1);
  self->puzzle = puzzle;
  self->params = ay_params_ref(params);
  self->state = state;
  g_atomic_ref_count_init(&self->references);
  return self;
}

AyPosition *ay_position_new(const AyPuzzle *puzzle, const AyParams *params, GError **error) {
  gpointer state = puzzle->start(params, error);
  if (!state)
    return NULL;
  AyPosition *self = new_position(puzzle, params, state);
  self->key = mix_text(1, puzzle->id);
  for (const AyParamSpec *spec = puzzle->params; spec->key; spec++)
    if (spec->change != AY_CHANGE_APPEARANCE)
      self->key = mix_text(self->key, ay_params_text(params, spec->key));
  return self;
}

AyPosition *ay_position_ref(const AyPosition *self) {
  g_atomic_ref_count_inc(&((AyPosition *)self)->references);
  return (AyPosition *)self;
}

/* A loop, since a long game would overflow the stack. */
void ay_position_unref(AyPosition *self) {
  while (self && g_atomic_ref_count_dec(&self->references)) {
    AyPosition *parent = self->parent;
    self->puzzle->free_state(self->state);
    ay_params_unref(self->params);
    g_free(self->move);
    g_free(self);
    self = parent;
  }
}

AyPosition *ay_position_play(const AyPosition *self, const char *move, GError **error) {
  g_autofree char *canonical = NULL;
  gpointer state = NULL;
  if (!self->puzzle->game)
    ay_refuse(error, _("this puzzle has no moves"));
  else if (ay_position_is_over(self, NULL))
    ay_refuse(error, _("the game is already over"));
  else if (self->ply >= AY_MAX_MOVES)
    ay_refuse(error, _("the limit is %d moves"), AY_MAX_MOVES);
  else
    state = self->puzzle->game->apply(self, move, &canonical, error);
  if (!state) {
    g_autofree char *excerpt = ay_text_excerpt(move);
    /* Translators: the cause follows, such as "the game is already over". */
    g_prefix_error(error, _("Move %d, “%s”: "), self->ply + 1, excerpt);
    return NULL;
  }
  AyPosition *next = new_position(self->puzzle, self->params, state);
  next->parent = ay_position_ref(self);
  next->ply = self->ply + 1;
  next->key = mix_text(self->key, canonical);
  next->move = g_steal_pointer(&canonical);
  return next;
}

AyPosition *ay_position_play_words(const AyPosition *self, const char *const *moves, GError **error) {
  AyPosition *position = ay_position_ref(self);
  for (; position && *moves; moves++) {
    g_autoptr(AyPosition) before = position;
    position = ay_position_play(before, *moves, error);
  }
  return position;
}

AyPosition *ay_position_play_all(const AyPosition *self, const char *moves, GError **error) {
  const AyGame *game = self->puzzle->game;
  g_autofree char *clean = ay_text_clean(moves);
  g_auto(GStrv) words =
      game && game->split_moves ? game->split_moves(self, clean) : ay_text_words(clean, ",;");
  return ay_position_play_words(self, (const char *const *)words, error);
}

GPtrArray *ay_position_history(const AyPosition *self) {
  GPtrArray *history = g_ptr_array_new();
  g_ptr_array_set_size(history, self->ply + 1);
  for (; self; self = self->parent)
    history->pdata[self->ply] = (gpointer)self;
  return history;
}

char *ay_position_move_list(const AyPosition *self) {
  g_autoptr(GPtrArray) history = ay_position_history(self);
  GString *moves = g_string_new(NULL);
  for (guint i = 1; i < history->len; i++)
    g_string_append_printf(moves, "%s%s", i > 1 ? " " : "", ((const AyPosition *)history->pdata[i])->move);
  return g_string_free(moves, FALSE);
}

gboolean ay_position_is_over(const AyPosition *self, AyValue *value) {
  AyValue outcome = {0};
  const gboolean over = self->puzzle->game && self->puzzle->game->outcome(self, &outcome);
  if (over && value)
    *value = outcome;
  return over;
}

AySide ay_position_to_move(const AyPosition *self) {
  return self->puzzle->game->to_move ? self->puzzle->game->to_move(self) : (AySide)(self->ply % 2);
}

AySideInfo ay_position_side(const AyPosition *self, AySide side) {
  static const AySideInfo usual[] = {{N_("Red"), AY_SIDE_RED}, {N_("Blue"), AY_SIDE_BLUE}};
  const AySideInfo info =
      self->puzzle->game->side ? self->puzzle->game->side(self->params, side) : usual[side];
  return (AySideInfo){_(info.name), info.colour};
}

const char *ay_position_mover_name(const AyPosition *self) {
  return ay_position_side(self, ay_position_to_move(self)).name;
}

GPtrArray *ay_position_moves(const AyPosition *self) {
  GPtrArray *moves = g_ptr_array_new_with_free_func(g_free);
  if (self->puzzle->game && self->puzzle->game->list_moves && !ay_position_is_over(self, NULL))
    self->puzzle->game->list_moves(self, moves);
  return moves;
}

char *ay_position_random_move(const AyPosition *self, GRand *random) {
  if (self->puzzle->game->random_move)
    return self->puzzle->game->random_move(self, random);
  g_autoptr(GPtrArray) moves = ay_position_moves(self);
  return g_strdup(moves->pdata[g_rand_int_range(random, 0, (int)moves->len)]);
}

gboolean ay_position_fits_screen(const AyPosition *self, GError **error) {
  for (const AyParamSpec *spec = self->puzzle->params; spec->key; spec++) {
    if (spec->screen_max > 0 && ay_params_real(self->params, spec->key) > spec->screen_max) {
      g_autofree char *max = ay_param_format(spec, spec->screen_max);
      return ay_refuse(error, _("%s: pictures go up to %s; the command line solves more"), spec->key, max);
    }
  }
  return !self->puzzle->fits_screen || self->puzzle->fits_screen(self->params, error);
}

gboolean ay_position_has_setup(const AyPosition *self, const AyParams *params) {
  return !ay_params_differ(self->params, params,
                           self->puzzle->game ? AY_CHANGE_RESTARTS : AY_CHANGE_RESOLVES);
}

AyPosition *ay_position_go_to(const AyPosition *self, const AyPosition *other) {
  while (self->ply > other->ply)
    self = self->parent;
  if (self->key == other->key)
    return ay_position_ref(self);
  g_autoptr(AyPosition) before = ay_position_go_to(self, other->parent);
  return ay_position_play(before, other->move, NULL);
}
