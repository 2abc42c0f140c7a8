"""`python -m milterd` is the `milterd` command."""

from milterd.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
