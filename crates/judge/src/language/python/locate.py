"""Prints where this interpreter and its packages really are, and its version, a line each."""

import site
import sys

print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep="\n")
print(*sys.version_info[:2], sep=".")
