rules_sources += files(
  'claims.c',
  'compare.c',
  'puzzle.c',
  'rules/address.c',
  'rules/game.c',
  'rules/sgf-read.c',
  'rules/sgf-syntax.c',
  'rules/sgf-write.c',
  'rules/state.c',
  'solver/analyse.c',
  'solver/connections.c',
  'solver/engine.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/flow.c',
  'solver/inferior.c',
  'solver/narrow.c',
  'solver/planner.c',
  'solver/precedents.c',
  'solver/promise.c',
  'solver/prover.c',
  'solver/reason.c',
  'solver/search.c',
  'solver/transpositions.c',
  'solver/values.c',
)
scene_sources += files(
  'scene/board.c',
  'scene/editor.c',
  'scene/miniature.c',
  'scene/proof.c',
  'scene/scene.c',
  'scene/why.c',
)

# The search once more, for the boards that fit one word.
hex_narrow = files('rules/state.c', 'solver/connections.c', 'solver/flow.c', 'solver/inferior.c',
  'solver/precedents.c', 'solver/promise.c', 'solver/transpositions.c', 'solver/search.c')
rules_libraries += static_library('hex-narrow', hex_narrow, c_args: '-DAY_HEX_NARROW', dependencies: core_dep)
web_rules_variants += [[hex_narrow, ['-DAY_HEX_NARROW']]]
