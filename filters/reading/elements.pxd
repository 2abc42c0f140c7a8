cimport cython

@cython.final
cdef class Appearance:
    cdef readonly object look, breaks, present, seen
    cdef readonly tuple groups
    cdef readonly bint is_displaced, is_plain, is_plain_block, shows_pictures

cpdef Py_ssize_t size_of(rules)

@cython.locals(style=str, defaults=tuple, own=tuple)
cpdef Appearance appearance_of(Appearance parent, str tag, dict attributes, rules, mode)

@cython.locals(declared=tuple)
cpdef Appearance _styled(Appearance parent, tuple defaults, tuple rules, tuple own)

cdef list _split(group, tuple rules)
cdef tuple _attribute_defaults(str tag, dict attributes)
