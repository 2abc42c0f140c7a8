cimport cython

from filters.compiled cimport *
from filters.ngram.passages cimport Presence

cdef int _STEPS
cdef double _DAMPING
cdef ConstU8 _ONES

@cython.final
cdef class Weights:
    cdef ConstF32 _table
    cdef ConstU32 _index

    @cython.locals(from_start=F64, from_end=F64, whole=double)
    cpdef scores(self, Presence present)
    @cython.locals(places=U32, entry=uint32_t, bit=uint32_t, row=uint32_t)
    cdef U32 _places(self, ConstU32 ids)

cdef list _running(F64 sums)

@cython.locals(best=double, score=double, weight=double, after=int, last=int)
cdef tuple _best_inner(F64 sums, int steps)
