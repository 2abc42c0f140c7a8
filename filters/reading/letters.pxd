cimport cython

from filters.compiled cimport *

@cython.locals(codes=U32, count=Py_ssize_t, character=Py_UCS4, is_kept=bint)
cpdef str letters_of(str text, bint digits=*)
