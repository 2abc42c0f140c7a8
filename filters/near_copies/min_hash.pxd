cimport cython

from filters.compiled cimport *

cdef uint32_t _ALL, _MULTIPLIER, _MIXER
cdef uint64_t _ALL_64
cdef Py_ssize_t _SHINGLE, _ROWS
cdef ConstU32 _SALTS
cdef ConstU64 _BAND_MIXERS

@cython.locals(
    shingles=U32, smallest=U32, hashes=object, count=Py_ssize_t, at=Py_ssize_t, offset=Py_ssize_t,
    value=uint32_t, salt=uint32_t, least=uint32_t,
)
cpdef min_hashes(str letters)

@cython.locals(sums=U64, keys=object, product=uint64_t)
cpdef band_keys(ConstU32 values)

cpdef list runs_of(ConstU64 wanted, ConstU64 keys)

@cython.locals(low=Py_ssize_t, high=Py_ssize_t, middle=Py_ssize_t)
cdef Py_ssize_t _count_before(ConstU64 keys, uint64_t key, bint with_equal) except -1
