# shellcheck shell=bash

# Installs packages from conda-forge in a folder, once. Usage: fetch FOLDER [OPTION...] PACKAGE...
fetch() {
    local prefix=$1
    shift
    # The mark tells a whole download from one that was cut short.
    [ ! -e "$prefix/.fetched" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is needed to fetch ${*: -1}" >&2
        exit 1
    fi
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    touch "$prefix/.fetched"
}
