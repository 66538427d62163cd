cli_sources = files('classroom.c', 'files.c', 'hunt.c', 'lesson.c', 'list.c', 'main.c', 'output.c', 'request.c', 'solve.c')
