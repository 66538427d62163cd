cli_sources = files('batch.c', 'classroom.c', 'files.c', 'hunt.c', 'lesson.c', 'list.c', 'main.c', 'output.c', 'prove.c',
  'request.c', 'results.c', 'solve.c')
