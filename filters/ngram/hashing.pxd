cimport cython

from filters.compiled cimport *

cdef uint32_t _ALL, _PRIME, _MIXER, _WORD_SALT, _SOUND_SALT, _THREE_LETTERS
cdef int _SPARE_BITS, _WEIGHED_LETTERS
cdef ConstU8 _MAY_START_DATE

@cython.final
cdef class Occurrences:
    cdef readonly list families
    cdef U32 _units, _buckets
    cdef I16 _starts, _ends
    cdef Py_ssize_t _unit_count, _first_unit, _count

    @cython.locals(at=Py_ssize_t, place=Py_ssize_t, character=Py_UCS4, last_three=uint32_t)
    cdef _add_characters(self, str text)
    @cython.locals(code=uint32_t, total=uint32_t, weight=uint32_t)
    cdef _add_words(self, Py_ssize_t characters)
    @cython.locals(first=uint32_t, last=uint32_t)
    cdef _add_syllables(self, Py_ssize_t characters, ConstU16 sounds)
    cdef inline int _add_unit(self, uint32_t value, int start, int end) except -1
    @cython.locals(hashes=U32, value=uint32_t)
    cdef _add_runs(self, str kind, Py_ssize_t shortest, Py_ssize_t longest)
