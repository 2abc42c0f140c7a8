cimport cython
from libc.stdint cimport uint64_t

from filters.reading.declarations cimport parse
from filters.reading.styles cimport restyle

cdef frozenset _SOMETIMES_SHOWN, _IDLE

@cython.final
cdef class Appearance:
    cdef readonly object look
    cdef readonly uint64_t breaks, present, seen
    cdef readonly Py_ssize_t variable_count
    cdef readonly tuple groups
    cdef readonly bint is_displaced, is_plain, is_plain_block, keeps_lines, shows_pictures

cpdef Py_ssize_t size_of(rules)

@cython.locals(style=str, defaults=tuple, own=tuple)
cpdef Appearance appearance_of(Appearance parent, str tag, dict attributes, rules, mode)

@cython.locals(declared=tuple)
cpdef Appearance _styled(Appearance parent, tuple defaults, tuple rules, tuple own)

cdef list _split(group, tuple rules)
cdef tuple _attribute_defaults(str tag, dict attributes)
