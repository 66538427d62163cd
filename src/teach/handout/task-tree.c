#include "teach/handout/task-tree.h"

#include "core/opponent.h"
#include "core/wording.h"
#include "puzzles/registry.h"

enum {
  MOST_VIEWS = 50, /* each is a picture to draw and to store */
  REPLY_SEED = 1
};

static void clear_move(gpointer data) {
  AyPlanMove *move = data;
  g_free(move->move);
  g_free(move->label);
  g_free(move->objection);
}

static void free_view(gpointer data) {
  AyPlanView *view = data;
  ay_position_unref((AyPosition *)view->picture.position);
  if (view->picture.analysis)
    ay_analysis_unref((AyAnalysis *)view->picture.analysis);
  g_array_unref(view->moves);
  g_free(view->caption);
  g_free(view);
}

GPtrArray *ay_plan_views_new(void) {
  return g_ptr_array_new_with_free_func(free_view);
}

AyPlanView *ay_plan_views_add(GPtrArray *views, AyPicture picture, char *caption) {
  AyPlanView *view = g_new0(AyPlanView, 1);
  view->picture = picture;
  view->picture.scene = ay_registry_scene(picture.position->puzzle);
  view->picture.position = ay_position_ref(picture.position);
  view->picture.analysis = picture.analysis ? ay_analysis_ref(picture.analysis) : NULL;
  view->caption = caption;
  view->moves = g_array_new(FALSE, FALSE, sizeof(AyPlanMove));
  g_array_set_clear_func(view->moves, clear_move);
  g_ptr_array_add(views, view);
  return view;
}

static void add_move(AyPlanView *view, const AyPosition *after, const char *objection, int next) {
  const AyPlanMove move = {g_strdup(after->move), ay_wording_move(after), g_strdup(objection), next};
  g_array_append_val(view->moves, move);
}

/* Each move leads to its verdict, and a wrong one to the board after its refutation. */
static gboolean play_one_move(const AyLessonStep *step, const AyPosition *start, const AyJob *job,
                              GPtrArray *views) {
  g_autoptr(GPtrArray) moves = ay_position_moves(start);
  if (moves->len == 0 || moves->len >= MOST_VIEWS)
    return FALSE;
  AyPlanView *first = ay_plan_views_add(views, (AyPicture){.position = start, .marks = step->marks}, NULL);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(AyPosition) after = ay_position_play(start, moves->pdata[i], NULL);
    g_autoptr(AyJudgement) judgement = ay_judge(AY_ASK_MOVE, NULL, start, after, job);
    g_autoptr(AyPosition) refuted =
        judgement->refutation ? ay_position_play(after, judgement->refutation, NULL) : NULL;
    if (judgement->mark == AY_MARK_OPEN || judgement->mark == AY_MARK_UNKNOWN || ay_job_stopped(job))
      return FALSE;
    add_move(first, after, judgement->text, (int)views->len);
    ay_plan_views_add(views, (AyPicture){.position = refuted ? refuted : after}, NULL)->mark =
        judgement->mark;
  }
  return TRUE;
}

typedef struct {
  GPtrArray *views;
  AySide learner;
  GRand *random;
  const AyJob *job;
} Game;

/* Adds the view in which the learner is next to move, or has won. */
static gboolean add_turn(const Game *game, const AyPosition *position) {
  g_autoptr(AyPosition) now = ay_position_ref(position);
  g_autofree char *news = NULL;
  while (!ay_position_is_over(now, NULL) && ay_position_to_move(now) != game->learner) {
    const AySide side = ay_position_to_move(now);
    const char *player = ay_player_is_person(now->params, side) ? "perfect" : ay_player_of(now->params, side);
    g_autofree char *remark = NULL;
    g_autofree char *reply = ay_opponent_choose(now, player, game->random, game->job, &remark, NULL);
    AyPosition *next = reply ? ay_position_play(now, reply, NULL) : NULL;
    if (!next)
      return FALSE;
    g_autofree char *label = ay_wording_move(next);
    g_free(news);
    news = g_strdup_printf(_("%1$s answers with %2$s."), ay_position_side(now, side).name, label);
    ay_position_unref(now);
    now = next;
  }
  const gboolean over = ay_position_is_over(now, NULL);
  ay_plan_views_add(game->views, (AyPicture){.position = now},
                    over ? ay_wording_ending(now) : g_steal_pointer(&news))
      ->mark = over ? AY_MARK_RIGHT : AY_MARK_OPEN;
  return game->views->len <= MOST_VIEWS && !ay_job_stopped(game->job);
}

static gboolean add_winning_moves(const Game *game, AyPlanView *view) {
  const AyPosition *position = view->picture.position;
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  g_autoptr(AyAnalysis) analysis =
      moves->len ? ay_position_analyse(position, AY_SHOW_NOTHING, game->job, NULL) : NULL;
  if (!analysis || analysis->only_best || analysis->value.result != AY_RESULT_WIN)
    return FALSE;
  for (guint i = 0; i < moves->len; i++) {
    const AyMoveValue *valued = ay_analysis_find(analysis, moves->pdata[i]);
    g_autoptr(AyPosition) after = ay_position_play(position, moves->pdata[i], NULL);
    const gboolean wins = valued && valued->value.result == AY_RESULT_WIN;
    add_move(view, after, NULL, wins ? (int)game->views->len : -1);
    if (wins && !add_turn(game, after))
      return FALSE;
  }
  return TRUE;
}

static void object_to_the_rest(const AyPlanView *view, const AyJob *job) {
  for (guint i = 0; i < view->moves->len; i++) {
    AyPlanMove *move = &g_array_index(view->moves, AyPlanMove, i);
    g_autoptr(AyPosition) after =
        move->next < 0 ? ay_position_play(view->picture.position, move->move, NULL) : NULL;
    g_autoptr(AyJudgement) judgement =
        after ? ay_judge(AY_ASK_MOVE, NULL, view->picture.position, after, job) : NULL;
    if (judgement)
      move->objection = g_strdup(judgement->text ? judgement->text : _("Not this time."));
  }
}

/* The tree follows the winning moves alone, and so stays small. Any other move is refuted at once, in words.
 */
static gboolean play_game(const AyPosition *start, const AyJob *job, GPtrArray *views) {
  g_autoptr(GRand) random = g_rand_new_with_seed(REPLY_SEED);
  const AySide mover = ay_position_to_move(start);
  const Game game = {views, ay_player_is_person(start->params, mover) ? mover : ay_side_other(mover), random,
                     job};
  if (!add_turn(&game, start) ||
      ay_position_is_over(((const AyPlanView *)views->pdata[0])->picture.position, NULL))
    return FALSE;
  for (guint i = 0; i < views->len; i++)
    if (((const AyPlanView *)views->pdata[i])->mark == AY_MARK_OPEN &&
        !add_winning_moves(&game, views->pdata[i]))
      return FALSE;
  for (guint i = 0; i < views->len && !ay_job_stopped(job); i++)
    object_to_the_rest(views->pdata[i], job);
  return !ay_job_stopped(job);
}

void ay_plan_play_out(const AyLessonStep *step, const AyPosition *start, const AyJob *job, GPtrArray *views) {
  if (start->puzzle->game && !(step->ask == AY_ASK_MOVE  ? play_one_move(step, start, job, views)
                               : step->ask == AY_ASK_WIN ? play_game(start, job, views)
                                                         : FALSE))
    g_ptr_array_set_size(views, 0);
}
