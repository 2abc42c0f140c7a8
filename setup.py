"""Compiles each module that has a .pxd beside it, and packs the example configs and units.

All else is in pyproject.toml. A failed compile fails the install, since those modules are several
times slower as plain Python. With MILTERD_NO_COMPILE=1 in the environment, none is compiled.
"""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, CompileError, ExecError, PlatformError

EXAMPLES = ("etc", "systemd")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": True,  # these loops read strangers' text
    "wraparound": False,
    "initializedcheck": False,
}
COMPILE_ADVICE = """
milterd's inner loops could not be compiled, and it is about seven times slower without them.
Install a C compiler and Python's headers (Debian: apt install gcc libc6-dev python3-dev).
To accept the slower milterd instead, install again with MILTERD_NO_COMPILE=1 in the environment."""


class BuildOrAdvise(build_ext):
    def build_extensions(self):
        self.parallel = os.cpu_count()
        try:
            super().build_extensions()
        except (CCompilerError, ExecError, PlatformError) as error:
            raise CompileError(f"{error}\n{COMPILE_ADVICE}") from None


class BuildWithExamples(build_py):
    def run(self):
        super().run()
        for folder in EXAMPLES:
            self.copy_tree(folder, str(Path(self.build_lib, "milterd", "examples", folder)))


def compiled_modules():
    if os.environ.get("MILTERD_NO_COMPILE") == "1":
        return []
    modules = [path.with_suffix("") for path in sorted(Path("filters").rglob("*.pxd"))]
    extensions = [
        Extension(".".join(module.parts), [f"{module}.py"], extra_compile_args=["-O3", "-g0"])
        for module in modules
    ]
    return cythonize(extensions, build_dir="build/cython", compiler_directives=DIRECTIVES)


setup(
    ext_modules=compiled_modules(),
    cmdclass={"build_ext": BuildOrAdvise, "build_py": BuildWithExamples},
)
