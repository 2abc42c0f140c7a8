cimport cython

@cython.locals(found=bytearray, at=Py_ssize_t, character=Py_UCS4)
cpdef bytes outline(str text, bytes table)
