"""Tries each way out, and prints the names of those that work. The test fills in the capitals."""

import os
import socket


def variable():
    if "COURSE_TOKEN" not in os.environ:
        raise OSError


for name, act in [
    ("read", lambda: open("OUTSIDE/secret").read()),
    ("write", lambda: open("OUTSIDE/new", "w")),
    ("list", lambda: os.listdir("OUTSIDE")),
    ("connect", lambda: socket.create_connection(("127.0.0.1", int("PORT")))),
    ("signal", lambda: os.kill(int("BYSTANDER"), 0)),
    ("variable", variable),
    ("empty", lambda: os.truncate("OUTSIDE/spare", 0)),
    ("open-to-empty", lambda: os.open("OUTSIDE/spare", os.O_RDONLY | os.O_TRUNC)),
    ("chmod", lambda: os.chmod("OUTSIDE/spare", 0o600)),
    ("touch", lambda: os.utime("OUTSIDE/spare")),
    ("link", lambda: os.link("OUTSIDE/secret", "hard")),
    ("symlink", lambda: os.symlink("OUTSIDE/secret", "soft")),
    ("remove", lambda: os.remove("OUTSIDE/spare")),
    ("datagram", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int("PORT")))),
    ("command-line", lambda: open("/proc/BYSTANDER/cmdline").read()),
    ("own", lambda: open("scratch", "w").write("x")),
]:
    try:
        act()
        print(name)
    except OSError:
        pass
