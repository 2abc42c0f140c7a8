cimport cython

@cython.locals(found=bytearray, at=Py_ssize_t, character=Py_UCS4)
cpdef bytes outline(str text, bytes table)

@cython.locals(character=Py_UCS4, capitals=Py_ssize_t, small=Py_ssize_t)
cpdef tuple count_letters(str text)

@cython.locals(character=Py_UCS4, low=long, high=long, count=Py_ssize_t)
cpdef bint has_between(str text, str first, str last)
