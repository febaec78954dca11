"""`python -m widescene`, the same as `widescene`."""

from .cli import main

main(prog_name="widescene")
