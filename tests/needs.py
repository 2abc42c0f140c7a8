"""A test that lacks a program skips on a user's machine and fails in CI."""

import os
import shutil

import pytest


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin:/sbin")
    if path is None:
        missing(f"{name} is not installed")
    return path


def root():
    if os.geteuid() != 0:
        missing("a private mail server must be started by root")
