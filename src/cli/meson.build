cli_sources = files('classroom.c', 'files.c', 'hunt.c', 'list.c', 'main.c', 'output.c', 'request.c', 'solve.c')
