lesson_folder = meson.project_source_root() / 'data' / 'lessons'
lesson_files = ''
foreach id : puzzle_ids
  foreach number : range(1, 100)
    name = number == 1 ? id + '.lesson' : '@0@-@1@.lesson'.format(id, number)
    if not fs.exists(lesson_folder / name)
      break
    endif
    lesson_files += '<file>@0@</file>'.format(name)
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
    'authoring.c',
    'claims.c',
    'condition.c',
    'judge.c',
    'lesson-file.c',
    'lesson-library.c',
    'lesson.c',
    'practice.c',
    'progress.c',
    'worksheet.c',
    lesson_resources,
    dependencies: puzzles_dep,
  ),
  dependencies: puzzles_dep,
)
