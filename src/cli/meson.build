cli_sources = files('files.c', 'hunt.c', 'list.c', 'main.c', 'output.c', 'request.c', 'solve.c')
