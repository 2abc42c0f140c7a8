cimport cython

from filters.compiled cimport *
from filters.segmentation.word_set cimport WordSet

cdef ConstF64 _LOG_1_PLUS

@cython.final
cdef class Vector:
    cdef ConstI32 _columns
    cdef ConstF64 _values

    @cython.locals(cells=ConstTableF32, sums=F64)
    cpdef list times(self, matrix)

@cython.locals(counts=U16, columns=I32, values=F64, at=Py_ssize_t, size=Py_ssize_t, length=double)
cpdef Vector unit_vector(ConstI64 keys, WordSet words, ConstF64 weights, tail=*)

@cython.final
cdef class Matrix:
    cdef readonly object cells, values, shape
    cdef ConstI32 _row_starts
    cdef ConstU32 _packed

    @cython.locals(sums=F32, value=float, cell=Py_ssize_t)
    cpdef list greatest(self, Vector vector, Py_ssize_t split)

cdef tuple _greatest(F32 sums, Py_ssize_t start, Py_ssize_t end)
