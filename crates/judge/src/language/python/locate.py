"""Prints where this interpreter and its packages really are, a line each."""

import site
import sys

print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep="\n")
