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
    'advice.c',
    'authoring.c',
    'claims.c',
    'classes.c',
    'condition.c',
    'judge.c',
    'lesson-file.c',
    'lesson-library.c',
    'lesson.c',
    'practice.c',
    'progress.c',
    'summary.c',
    'worksheet.c',
    lesson_resources,
    dependencies: puzzles_dep,
  ),
  dependencies: puzzles_dep,
)
