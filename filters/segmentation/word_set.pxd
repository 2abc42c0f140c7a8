cimport cython

from filters.compiled cimport *

@cython.final
cdef class WordSet:
    cdef readonly object keys
    cdef ConstI64 _keys
    cdef ConstU8 _occupied
    cdef ConstI32 _bucket_starts
    cdef int _bucket_shift, _bit_shift

    @cython.locals(found=I32, count=Py_ssize_t, kept=Py_ssize_t, at=Py_ssize_t)
    cpdef I32 find(self, ConstI64 keys)
