cimport cython

from filters.reading.declarations cimport parse, without_comments

@cython.final
cdef class _Block:
    cdef str selectors
    cdef object surely, maybe

@cython.locals(
    css=str, text=str, names=frozenset, block=_Block, rules_of=dict, nodes=list, applied=dict
)
cpdef dict apply_sheets(tree, matcher, layout)

@cython.locals(text=str, block=_Block)
cpdef list _entries(str sheet, str media, layout)

@cython.locals(text=str, edge=str, prelude=str, outer=_Block)
cdef list _blocks(str sheet, str media)

@cython.locals(start=Py_ssize_t, at=Py_ssize_t, quote=Py_UCS4, character=Py_UCS4, is_escaped=bint)
cdef list _split_at_braces(str sheet)

cdef _Block _inner(_Block outer, str prelude)
