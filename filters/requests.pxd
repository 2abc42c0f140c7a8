cimport cython

cdef Py_ssize_t _NEAR, _JUST_AFTER, _AROUND
cdef frozenset _ACTIONS

@cython.locals(text=str, sentence=dict, rules=dict, found=set, at=Py_ssize_t)
cpdef frozenset requests_in(str folded)

@cython.locals(
    sentence=dict, ideas=list, idea=str, start=Py_ssize_t, end=Py_ssize_t, shift=Py_ssize_t,
    disowned_until=Py_ssize_t,
)
cdef list _sentences(str text)

@cython.locals(found=list, meanings=list, index=Py_ssize_t)
cdef list _phrases_in(str text)

@cython.locals(mark=str, link=str, ideas=frozenset, others=frozenset)
cdef bint _holds(tuple terms, dict sentence, set around)

cdef bint _follows(dict sentence, frozenset first, frozenset second)
