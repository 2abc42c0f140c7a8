cimport cython

@cython.locals(found=bytearray, at=Py_ssize_t, character=Py_UCS4)
cpdef bytes outline(str text, bytes table)

@cython.locals(pieces=list, done=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t)
cpdef str rewritten(str text, bytes kinds, shape, rewrite)

@cython.locals(character=Py_UCS4, capitals=Py_ssize_t, small=Py_ssize_t)
cpdef tuple count_letters(str text)

@cython.locals(character=Py_UCS4, count=Py_ssize_t)
cpdef Py_ssize_t count_character(str text, Py_UCS4 wanted)

@cython.locals(character=Py_UCS4, low=long, high=long, count=Py_ssize_t)
cpdef bint has_between(str text, str first, str last)
