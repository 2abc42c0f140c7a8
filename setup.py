"""Compiles each module that has a .pxd beside it. All else is in pyproject.toml.

Without a C compiler the install still succeeds, and those modules run as the Python they are.
"""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": True,  # these loops read strangers' text
    "wraparound": False,
    "initializedcheck": False,
}


class AllOrNone(build_ext):
    """A compiled module cannot import one that is interpreted."""

    def build_extensions(self):
        self.parallel = os.cpu_count()
        for extension in self.extensions:
            extension.optional = True
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(map(Path.exists, built)):
            for path in built:
                path.unlink(missing_ok=True)


modules = [path.with_suffix("") for path in sorted(Path("filters").rglob("*.pxd"))]
extensions = [
    Extension(".".join(module.parts), [f"{module}.py"], extra_compile_args=["-O3", "-g0"])
    for module in modules
]
setup(
    ext_modules=cythonize(extensions, build_dir="build/cython", compiler_directives=DIRECTIVES),
    cmdclass={"build_ext": AllOrNone},
)
