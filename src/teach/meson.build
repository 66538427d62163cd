teach_sources = files(
  'advice.c',
  'attempt.c',
  'authoring.c',
  'claims.c',
  'classes.c',
  'condition.c',
  'goal.c',
  'handout/lesson-pages.c',
  'handout/paper.c',
  'handout/plan.c',
  'handout/prose.c',
  'handout/rehearsal.c',
  'handout/slides.c',
  'handout/solution.c',
  'handout/step-words.c',
  'handout/worksheet-pages.c',
  'handout/worksheet.c',
  'judge.c',
  'learner.c',
  'lesson-from-games.c',
  'lesson-library.c',
  'lesson-places.c',
  'lesson-read.c',
  'lesson-section.c',
  'lesson-slips.c',
  'lesson-write.c',
  'lesson.c',
  'markbook-csv.c',
  'markbook.c',
  'practice.c',
  'prepare.c',
  'printout.c',
  'progress.c',
  'result.c',
  'standing.c',
  'summary.c',
  'votes.c',
)

lesson_folder = meson.project_source_root() / 'data' / 'lessons'
lesson_files = ''
foreach name : run_command('ls', lesson_folder, check: true).stdout().split()
  lesson_files += '<file>@0@</file>'.format(name)
endforeach
lesson_resources = gnome.compile_resources('lesson-resources',
  configure_file(input: 'lessons.gresource.xml.in', output: 'lessons.gresource.xml',
    configuration: {'FILES': lesson_files}),
  source_dir: lesson_folder,
  c_name: 'ay_lesson',
)

teach_dep = declare_dependency(
  link_with: static_library('teach',
    teach_sources,
    'handout/native/web-page.c',
    'native/built-in-lessons.c',
    lesson_resources,
    art_resources[1],
    dependencies: puzzles_dep,
  ),
  dependencies: puzzles_dep,
)
