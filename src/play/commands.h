/* What a front end's buttons, menus and keys can do to a view and its run, and when. */
#pragma once

#include "play/run.h"

typedef enum {
  AY_COMMAND_UNDO,
  AY_COMMAND_REDO,
  AY_COMMAND_RESTART,
  AY_COMMAND_HINT,
  AY_COMMAND_WRITTEN_HINT,
  AY_COMMAND_PLAY,
  AY_COMMAND_ONE_MOVE,
  AY_COMMAND_CANCEL,
  AY_COMMAND_RESUME,
  AY_COMMAND_LOSING_MOVE,
  AY_COMMAND_EARLIER,
  AY_COMMAND_LATER,
  AY_COMMAND_START,
  AY_COMMAND_DELETE_FROM_HERE,
  AY_COMMAND_MAKE_MAIN_LINE,
  AY_COMMAND_NEXT,
  AY_COMMAND_BACK,
  AY_COMMAND_SKIP,
  AY_COMMAND_NEXT_REASON,
  AY_COMMAND_PREVIOUS_REASON,
  AY_COMMAND_PLAY_REASON,
  AY_COMMAND_DRAW,
  AY_COMMAND_CLEAR_MARKS,
  AY_COMMAND_COUNT
} AyCommandId;

typedef struct {
  AyView *view;
  AyRun *run; /* NULL when exploring */
} AyPlayer;

const char *ay_command_name(AyCommandId command);
/* The name must be one of those. */
AyCommandId ay_command_named(const char *name);
gboolean ay_command_is_enabled(AyCommandId command, const AyPlayer *player);
/* Does nothing unless it is enabled. */
void ay_command_run(AyCommandId command, const AyPlayer *player);
/* Whether it has a button under the scene just now. A button may wait there, disabled, for its turn. */
gboolean ay_command_has_button(AyCommandId command, AyView *view);
