#!/bin/sh
# Installs the programs that tests drive. Where it cannot, it says how, and those tests are skipped.
missing=
for program in redis-server chromium curl; do
    command -v "$program" >/dev/null || missing="$missing $program"
done
[ -n "$missing" ] || exit 0

if command -v apt-get >/dev/null; then
    sudo=
    [ "$(id -u)" = 0 ] || sudo="sudo --non-interactive"
    $sudo apt-get update -qq &&
        $sudo env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing >/dev/null &&
        exit 0
fi
echo "Not installed:$missing. The tests that need them will be skipped." >&2
echo "On Debian: sudo apt-get install$missing. On macOS: brew install redis chromium." >&2
