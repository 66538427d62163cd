lesson_folder = meson.project_source_root() / 'data' / 'lessons'
lesson_files = ''
foreach id : puzzle_ids
  foreach name : [id + '.lesson', id + '-2.lesson']
    if fs.exists(lesson_folder / name)
      lesson_files += '<file>@0@</file>'.format(name)
    endif
  endforeach
endforeach
lesson_resources = gnome.compile_resources('lesson-resources',
  configure_file(input: 'lessons.gresource.xml.in', output: 'lessons.gresource.xml',
    configuration: {'FILES': lesson_files}),
  source_dir: lesson_folder,
  c_name: 'ay_lesson',
)

teach_dep = declare_dependency(
  link_with: static_library('teach',
    'claims.c',
    'condition.c',
    'judge.c',
    'lesson.c',
    'practice.c',
    'progress.c',
    'worksheet.c',
    lesson_resources,
    dependencies: puzzles_dep,
  ),
  dependencies: puzzles_dep,
)
