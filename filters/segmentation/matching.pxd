cimport cython

from filters.compiled cimport *
from filters.segmentation.word_set cimport WordSet

cdef uint64_t _ALL, _BASE
cdef int _SHIFT, _LONGEST, _LAST_CODE, _BLANK, _SYMBOL, _HAN, _LETTER, _DIGIT

@cython.final
cdef class Words:
    cdef readonly str text
    cdef readonly Py_ssize_t nouns, misspellings
    cdef Py_ssize_t _count, _characters
    cdef I32 _spans
    cdef I64 _keys
    cdef object _terms

cpdef int64_t pair_key(Py_UCS4 first, Py_UCS4 second) except -1

@cython.final
cdef class _Lattice:
    cdef readonly Words words
    cdef str _text
    cdef ConstU8 _kinds
    cdef I64 _candidates
    cdef U16 _starts
    cdef U8 _lengths, _longest, _is_noun

    @cython.locals(longest=U8, at=Py_ssize_t)
    cpdef Words words_with(self, WordSet extra)
    @cython.locals(keys=I64, starts=U16, lengths=U8, count=Py_ssize_t, total=uint64_t, power=uint64_t)
    cdef _list_candidates(self)
    @cython.locals(at=Py_ssize_t)
    cdef _look_up(self, WordSet known, ConstU8 is_noun)
    @cython.locals(total=uint64_t, code=uint64_t, words=Words)
    cdef Words _cut(self, U8 longest)
    @cython.locals(pairs=I64)
    cdef _count_kinds(self, Words words, WordSet misspelt)
    @cython.locals(at=Py_ssize_t, character=Py_UCS4)
    cdef _add_characters(self, Words words)
