cimport cython

from filters.compiled cimport *

@cython.locals(
    codes=U32, form=str, character=Py_UCS4, plain=Py_UCS4, first_han=long, last_han=long
)
cpdef str plain_characters(str text)

@cython.locals(codes=U32, count=Py_ssize_t, character=Py_UCS4, is_word=bint, after_word=bint)
cpdef str single_spaced(str text)
