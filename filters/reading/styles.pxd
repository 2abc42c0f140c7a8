cimport cython

@cython.locals(style=dict, display=str)
cpdef restyle(parent, tuple declarations)

cdef tuple _colours(dict style, parent, bint is_moved)
cdef bint _has_picture(dict style)

@cython.locals(name=str, value=str)
cdef tuple _cascade(tuple declarations, tuple variables)
