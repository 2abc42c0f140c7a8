cimport cython

@cython.locals(style=dict, display=str)
cpdef restyle(parent, tuple declarations)

cdef tuple _font_size(str value, parent)

@cython.locals(value=str)
cdef tuple _colours(dict style, parent, bint is_moved)
cdef bint _has_picture(dict style)

@cython.locals(
    style=dict, name=str, value=str, important=bint, is_ordered=bint, has_variables=bint
)
cdef tuple _cascade(tuple declarations, tuple variables)
