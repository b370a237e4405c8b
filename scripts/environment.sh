# Sourced by the other scripts, which set $root. Leaves Turfbook installed in $venv.
venv="$root/.venv"

find_python() {
    for python in python3 python3.13 python3.12 python3.11 python3.14 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Turfbook needs Python 3.11 or later, and none was found on PATH." >&2
    exit 1
}

# install [EXTRA...]: does nothing unless the dependencies changed or the checkout moved.
install() {
    wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    if [ ! -x "$venv/bin/python" ] || [ "$(cat "$venv/made-in" 2>/dev/null)" != "$root" ]; then
        find_python
        if ! "$python" -m venv --clear "$venv"; then
            echo "Could not make $venv. On Debian or Ubuntu, install python3-venv." >&2
            exit 1
        fi
        printf '%s\n' "$root" >"$venv/made-in"
    fi
    stale=""
    for extra in "${@:-site}"; do
        [ "$(cat "$venv/installed-$extra" 2>/dev/null)" = "$wanted" ] || stale=yes
    done
    if [ -n "$stale" ]; then
        extras=$(echo "${*:-}" | tr ' ' ,)
        echo "Installing Turfbook's dependencies into $venv ..." >&2
        (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".${extras:+[$extras]}")
        for extra in "${@:-site}"; do
            echo "$wanted" >"$venv/installed-$extra"
        done
    fi
}
