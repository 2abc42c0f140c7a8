cimport cython
from libc.stdint cimport uint64_t

from filters.reading.elements cimport Appearance, appearance_of, size_of

cdef uint64_t EVERYONE, LENIENT, STRICT
cdef double _ELEMENT_WORK
cdef Py_ssize_t _DECLARATIONS_IN_APPEARANCE, _MOST_GROUPS, _MAX_SHOWN_CHARS
cdef frozenset ATTRIBUTES, NOT_CONTENT, _SPECIAL
cdef dict _SENDS_FORM

@cython.final
cdef class Walk:
    cdef readonly object pieces, remote_pictures
    cdef readonly set tags
    cdef readonly list targets, empty_cells
    cdef readonly dict unseen_marks
    cdef readonly bint asks_for_password, needs_layout
    cdef object _mode
    cdef dict _applied, _known
    cdef readonly double work
    cdef double _max_work
    cdef Py_ssize_t _generated

    @cython.locals(
        texts=list, attributes=dict, rules_of=dict, tag=str, text=str, parent=Appearance,
        own=Appearance
    )
    cpdef run(self, node)
    @cython.locals(style=str, declared=Py_ssize_t, groups=Py_ssize_t)
    cdef Appearance _appearance(self, Appearance parent, str tag, dict attributes, rules)
    cdef _spend(self, double work)
    cdef _add(self, str text, uint64_t readers)
    cdef _text(self, str text, Appearance within)
    @cython.locals(rules_of=dict)
    cdef _generate(self, node, Appearance element, str pseudo)
    cdef _special(self, node, str tag, dict attributes, Appearance own)
    cdef _picture(self, dict attributes, Appearance own)
    @cython.locals(texts=list, only_for=dict, at=Py_ssize_t)
    cdef str _shown_from(self, Py_ssize_t start)

cdef _key_of(Appearance parent, str tag, dict attributes, rules)
cdef bint _is_indented_block(node, Appearance own, Appearance parent)
