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

web_folder = meson.project_source_root() / 'data' / 'web'
web_resources = gnome.compile_resources('web-resources', web_folder / 'web.gresource.xml',
  source_dir: web_folder,
  c_name: 'ay_web',
)

teach_dep = declare_dependency(
  link_with: static_library('teach',
    'advice.c',
    'authoring.c',
    'claims.c',
    'classes.c',
    'condition.c',
    'handout/paper.c',
    'handout/plan.c',
    'handout/slides.c',
    'handout/native/svg-store.c',
    'handout/task-tree.c',
    'handout/native/web-page.c',
    'handout/native/web-view.c',
    'handout/worksheet-pages.c',
    'handout/worksheet.c',
    'judge.c',
    'learner.c',
    'lesson-from-games.c',
    'lesson-library.c',
    'lesson-read.c',
    'lesson-section.c',
    'lesson-slips.c',
    'lesson-write.c',
    'lesson.c',
    'native/built-in-lessons.c',
    'practice.c',
    'prepare.c',
    'printout.c',
    'progress.c',
    'summary.c',
    'votes.c',
    lesson_resources,
    web_resources,
    dependencies: [puzzles_dep, json_dep],
  ),
    dependencies: [puzzles_dep, json_dep],
)
