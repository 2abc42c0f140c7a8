cimport cython

cpdef str without_comments(str css)

@cython.locals(text=str)
cpdef tuple _parse(str style, layout)

@cython.locals(name=str, value=str, before=str, after=str)
cpdef tuple _one(str text)

cdef bint _is_layout(str name, str value)
