cimport cython

from filters.compiled cimport *
from filters.ngram.hashing cimport Occurrences

cdef ConstU8 _STEP_AT, _LATIN_STEP_AT

@cython.final
cdef class Presence:
    cdef readonly ConstU32 ids
    cdef readonly ConstU8 opening, ending

@cython.locals(
    occurrences=Occurrences, ids=U32, opening=U8, ending=U8, places=U16, mask=size_t, slot=size_t,
    first_unit=Py_ssize_t, size=Py_ssize_t, done=Py_ssize_t, count=Py_ssize_t,
)
cpdef Presence presence(features)

cdef ConstU8 _steps(str text)
