cimport cython

cdef tuple _STYLES, _DECLARED
cdef set _KNOWN
cdef frozenset _ONLY_LAYOUT
cdef dict _VALID, _ALIASES

cpdef str without_comments(str css)
cpdef str unescape(str css)

@cython.locals(known=dict)
cpdef tuple parse(str style, bint layout=*)

@cython.locals(text=str, known=dict, found=list)
cdef tuple _parse(str style, bint layout)

cdef _remember(dict known, str text, tuple found)

@cython.locals(name=str, value=str, before=str, after=str)
cdef tuple _one(str text, bint layout)

cdef bint _is_layout(str name, str value)

@cython.locals(terms=list, v=str)
cpdef expand(str name, str value)
