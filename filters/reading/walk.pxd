cimport cython

from filters.reading.elements cimport Appearance, appearance_of, size_of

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
    cdef Appearance _appearance(self, node, Appearance parent, str tag, dict attributes, str pseudo)
    cdef _spend(self, double work)
    cdef _add(self, str text, readers)
    cdef _text(self, str text, Appearance within)
    cdef _generate(self, node, Appearance element, str pseudo)
    cdef _special(self, node, str tag, dict attributes, Appearance own)
    cdef _picture(self, dict attributes, Appearance own)
    @cython.locals(texts=list, only_for=dict, at=Py_ssize_t)
    cdef str _shown_from(self, Py_ssize_t start)

cdef bint _is_indented_block(node, Appearance own, Appearance parent)
