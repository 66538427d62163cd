python_tests += {'rope-cli': files('test_rope.py')}
c_tests += {'rope': files('rules/test-rules.c'), 'rope-why': files('scene/test-why.c')}
